// A hinge: the anchors stay together, and the angle is free. A weld locks the angle too.
#include "solver/joints/kinds.h"

static void find_rows(JointBatch *batch, const JointPose *pose) {
  batch->rows[0].gradient = parting_row(pose, splat_vec(vec(1.0F, 0.0F)));
  batch->rows[1].gradient = parting_row(pose, splat_vec(vec(0.0F, 1.0F)));
  batch->rows[2].gradient = turning_row(batch, pose);
}

const JointKind revolute_joint = {
    .find_rows = find_rows, .rows = 3, .locks = 2, .drive_row = 2, .motor_row = 2};
