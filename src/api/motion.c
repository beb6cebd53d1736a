// The poses and velocities of many bodies at once, as a game sends them over a network.
#include "api/handles.h"
#include "character/resume.h"
#include "state/bodies.h"

#include <string.h>

// Each is (x, y, angle, 0).
typedef struct {
  F4 pose, velocity;
} Motion;

static F4 scales_of(float x, float y) {
  return (F4){x, y, (x < 0.0F) == (y < 0.0F) ? 1.0F : -1.0F, 1.0F};
}

// Adding 0 turns -0 into 0.
INLINE Motion shown_motion(const World *world, int32_t body, F4 scales) {
  return (Motion){world->poses.at[body].now * scales + 0.0F,
                  world->bodies.at[body].velocity * scales + 0.0F};
}

int32_t carom_world_read_motion(CaromHandle world, float *out, int32_t capacity, float scale_x,
                                float scale_y) {
  const World *found = view_world(world);
  if (!found || !vec_bounded(vec(scale_x, scale_y), HUGE_FLOAT)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  int32_t count = found->bodies.count - 1;
  F4 scales = scales_of(scale_x, scale_y);
  for (int32_t body = 1; out && capacity >= count && body <= count;
       body++, out += CAROM_MOTION_FLOATS) {
    Motion shown = shown_motion(found, body, scales);
    memcpy(out, &shown.pose, sizeof shown.pose);
    memcpy(out + 3, &shown.velocity, 3 * sizeof *out);
  }
  return count;
}

// Whether the numbers differ from what the body reads as. If so, `next` is its new motion, in which
// a number that is as it was keeps its bits: scaling there and back would round it.
INLINE bool find_change(const World *world, int32_t body, const float *motion, F4 scales,
                        Motion *next) {
  const float *own = motion + (size_t)CAROM_MOTION_FLOATS * (body - 1);
  Motion given = {{own[0], own[1], own[2], 0.0F}, {own[3], own[4], own[5], 0.0F}};
  Motion shown = shown_motion(world, body, scales);
  I4 same_pose = given.pose == shown.pose;
  I4 same_velocity = given.velocity == shown.velocity;
  if (all_lanes(same_pose & same_velocity)) {
    return false;
  }
  next->pose = pick(same_pose, world->poses.at[body].now, given.pose / scales + 0.0F);
  next->velocity =
      pick(same_velocity, world->bodies.at[body].velocity, given.velocity / scales + 0.0F);
  return true;
}

INLINE bool is_motion(const Motion *motion) {
  F4 furthest = {CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE, CAROM_MAX_FACTOR, 0.0F};
  return all_lanes((abs4(motion->pose) <= furthest) & (abs4(motion->velocity) <= CAROM_MAX_SPEED));
}

// The i-th body of the list, or of the slots without one. 0 for a free slot or a stale handle.
INLINE int32_t chosen_body(const World *world, const CaromHandle *bodies, int32_t i) {
  if (bodies) {
    return pool_find(&world->body_pool, bodies[i]);
  }
  return pool_live(&world->body_pool, i + 1) ? i + 1 : 0;
}

int32_t carom_world_write_motion(CaromHandle world, const float *motion, int32_t count,
                                 const CaromHandle *bodies, int32_t body_count, float scale_x,
                                 float scale_y) {
  World *found = find_world(world);
  if (!found || !motion || (bodies && body_count < 0) ||
      !vec_bounded(vec(scale_x, scale_y), HUGE_FLOAT)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  F4 scales = scales_of(scale_x, scale_y);
  int32_t chosen = bodies ? body_count : found->bodies.count - 1;
  int32_t first_change = chosen;
  Motion next;
  for (int32_t i = 0; i < chosen; i++) {
    int32_t body = chosen_body(found, bodies, i);
    if (bodies && !body) {
      return CAROM_BAD_HANDLE;
    }
    bool changes = body && body <= count && find_change(found, body, motion, scales, &next);
    if (body > count || (changes && !is_motion(&next))) {
      return CAROM_BAD_VALUE;
    }
    first_change = changes ? mini(first_change, i) : first_change;
  }
  for (int32_t i = first_change; i < chosen; i++) {
    int32_t body = chosen_body(found, bodies, i);
    if (body && find_change(found, body, motion, scales, &next)) {
      body_set_motion(found, body, next.pose, next.velocity);
    }
  }
  for (int32_t i = first_change; i < chosen && found->characters.count; i++) {
    int32_t body = chosen_body(found, bodies, i);
    Character *row = character_of(found, body);
    if (row && !is_zero(sub(row->at, linear_part(found->poses.at[body].now)))) {
      character_resume(found, row);
    }
  }
  return CAROM_OK;
}
