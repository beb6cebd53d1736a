// A rope over two fixed wheels: length a + ratio * length b. It can pull but not push.
#include "solver/joints/kinds.h"

static void find_rows(JointBatch *batch, const JointPose *pose) {
  Gradient *row = &batch->rows[0].gradient;
  row->value = splat(0.0F);
  for (int32_t side = 0; side < 2; side++) {
    Vec4 rope = sub4(add4(pose->travel[side].linear, pose->arm[side]), batch->ground[side]);
    row->linear[side] = scale4(direction_of(rope), side ? batch->ratio : splat(1.0F));
    row->angular[side] = cross4(pose->arm[side], row->linear[side]);
    row->value += dot4(rope, row->linear[side]);
  }
}

const JointKind pulley_joint = {.find_rows = find_rows, .rows = 1};
