// Two gears: b's turn and ratio times a's add up to nothing.
#include "solver/joints/kinds.h"

static void find_rows(JointBatch *batch, const JointPose *pose) {
  F4 slip = batch->angle + (pose->travel[1].angular + batch->ratio * pose->travel[0].angular);
  batch->rows[0].gradient = (Gradient){.angular = {batch->ratio, splat(1.0F)}, .value = slip};
}

const JointKind gear_joint = {.find_rows = find_rows, .rows = 1, .locks = 1};
