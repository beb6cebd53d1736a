// Two springs, across each other, that pull b's anchor to a point in the world.
#include "solver/joints/kinds.h"

static void find_rows(JointBatch *batch, const JointPose *pose) {
  batch->rows[0].gradient = parting_row(pose, splat_vec(vec(1.0F, 0.0F)));
  batch->rows[1].gradient = parting_row(pose, splat_vec(vec(0.0F, 1.0F)));
}

const JointKind target_joint = {.find_rows = find_rows, .rows = 2, .locks = 1};
