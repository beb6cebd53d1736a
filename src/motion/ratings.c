#include "motion/ratings.h"

#include "motion/present.h"

F4 joint_reaction(const Joint *joint, const JointPose *pose, const JointAxis *axes,
                  const float *impulses, int32_t side) {
  F4 reaction = splat(0.0F);
  for (int32_t axis = 0; axis < joint_kinds[joint->kind]->axes; axis++) {
    reaction += axes[axis].jacobian[side] * impulses[axis];
  }
  reaction[2] -= cross(pose->arm[side], linear_part(reaction));
  return reaction;
}

float rated_load(const Joint *joint, const F4 reactions[2]) {
  float force = maxf(length(linear_part(reactions[0])), length(linear_part(reactions[1])));
  // The world's end has no anchor of its own to take a torque about.
  float torque = maxf(joint->body[0] ? absf(reactions[0][2]) : 0.0F, absf(reactions[1][2]));
  return maxf(force * inverse_or_zero(joint->tuning.break_force),
              torque * inverse_or_zero(joint->tuning.break_torque));
}

float share_within_rating(const World *world, const StepContext *context, const Joint *joint,
                          const float *impulses) {
  JointAxis axes[JOINT_AXES];
  JointPose pose = joint_axes_now(world, context, joint, axes);
  F4 so_far[2];
  F4 after[2];
  for (int32_t side = 0; side < 2; side++) {
    so_far[side] = joint_reaction(joint, &pose, axes, joint->impulses, side);
    after[side] = so_far[side] + joint_reaction(joint, &pose, axes, impulses, side);
  }
  float used = rated_load(joint, so_far);
  float wanted = rated_load(joint, after);
  float allowed = rated_time(context);
  // The load is convex in the share, so this errs on the low side.
  return wanted > allowed ? maxf(allowed - used, 0.0F) * inverse_or_zero(wanted - used)
                          : HUGE_FLOAT;
}
