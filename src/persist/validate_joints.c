// Checks what path joints and couplings refer to.
#include "persist/validate.h"
#include "state/checks.h"
#include "state/couplings.h"

static bool is_path_valid(const World *world, const Joint *joint, int32_t first) {
  if (joint->body[0] || joint->knot_count < 2 || joint->knot_count > world->knots.count - first) {
    return false;
  }
  const Knot *knots = &world->knots.at[first];
  bool valid = knots->way == 0.0F && knots[joint->knot_count - 1].way == joint->length &&
               within(joint->length, 1.0F / HUGE_FLOAT, MAX_ROPE_LENGTH);
  for (int32_t i = 0; i < joint->knot_count; i++) {
    valid &= is_place(knots[i].point) && vec_bounded(knots[i].tangent, 1.001F) &&
             knots[i].way >= knots[maxi(i - 1, 0)].way &&
             knots[i].owner == joint - world->joints.at;
  }
  return valid;
}

static bool is_coupling_valid(const World *world, const Joint *joint) {
  for (int32_t side = 0; side < 2; side++) {
    if (!pool_live(&world->joint_pool, joint->coupled[side]) ||
        !coupled_joint(world, joint, side)->was_coupled ||
        !has_position(coupled_joint(world, joint, side))) {
      return false;
    }
  }
  int32_t bodies[2];
  coupling_bodies(world, joint->coupled, bodies);
  return bodies[0] == joint->body[0] && bodies[1] == joint->body[1];
}

bool are_joints_valid(const World *world) {
  int32_t knots = 0;
  for (const Joint *joint = world->joints.at; joint < world->joints.at + world->joints.count;
       joint++) {
    bool is_path = joint->kind == CAROM_PATH;
    if (is_path ? joint->first_knot < 0 || !is_path_valid(world, joint, joint->first_knot)
                : joint->kind == CAROM_COUPLING && !is_coupling_valid(world, joint)) {
      return false;
    }
    bool refers = is_path || joint->kind == CAROM_COUPLING;
    if (!is_below(joint->loop, 1 + is_path) || !is_below(joint->was_coupled, 2) ||
        joint->age > world->header.ages ||
        (joint->flags & ~(uint32_t)(JOINT_RETUNED | JOINT_COLOR)) ||
        (!refers && (joint->coupled[0] || joint->coupled[1]))) {
      return false;
    }
    knots += is_path ? joint->knot_count : 0;
  }
  return knots == world->knots.count;
}
