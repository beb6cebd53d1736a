// Two springs, across each other, that pull b's anchor to a point in the world.
#include "solver/joints/kinds.h"

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  Vec away = anchor_from(pose, 1, joint->tuning.target);
  axes[0] = parting_axis(pose, vec(1.0F, 0.0F));
  axes[1] = parting_axis(pose, vec(0.0F, 1.0F));
  axes[0].value = away.x;
  axes[1].value = away.y;
}

static float position(const Joint *joint, const JointPose *pose) {
  return length(anchor_from(pose, 1, joint->tuning.target));
}

const JointKind target_joint = {.find_axes = find_axes,
                                .position = position,
                                .axes = 2,
                                .parts = CAROM_SPRING,
                                .slides = true,
                                .pulls = true};
