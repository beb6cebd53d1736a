// Queries by place: what a point or a shape overlaps, and what a blast reaches.
#include "geometry/manifold.h"
#include "query/queries.h"
#include "query/search.h"
#include "state/bodies.h"

static float separation_to(const World *world, int32_t piece, const Hull *hull, Vec at) {
  Transform pose = relative_transform(piece_frame(world, piece), frame_at(at));
  return collide(&world->hulls.at[piece], hull, pose).separation;
}

static Hull point_hull(float radius) { return hull_make(&(Vec){0.0F, 0.0F}, 1, radius); }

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
  Hull hull = point_hull(2e-7F * length(point));
  return query_hulls(world, &hull, 1, point, filter);
}

// `touch` runs from the body's nearest piece to the centre of the blast.
static void blast_body(World *world, int32_t index, const Touch *touch, Vec center, float impulse) {
  Vec middle = world->bodies.at[index].frame.position;
  // From inside there is no nearest point, and the body goes straight away from the centre.
  Vec push = scale(touch_separation(touch) > 0.0F ? neg(touch->normal) : unit(sub(middle, center)),
                   impulse);
  body_apply_impulse(world, index, motion_of(push, cross(sub(center, middle), push)));
}

bool explode(World *world, Vec center, float radius, float impulse) {
  if (!find_pieces(world, box_grow(box_at(center), radius), NULL)) {
    return false;
  }
  Hull point = point_hull(0.0F);
  uint64_t *keys = world->keys.at;
  int32_t count = world->keys.count;
  for (int32_t i = 0; i < count; i++) {
    keys[i] = make_key(world->pieces.at[key_low(keys[i])].body, key_low(keys[i]));
  }
  sort_keys(keys, count);
  for (int32_t i = 0; i < count;) {
    int32_t body = key_high(keys[i]);
    Touch nearest = {.separations = {radius, radius}};
    for (; i < count && key_high(keys[i]) == body; i++) {
      int32_t piece = key_low(keys[i]);
      Touch touch =
          touch_of(&world->hulls.at[piece], piece_frame(world, piece), &point, frame_at(center));
      nearest = touch_separation(&touch) < touch_separation(&nearest) ? touch : nearest;
    }
    float share = 1.0F - maxf(touch_separation(&nearest), 0.0F) / radius;
    if (share > 0.0F) {
      blast_body(world, body, &nearest, center, share * impulse);
    }
  }
  return true;
}
