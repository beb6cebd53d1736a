#include "state/joints.h"

#include "api/handles.h"
#include "state/couplings.h"
#include "state/wires.h"

static int32_t bad_def(CaromHandle world) {
  return find_world(world) ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
}

CaromHandle carom_joint_create(CaromHandle world, const CaromJointDef *def) {
  if (!is_joint_def(def) || def->kind >= CAROM_PATH) {
    return bad_def(world);
  }
  Found b = find_body(world, def->b);
  int32_t a = def->a ? find_body(world, def->a).index : 0;
  if (b.index < 0 || a < 0) {
    return mini(a, b.index);
  }
  if (a == b.index || (a && def->kind == CAROM_TARGET)) {
    return CAROM_BAD_VALUE;
  }
  int32_t index = joint_create(b.world, def, a, b.index);
  return index ? b.world->joint_pool.at[index].handle : CAROM_NO_MEMORY;
}

CaromHandle carom_path_create(CaromHandle world, const CaromJointDef *def, const CaromVec *points,
                              int32_t count, int32_t loop) {
  bool valid = is_joint_def(def) && def->kind == CAROM_PATH && !def->a && points && count >= 0;
  for (int32_t i = 0; valid && count <= CAROM_MAX_POINTS && i < count; i++) {
    valid = is_place(points[i]);
  }
  if (!valid) {
    return bad_def(world);
  }
  Found body = find_body(world, def->b);
  if (body.index < 0 || count > CAROM_MAX_POINTS) {
    return body.index < 0 ? body.index : CAROM_TOO_LARGE;
  }
  int32_t index = path_create(body.world, def, body.index, points, count, loop);
  return index > 0 ? body.world->joint_pool.at[index].handle : index;
}

CaromHandle carom_coupling_create(CaromHandle world, const CaromJointDef *def, CaromHandle first,
                                  CaromHandle second) {
  if (!is_joint_def(def) || def->kind != CAROM_COUPLING || first == second) {
    return bad_def(world);
  }
  int32_t joints[2];
  World *state = find_world(world);
  for (int32_t side = 0; side < 2; side++) {
    int32_t index = joints[side] = find_joint(world, side ? second : first).index;
    if (index < 0 || !has_position(&state->joints.at[index])) {
      return index < 0 ? index : CAROM_BAD_VALUE;
    }
  }
  int32_t index = coupling_create(state, def, joints);
  return index ? state->joint_pool.at[index].handle : CAROM_NO_MEMORY;
}

CaromHandle carom_coupling_joint(CaromHandle world, CaromHandle coupling, int32_t second) {
  Found found = find_joint(world, coupling);
  if (found.index < 0 || found.world->joints.at[found.index].kind != CAROM_COUPLING) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  return found.world->joint_pool.at[found.world->joints.at[found.index].coupled[second != 0]]
      .handle;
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
  Found found = find_joint(world, joint);
  if (found.index < 0 || !out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  const World *state = found.world;
  const Joint *row = &state->joints.at[found.index];
  *out = (CaromJointInfo){
      .def = {.kind = row->kind,
              .a = body_handle(state, row->body[0]),
              .b = body_handle(state, row->body[1]),
              .collide = row->collide,
              .anchor_a = row->anchor[0],
              .anchor_b = row->anchor[1],
              .axis = row->axis,
              .ground_a = row->ground[0],
              .ground_b = row->ground[1],
              .length = row->length,
              .ratio = row->ratio,
              .angle = joint_angle(state, row),
              .tuning = row->tuning},
      .anchor_a = row->kind == CAROM_TARGET ? row->tuning.target : joint_anchor(state, row, 0),
      .anchor_b = joint_anchor(state, row, 1),
      .position = joint_position(state, row),
      .force_a = row->reaction[0],
      .force_b = row->reaction[1],
      .torque_a = row->torque[0],
      .torque_b = row->torque[1],
  };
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

int32_t carom_joint_set_extras(CaromHandle world, CaromHandle joint,
                               const CaromJointExtras *extras) {
  Found found = find_joint(world, joint);
  if (found.index < 0 || !is_joint_extras(extras)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  Joint *row = &found.world->joints.at[found.index];
  row->extras = *extras;
  joint_tune(found.world, found.index, &row->tuning);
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
