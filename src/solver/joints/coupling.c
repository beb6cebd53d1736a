// A gear between two joints. Its one axis starts from its slip, and state/couplings.h adds what
// those joints have moved. The second axis holds the Jacobians of its carriers.
#include "solver/joints/kinds.h"

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  (void)pose;
  axes[0] = axes[1] = (JointAxis){.value = joint->slip};
}

static void advance(Joint *joint, const JointPose *pose) {
  joint->slip = finite_or_zero(pose->angle);
}

const JointKind coupling_joint = {
    .find_axes = find_axes, .advance = advance, .axes = 1, .locks = 1, .central = true};
