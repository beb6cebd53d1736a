// Queries by place: what a point or a shape overlaps, and what is nearest.
#include "geometry/manifold.h"
#include "query/queries.h"
#include "query/search.h"

static float separation_to(const World *world, int32_t piece, const Hull *hull, Vec at) {
  Transform pose = relative_transform(piece_frame(world, piece), frame_at(at));
  return collide(&world->hulls.at[piece], hull, pose).separation;
}

// Turns the slots in `results` into handles, in order and each once.
static bool name_shapes(World *world) {
  int32_t count = world->results.count;
  if (!RESERVE(world->keys, count)) {
    return false;
  }
  uint64_t *keys = world->keys.at;
  for (int32_t i = 0; i < count; i++) {
    keys[i] = world->results.at[i] & SLOT_MASK;
  }
  sort_keys(keys, count);
  world->results.count = 0;
  for (int32_t i = 0; i < count; i++) {
    if (i == 0 || keys[i] != keys[i - 1]) {
      APPEND(world->results, shape_handle(world, key_low(keys[i])));
    }
  }
  return true;
}

static bool query_hulls(World *world, const Hull *hulls, int32_t count, Vec at,
                        const CaromFilter *filter) {
  for (int32_t h = 0; h < count; h++) {
    if (!find_pieces(world, hull_box(&hulls[h], frame_at(at)), filter)) {
      return false;
    }
    int32_t last_found = 0;
    for (int32_t i = 0; i < world->keys.count; i++) {
      int32_t shape = key_high(world->keys.at[i]);
      if (shape != last_found &&
          separation_to(world, key_low(world->keys.at[i]), &hulls[h], at) <= 0.0F) {
        last_found = shape;
        if (!add_result(world, &shape, sizeof shape)) {
          return false;
        }
      }
    }
    // A shape of many hulls finds the same shapes many times.
    if (world->results.count > 2 * world->shapes.count && !name_shapes(world)) {
      return false;
    }
  }
  return name_shapes(world);
}

bool query_shape(World *world, Vec at, const CaromFilter *filter) {
  return query_hulls(world, world->cut.at, world->cut.count, at, filter);
}

bool query_point(World *world, Vec point, const CaromFilter *filter) {
  // The radius bridges the cracks that rounding may leave between pieces.
  Hull hull = {.radius = 2e-7F * length(point), .count = 1};
  return query_hulls(world, &hull, 1, point, filter);
}

bool query_nearest(World *world, Vec point, float reach, bool all, const CaromFilter *filter) {
  bool fits = find_pieces(world, box_grow(box_at(point), reach), filter);
  for (int32_t i = 0; fits && i < world->keys.count; i++) {
    int32_t piece = key_low(world->keys.at[i]);
    Touch touch = touch_piece(world, piece, &POINT_HULL, frame_at(point));
    float separation = touch_separation(&touch);
    Vec nearest = add_scaled(point, touch.normal, -maxf(separation, 0.0F));
    fits = separation > reach ||
           add_candidate(world, piece, nearest, touch.normal, separation * inverse_or_zero(reach));
  }
  return fits && keep_nearest_hits(world, all);
}
