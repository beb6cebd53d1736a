// A wheel on its suspension: b's anchor runs along a's axis, and b turns freely or by the motor.
#include "solver/joints/kinds.h"

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  Vec axis = rotate(pose->rotation, joint->axis);
  axes[0] = sliding_axis(pose, left_of(axis));
  axes[1] = sliding_axis(pose, axis);
  axes[2] = turning_axis(pose);
}

const JointKind wheel_joint = {.find_axes = find_axes,
                               .axes = 3,
                               .locks = 1,
                               .drive_axis = 1,
                               .motor_axis = 2,
                               .parts = ALL_PARTS,
                               .slides = true,
                               .has_direction = true};
