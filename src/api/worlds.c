#include "api/handles.h"
#include "base/trig.h"
#include "edit/shift.h"
#include "liquid/liquids.h"
#include "state/events.h"
#include "state/mass.h"
#include "state/proxies.h"
#include "state/sleep.h"
#include "step/scratch.h"
#include "step/step.h"

#include <string.h>

CaromHandle carom_world_create(const CaromWorldDef *def) {
  if (!is_world_def(def)) {
    return CAROM_BAD_VALUE;
  }
  World *world = world_create(def);
  return world ? adopt_world(world) : CAROM_NO_MEMORY;
}

int32_t carom_world_destroy(CaromHandle world) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  disown_world(world);
  scratch_free(found);
  world_destroy(found);
  return CAROM_OK;
}

int32_t carom_world_read(CaromHandle world, CaromWorldInfo *out) {
  World *found = view_world(world);
  if (!found || !out) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  const WorldHeader *header = &found->header;
  *out = (CaromWorldInfo){.def = header->def,
                          .bodies = header->body_count,
                          .awake = found->awake.count - 1,
                          .contacts = header->touching,
                          .joints = header->joint_count,
                          .fields = header->field_count,
                          .liquids =
                              found->liquid_space.count ? pool_live_count(&found->liquid_pool) : 0,
                          .body_slots = found->bodies.count - 1,
                          .bytes = (uint32_t)(world_bytes(found) + scratch_bytes(found)),
                          .shapes = pool_live_count(&found->shape_pool)};
  return CAROM_OK;
}

int32_t carom_world_set_gravity(CaromHandle world, float x, float y) {
  World *found = find_world(world);
  if (!found || !vec_bounded(vec(x, y), CAROM_MAX_ACCELERATION)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  if (is_zero(sub(found->header.def.gravity, vec(x, y)))) {
    return CAROM_OK;
  }
  found->header.def.gravity = vec(x, y);
  found->header.loads_changed = true;
  for (int32_t index = 1; index < found->bodies.count; index++) {
    if (pool_live(&found->body_pool, index) && found->bodies.at[index].type == CAROM_DYNAMIC) {
      wake(found, index);
      proxies_fit(found, &found->bodies.at[index]);
    }
  }
  return CAROM_OK;
}

double carom_world_time(CaromHandle world) {
  const World *found = view_world(world);
  return found ? found->header.time : CAROM_BAD_WORLD;
}

int32_t carom_world_set_time(CaromHandle world, double time) {
  World *found = find_world(world);
  if (!found || !(time >= 0.0 && time <= 1e15)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  found->header.time = time;
  return CAROM_OK;
}

int32_t carom_world_step(CaromHandle world, double dt) {
  World *found = find_world(world);
  if (!found || !(dt >= 0.0 && dt <= CAROM_MAX_STEP)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  measure_reshaped_bodies(found);
  found->broken_joints.count = 0;
  found->stepping = true;
  int32_t error = world_step(found, dt, PROBE_NONE);
  found->stepping = false;
  return error ? error : found->events.count;
}

int32_t carom_world_shift(CaromHandle world, float x, float y) {
  World *found = find_world(world);
  if (!found || !is_place(vec(x, y))) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  bool wet = found->liquid_space.count > 0 && !is_zero(vec(x, y));
  int32_t error = wet && !note_sound_ponds(found) ? CAROM_NO_MEMORY : world_shift(found, vec(x, y));
  if (!error && wet) {
    shift_liquids(found, vec(x, y));
  }
  return error;
}

// The angle goes the short way round, and stays between -pi and pi.
INLINE F4 blended(const Pose *pose, float blend) {
  F4 whole_turn = {0.0F, 0.0F, 2.0F * PI, 0.0F};
  F4 per_turn = {0.0F, 0.0F, 0.5F / PI, 0.0F};
  F4 change = pose->now - pose->before;
  F4 between = pose->before + blend * (change - whole_turn * round4(change * per_turn));
  return between - whole_turn * round4(between * per_turn);
}

// Adding 0 turns -0 into 0.
INLINE F4 shown_pose(const Pose *pose, float blend, F4 scales) {
  return (blend == 1.0F ? pose->now : blended(pose, blend)) * scales + 0.0F;
}

int32_t carom_world_read_poses(CaromHandle world, float *out, int32_t capacity, float blend,
                               float scale_x, float scale_y) {
  const World *found = view_world(world);
  if (!found || !within(blend, 0.0F, 1.0F) || !vec_bounded(vec(scale_x, scale_y), HUGE_FLOAT)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  int32_t count = found->poses.count - 1;
  F4 scales = {scale_x, scale_y, (scale_x < 0.0F) == (scale_y < 0.0F) ? 1.0F : -1.0F, 0.0F};
  if (!out || capacity < count || count == 0) {
    return count;
  }
  // Each pose is stored as a whole vector, whose spare lane the next one covers.
  const Pose *last = &found->poses.at[count];
  for (const Pose *pose = &found->poses.at[1]; pose < last; pose++, out += 3) {
    F4 shown = shown_pose(pose, blend, scales);
    memcpy(out, &shown, sizeof shown);
  }
  F4 shown = shown_pose(last, blend, scales);
  memcpy(out, &shown, 3 * sizeof *out);
  return count;
}

int32_t carom_listen(CaromHandle world, CaromHandle body, uint32_t kinds) {
  Found found = view_body(world, body);
  if (found.index < 0 && (body != 0 || !found.world)) {
    return found.index;
  }
  if (kinds >= 2 * EVENT_BIT(CAROM_EVENT_BEFORE_CONTACT)) {
    return CAROM_BAD_VALUE;
  }
  listen_to(found.world, body ? found.index : 0, kinds);
  return CAROM_OK;
}

int32_t carom_world_set_contact_hook(CaromHandle world, CaromContactHook *hook) {
  World *found = view_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  found->hook = hook;
  return CAROM_OK;
}

const CaromEvent *carom_world_events(CaromHandle world) {
  const World *found = view_world(world);
  return found ? found->events.at : NULL;
}

const CaromBrokenJoint *carom_world_broken_joints(CaromHandle world, int32_t *count) {
  const World *found = view_world(world);
  if (count) {
    *count = found ? found->broken_joints.count : 0;
  }
  return found ? found->broken_joints.at : NULL;
}
