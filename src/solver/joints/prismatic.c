// A slider: b keeps its angle, and its anchor runs along a's axis.
#include "solver/joints/kinds.h"

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  Vec axis = rotate(pose->rotation, joint->axis);
  axes[0] = turning_axis(pose);
  axes[1] = sliding_axis(pose, left_of(axis));
  axes[2] = sliding_axis(pose, axis);
}

const JointKind prismatic_joint = {.find_axes = find_axes,
                                   .axes = 3,
                                   .locks = 2,
                                   .drive_axis = 2,
                                   .motor_axis = 2,
                                   .parts = ALL_PARTS,
                                   .slides = true,
                                   .has_direction = true};
