// A rod, a spring or a rope: the length from one anchor to the other.
#include "solver/joints/kinds.h"

static void find_rows(JointBatch *batch, const JointPose *pose) {
  batch->rows[0].gradient = parting_row(pose, direction_of(pose->separation));
}

const JointKind distance_joint = {.find_rows = find_rows, .rows = 1, .slides = true};
