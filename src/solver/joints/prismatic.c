// A slider: b keeps its angle, and its anchor runs along a's axis.
#include "solver/joints/kinds.h"

static void find_rows(JointBatch *batch, const JointPose *pose) {
  Vec4 axis = rotate4(pose->turn_a, batch->axis);
  batch->rows[0].gradient = turning_row(batch, pose);
  batch->rows[1].gradient = sliding_row(pose, (Vec4){-axis.y, axis.x});
  batch->rows[2].gradient = sliding_row(pose, axis);
}

const JointKind prismatic_joint = {
    .find_rows = find_rows, .rows = 3, .locks = 2, .drive_row = 2, .motor_row = 2, .slides = true};
