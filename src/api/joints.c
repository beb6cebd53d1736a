#include "state/joints.h"

#include "api/handles.h"
#include "state/couplings.h"
#include "state/wires.h"

// These three return the new joint's index, or a CaromError.

static int32_t join_bodies(World *world, const CaromJointDef *def) {
  int32_t a = pool_find(&world->body_pool, def->a);
  int32_t b = pool_find(&world->body_pool, def->b);
  if (!b || (def->a && !a)) {
    return CAROM_BAD_HANDLE;
  }
  if (a == b || (a && def->kind == CAROM_TARGET)) {
    return CAROM_BAD_VALUE;
  }
  int32_t index = joint_create(world, def, a, b);
  return index ? index : CAROM_NO_MEMORY;
}

static int32_t join_to_path(World *world, const CaromJointDef *def) {
  const CaromPath *path = &def->path;
  if (path->count > CAROM_MAX_POINTS) {
    return CAROM_TOO_LARGE;
  }
  bool valid = !def->a && path->points && path->count >= 0 && bounded(path->start, HUGE_FLOAT);
  for (int32_t i = 0; valid && i < path->count; i++) {
    valid = is_place(path->points[i]);
  }
  int32_t body = pool_find(&world->body_pool, def->b);
  if (!valid || !body) {
    return valid ? CAROM_BAD_HANDLE : CAROM_BAD_VALUE;
  }
  return path_create(world, def, body);
}

static int32_t couple_joints(World *world, const CaromJointDef *def) {
  int32_t joints[2];
  for (int32_t side = 0; side < 2; side++) {
    int32_t index = joints[side] = pool_find(&world->joint_pool, def->joints[side]);
    if (!index || !has_position(&world->joints.at[index])) {
      return index ? CAROM_BAD_VALUE : CAROM_BAD_HANDLE;
    }
  }
  if (joints[0] == joints[1]) {
    return CAROM_BAD_VALUE;
  }
  int32_t index = coupling_create(world, def, joints);
  return index ? index : CAROM_NO_MEMORY;
}

CaromHandle carom_joint_create(CaromHandle world, const CaromJointDef *def) {
  World *found = find_world(world);
  if (!found || !is_joint_def(def)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  int32_t index = def->kind == CAROM_PATH       ? join_to_path(found, def)
                  : def->kind == CAROM_COUPLING ? couple_joints(found, def)
                                                : join_bodies(found, def);
  return index < 0 ? index : found->joint_pool.at[index].handle;
}

int32_t carom_joint_destroy(CaromHandle world, CaromHandle joint) {
  Found found = find_joint(world, joint);
  if (found.index < 0) {
    return found.index;
  }
  joint_destroy(found.world, found.index);
  return CAROM_OK;
}

int32_t carom_joint_read(CaromHandle world, CaromHandle joint, CaromJointInfo *out) {
  Found found = view_joint(world, joint);
  if (found.index < 0 || !out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  *out = joint_info(found.world, found.index);
  return CAROM_OK;
}

int32_t carom_joint_tune(CaromHandle world, CaromHandle joint, const CaromJointTuning *tuning) {
  Found found = find_joint(world, joint);
  if (found.index < 0 || !is_joint_tuning(found.world->joints.at[found.index].kind, tuning)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  joint_tune(found.world, found.index, tuning);
  return CAROM_OK;
}

int32_t carom_joint_set_length(CaromHandle world, CaromHandle joint, float length) {
  Found found = find_joint(world, joint);
  if (found.index < 0) {
    return found.index;
  }
  Joint *row = &found.world->joints.at[found.index];
  if ((row->kind != CAROM_DISTANCE && row->kind != CAROM_PULLEY) ||
      !within(length, 0.0F, MAX_ROPE_LENGTH)) {
    return CAROM_BAD_VALUE;
  }
  row->length = length;
  joint_tune(found.world, found.index, &row->tuning);
  return CAROM_OK;
}

int32_t carom_joint_set_anchor(CaromHandle world, CaromHandle joint, int32_t on_b, float x,
                               float y) {
  Found found = find_joint(world, joint);
  if (found.index < 0) {
    return found.index;
  }
  Joint *row = &found.world->joints.at[found.index];
  if (row->kind != CAROM_DISTANCE || !is_place(vec(x, y))) {
    return CAROM_BAD_VALUE;
  }
  int32_t side = on_b != 0;
  row->anchor[side] = to_local(body_origin(&found.world->bodies.at[row->body[side]]), vec(x, y));
  joint_tune(found.world, found.index, &row->tuning);
  return CAROM_OK;
}
