// A rope over two fixed wheels: length a + ratio * length b. It can pull but not push. The other
// two axes are the lengths on each side.
#include "solver/joints/kinds.h"

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  axes[0].value = 0.0F;
  for (int32_t side = 0; side < 2; side++) {
    Vec rope = anchor_from(pose, side, joint->ground[side]);
    Vec pull = scale(direction_of(rope), side ? joint->ratio : 1.0F);
    axes[0].jacobian[side] = point_jacobian(pose->arm[side], pull);
    axes[0].value += dot(rope, pull);
    axes[1 + side] = (JointAxis){.value = length(rope)};
    axes[1 + side].jacobian[side] = point_jacobian(pose->arm[side], direction_of(rope));
  }
}

static float position(const Joint *joint, const JointPose *pose) {
  return length(anchor_from(pose, 0, joint->ground[0]));
}

const JointKind pulley_joint = {.find_axes = find_axes,
                                .position = position,
                                .axes = 3,
                                .rigid = true,
                                .rope = true,
                                .slides = true};
