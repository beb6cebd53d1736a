#include "state/world.h"

#include "base/memory.h"

#include <string.h>

#define ROW_BYTES(name) sizeof(*((World *)0)->name.at)
#define INFO(name, role, hashed_bytes)                                                             \
  { offsetof(World, name), ROW_BYTES(name), hashed_bytes, role }

const TableInfo world_tables[] = {
    INFO(body_pool, TABLE_RARE, 0),
    INFO(shape_pool, TABLE_RARE, 0),
    INFO(piece_pool, TABLE_RARE, 0),
    INFO(joint_pool, TABLE_LIVE, 0),
    INFO(bodies, TABLE_LIVE, offsetof(Body, next_asleep)),
    INFO(poses, TABLE_LIVE, 0),
    INFO(details, TABLE_RARE, sizeof(BodyGiven)),
    INFO(shapes, TABLE_RARE, sizeof(Shape)),
    INFO(pieces, TABLE_RARE, sizeof(Piece)),
    INFO(hulls, TABLE_RARE, sizeof(Hull)),
    INFO(tile_maps, TABLE_RARE, sizeof(F4)),
    INFO(knots, TABLE_RARE, sizeof(Knot)),
    INFO(ignored, TABLE_RARE, sizeof(uint64_t)),
    INFO(proxies, TABLE_LIVE, 0),
    INFO(contacts, TABLE_LIVE, 0),
    INFO(joints, TABLE_LIVE, offsetof(Joint, links)),
    INFO(characters, TABLE_LIVE, sizeof(Character)),
    INFO(soft.bodies, TABLE_LIVE, sizeof(Soft)),
    INFO(soft.nodes, TABLE_LIVE, sizeof(SoftNode)),
    INFO(soft.elements, TABLE_RARE, sizeof(SoftElement)),
    INFO(soft.grips, TABLE_LIVE, offsetof(SoftGrip, note)),
    INFO(soft.pairs, TABLE_LIVE, 0),
    INFO(soft.contacts, TABLE_LIVE, sizeof(SoftContact)),
    INFO(soft.partners, TABLE_LIVE, sizeof(SoftPartner)),
    INFO(field_pool, TABLE_RARE, 0),
    INFO(fields, TABLE_RARE, sizeof(Field)),
    INFO(areas, TABLE_RARE, sizeof(AreaPiece)),
    INFO(liquid_pool, TABLE_LIVE, 0),
    INFO(liquids, TABLE_LIVE, sizeof(Liquid)),
    INFO(liquid_space, TABLE_LIVE, sizeof(LiquidSpace)),
    INFO(particles, TABLE_LIVE, sizeof(Particle)),
    INFO(ponds, TABLE_LIVE, sizeof(Pond)),
    INFO(wet_bodies, TABLE_LIVE, sizeof(WetBody)),
    INFO(awake, TABLE_LIVE, sizeof(int32_t)),
    INFO(moved, TABLE_LIVE, 0),
    INFO(broad_phase.nodes, TABLE_CACHE, 0),
    INFO(broad_phase.places, TABLE_CACHE, 0),
    INFO(log, TABLE_CACHE, 0),
    INFO(broad_phase.sorting, TABLE_SCRATCH, 0),
    INFO(broad_phase.found, TABLE_SCRATCH, 0),
    INFO(broad_phase.queue, TABLE_SCRATCH, 0),
    INFO(interests, TABLE_SCRATCH, 0),
    INFO(surface_speeds, TABLE_SCRATCH, 0),
    INFO(shattered, TABLE_SCRATCH, 0),
    INFO(events, TABLE_SCRATCH, 0),
    INFO(broken_joints, TABLE_SCRATCH, 0),
    INFO(keys, TABLE_SCRATCH, 0),
    INFO(cut, TABLE_SCRATCH, 0),
    INFO(cut_labels, TABLE_SCRATCH, 0),
    INFO(cut_maps, TABLE_SCRATCH, 0),
    INFO(cut_ends, TABLE_SCRATCH, 0),
    INFO(results, TABLE_SCRATCH, 0),
};
static_assert(sizeof(World) <= UINT16_MAX, "TableInfo holds offsets in 16 bits");
const int32_t world_table_count = sizeof world_tables / sizeof *world_tables;

World *world_create(const CaromWorldDef *def) {
  World *world = memory_take(sizeof *world);
  if (!world) {
    return NULL;
  }
  memset(world, 0, sizeof *world);
  world->header.def = *def;
  geometry_changed(world);
  if (!world_reserve(world, 1, 1, 1) || !POOL_RESERVE(world->joint_pool, world->joints, 0) ||
      !POOL_RESERVE(world->field_pool, world->fields, 0)) {
    world_destroy(world);
    return NULL;
  }
  world->bodies.at[0] = (Body){
      .frame.rotation = {1.0F, 0.0F}, .type = CAROM_STATIC, .contacts = NO_END, .joints = NO_END};
  APPEND(world->poses, (Pose){0});
  APPEND(world->details, (BodyDetails){.next_reshaped = NO_END});
  APPEND(world->hulls, (Hull){0});
  APPEND(world->proxies, NO_PROXY);
  APPEND(world->awake, 0);
  return world;
}

void world_destroy(World *world) {
  for (int32_t i = 0; i < world_table_count; i++) {
    table_free(world_table(world, &world_tables[i]));
  }
  memory_give(world);
}

uint64_t world_bytes(World *world) {
  uint64_t bytes = sizeof *world;
  for (int32_t i = 0; i < world_table_count; i++) {
    bytes += (uint64_t)world_table(world, &world_tables[i])->capacity * world_tables[i].row_bytes;
  }
  return bytes;
}

bool world_reserve(World *world, int32_t bodies, int32_t shapes, int32_t pieces) {
  if (!POOL_RESERVE(world->body_pool, world->bodies, bodies) ||
      !POOL_RESERVE(world->shape_pool, world->shapes, shapes) ||
      !POOL_RESERVE(world->piece_pool, world->pieces, pieces)) {
    return false;
  }
  bodies += world->bodies.count;
  pieces += world->pieces.count;
  if (!RESERVE(world->poses, bodies) || !RESERVE(world->awake, bodies) ||
      !RESERVE(world->details, bodies) || !RESERVE(world->interests, bodies) ||
      !RESERVE(world->hulls, pieces) || !RESERVE(world->proxies, pieces) ||
      !RESERVE(world->moved, pieces) || !broad_phase_reserve(&world->broad_phase, pieces)) {
    return false;
  }
  while (world->interests.count < bodies) {
    APPEND(world->interests, 0);
  }
  return true;
}
