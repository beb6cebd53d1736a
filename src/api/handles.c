#include "api/handles.h"

static Pool pool;
static TABLE(World *) worlds;

CaromHandle adopt_world(World *world) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the rows are pointers
  if (!POOL_RESERVE(pool, worlds, 1)) {
    world_destroy(world);
    return CAROM_NO_MEMORY;
  }
  int32_t slot = pool_take(&pool, &worlds.raw);
  worlds.at[slot] = world;
  return pool.at[slot].handle;
}

void disown_world(CaromHandle handle) {
  worlds.at[handle & SLOT_MASK] = NULL;
  pool_give(&pool, handle & SLOT_MASK);
}

World *view_world(CaromHandle handle) {
  int32_t slot = pool_find(&pool, handle);
  return slot ? worlds.at[slot] : NULL;
}

World *find_world(CaromHandle handle) {
  World *world = view_world(handle);
  return world && !world->stepping ? world : NULL;
}

Found find_row(World *world, size_t pool_offset, CaromHandle handle) {
  if (!world) {
    return (Found){NULL, CAROM_BAD_WORLD};
  }
  int32_t index = pool_find((const Pool *)((const char *)world + pool_offset), handle);
  return (Found){world, index ? index : CAROM_BAD_HANDLE};
}

Found find_body(CaromHandle world, CaromHandle body) {
  return find_row(find_world(world), offsetof(World, body_pool), body);
}

Found find_shape(CaromHandle world, CaromHandle shape) {
  return find_row(find_world(world), offsetof(World, shape_pool), shape);
}

Found find_liquid(CaromHandle world, CaromHandle liquid) {
  return find_row(find_world(world), offsetof(World, liquid_pool), liquid);
}

Found view_liquid(CaromHandle world, CaromHandle liquid) {
  return find_row(view_world(world), offsetof(World, liquid_pool), liquid);
}

Found find_field(CaromHandle world, CaromHandle field) {
  return find_row(find_world(world), offsetof(World, field_pool), field);
}

Found find_joint(CaromHandle world, CaromHandle joint) {
  return find_row(find_world(world), offsetof(World, joint_pool), joint);
}

Found view_body(CaromHandle world, CaromHandle body) {
  return find_row(view_world(world), offsetof(World, body_pool), body);
}

Found view_shape(CaromHandle world, CaromHandle shape) {
  return find_row(view_world(world), offsetof(World, shape_pool), shape);
}

Found view_joint(CaromHandle world, CaromHandle joint) {
  return find_row(view_world(world), offsetof(World, joint_pool), joint);
}

Found view_field(CaromHandle world, CaromHandle field) {
  return find_row(view_world(world), offsetof(World, field_pool), field);
}
