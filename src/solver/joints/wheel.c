// A wheel on its suspension: b's anchor runs along a's axis, and b turns freely or by the motor.
#include "solver/joints/kinds.h"

static void find_rows(JointBatch *batch, const JointPose *pose) {
  Vec4 axis = rotate4(pose->turn_a, batch->axis);
  batch->rows[0].gradient = sliding_row(pose, (Vec4){-axis.y, axis.x});
  batch->rows[1].gradient = sliding_row(pose, axis);
  batch->rows[2].gradient = turning_row(batch, pose);
}

const JointKind wheel_joint = {
    .find_rows = find_rows, .rows = 3, .locks = 1, .drive_row = 1, .motor_row = 2, .slides = true};
