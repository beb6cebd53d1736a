// Which cell of a tile map a contact or a cast has met.
#include "geometry/manifold.h"
#include "query/queries.h"
#include "query/search.h"

// The share of a cell by which a point is moved into the map, to tell a cell from the one beside
// it.
#define INWARD 0.01F

int32_t find_tile(World *world, int32_t shape, Vec point, Vec normal) {
  const TileMap *map = shape_map(world, shape);
  float side = minf(map->size.x, map->size.y);
  Transform origin = body_origin(&world->bodies.at[world->shapes.at[shape].body]);
  Vec inside = add_scaled(point, normal, -INWARD * side);
  Vec local = to_local(origin, inside);
  const IndexTable *found = &world->broad_phase.found;
  broad_phase_find(&world->broad_phase, ALL_TREES, box_grow(box_at(inside), 0.5F * side));
  uint64_t nearest = UINT64_MAX;
  for (int32_t i = 0; i < found->count; i++) {
    int32_t piece = found->at[i];
    if (world->pieces.at[piece].shape == shape) {
      float distance = collide(&world->hulls.at[piece], &POINT_HULL, frame_at(local)).separation;
      uint64_t key = make_key(float_rank(distance), piece);
      nearest = key < nearest ? key : nearest;
    }
  }
  if (nearest == UINT64_MAX) {
    return -1;
  }
  TileSpan span = world->pieces.at[key_low(nearest)].span;
  int32_t left = span.cell % map->columns;
  int32_t top = span.cell / map->columns;
  Vec place = to_local(map->frame, local);
  float column = clampf(place.x / map->size.x, (float)left, (float)(left + span.columns - 1));
  float row = clampf(-place.y / map->size.y, (float)top, (float)(top + span.rows - 1));
  return (int32_t)row * map->columns + (int32_t)column;
}
