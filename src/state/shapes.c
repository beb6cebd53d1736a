#include "state/shapes.h"

#include "state/pieces.h"
#include "state/softs.h"

#include <string.h>

static void tidy(CaromSurface *surface) {
  surface->one_way = unit(surface->one_way);
  surface->sensor = surface->sensor != 0;
  surface->detect_sensors = surface->detect_sensors != 0;
}

static void note_extras(World *world, const CaromSurface *surface) {
  world->header.has_extras |=
      surface->static_friction >= 0.0F || surface->kick > 0.0F || surface->break_impulse >= 0.0F;
}

static void pass_surface_to_parts(World *world, int32_t index) {
  const TileMap *map = shape_map(world, index);
  const uint32_t *words = (const uint32_t *)&world->shapes.at[index].surface;
  for (TilePart *part = map_parts(map); part < map_parts(map) + map->part_count; part++) {
    for (size_t word = 0; word < SURFACE_WORDS; word++) {
      if (!(part->overrides >> word & 1)) {
        ((uint32_t *)&part->surface)[word] = words[word];
      }
    }
    tidy(&part->surface);
    note_extras(world, &part->surface);
  }
}

void shape_store_surface(World *world, int32_t index, const CaromSurface *surface) {
  Shape *shape = &world->shapes.at[index];
  shape->surface = *surface;
  tidy(&shape->surface);
  note_extras(world, &shape->surface);
  if (shape->tile_map) {
    pass_surface_to_parts(world, index);
  }
  geometry_changed(world);
}

void shape_set_map(World *world, int32_t index, const TileMap *map) {
  Shape *shape = &world->shapes.at[index];
  TileMapTable *maps = &world->tile_maps;
  if (shape->tile_map) {
    int32_t start = shape->tile_map - 1;
    int32_t length = shape_map(world, index)->length;
    maps->count -= length;
    memmove(maps->at + start, maps->at + start + length, (maps->count - start) * sizeof(F4));
    while (start < maps->count) {
      const TileMap *later = (const TileMap *)&maps->at[start];
      world->shapes.at[later->shape].tile_map = start + 1;
      start += later->length;
    }
    shape->tile_map = 0;
  }
  if (map) {
    assert(shape->pieces == 0 && maps->count + map->length <= maps->capacity);
    shape->tile_map = maps->count + 1;
    memcpy(maps->at + maps->count, map, map->length * sizeof(F4));
    maps->count += map->length;
    shape_map(world, index)->shape = index;
    pass_surface_to_parts(world, index);
  }
  geometry_changed(world);
}

int32_t shape_create(World *world, int32_t body, const CaromSurface *surface) {
  assert(pool_live(&world->body_pool, body));
  int32_t index = pool_take(&world->shape_pool, &world->shapes.raw);
  int32_t next = world->bodies.at[body].shapes;
  world->shapes.at[index] = (Shape){.body = body, .next = next};
  if (next) {
    world->shapes.at[next].previous = index;
  }
  world->bodies.at[body].shapes = index;
  shape_store_surface(world, index, surface);
  return index;
}

void shape_destroy(World *world, int32_t index) {
  end_soft_touches(world, index);
  PieceLists lists = piece_lists(world, index);
  for (int32_t list = 0; list < lists.count; list++) {
    for (int32_t piece = 0; (piece = lists.first[list]) != 0;) {
      lists.first[list] = world->pieces.at[piece].sibling;
      unlink_piece(world, piece);
      free_piece(world, piece);
    }
  }
  shape_set_map(world, index, NULL);
  Shape *shape = &world->shapes.at[index];
  *(shape->previous ? &world->shapes.at[shape->previous].next
                    : &world->bodies.at[shape->body].shapes) = shape->next;
  if (shape->next) {
    world->shapes.at[shape->next].previous = shape->previous;
  }
  *shape = (Shape){0};
  pool_give(&world->shape_pool, index);
}
