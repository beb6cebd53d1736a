#include "solver/joints/kinds.h"

Gradient turning_row(const JointBatch *batch, const JointPose *pose) {
  return (Gradient){.angular = {splat(-1.0F), splat(1.0F)},
                    .value = batch->angle + (pose->travel[1].angular - pose->travel[0].angular)};
}

Gradient parting_row(const JointPose *pose, Vec4 direction) {
  return (Gradient){{{-direction.x, -direction.y}, direction},
                    {-cross4(pose->arm[0], direction), cross4(pose->arm[1], direction)},
                    dot4(pose->separation, direction)};
}

Gradient sliding_row(const JointPose *pose, Vec4 direction) {
  Gradient row = parting_row(pose, direction);
  row.angular[0] -= cross4(pose->separation, direction);
  return row;
}

Vec4 direction_of(Vec4 vector) {
  F4 size = root4(dot4(vector, vector));
  I4 has_one = size > 1e-9F;
  Vec4 direction = scale4(vector, inverse_or_zero4(size));
  return (Vec4){pick(has_one, direction.x, splat(1.0F)), keep(has_one, direction.y)};
}
