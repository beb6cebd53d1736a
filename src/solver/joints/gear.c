// Two gears: b's turn and ratio times a's add up to nothing. Its angle is how far a has turned.
#include "solver/joints/kinds.h"

INLINE float slip_at(const Joint *joint, const JointPose *pose) {
  return joint->slip + (pose->turn[1] + joint->ratio * pose->turn[0]);
}

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  axes[0] = (JointAxis){{{0.0F, 0.0F, joint->ratio, 0.0F}, {0.0F, 0.0F, 1.0F, 0.0F}},
                        slip_at(joint, pose)};
}

static float position(const Joint *joint, const JointPose *pose) {
  return joint->angle + pose->turn[0];
}

static void advance(Joint *joint, const JointPose *pose) {
  joint->angle = finite_or_zero(position(joint, pose));
  joint->slip = finite_or_zero(slip_at(joint, pose));
}

const JointKind gear_joint = {
    .find_axes = find_axes, .position = position, .advance = advance, .axes = 1, .locks = 1};
