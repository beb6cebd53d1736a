#include "forces/pairs.h"

// Returns the force on the one point, in four parts.
INLINE Vec4 attract(PointBatch *batch, Vec4 position, F4 weight, F4 core_squared) {
  Vec4 apart = sub4(batch->position, position);
  F4 squared = max4(dot4(apart, apart), core_squared);
  Vec4 force = scale4(apart, weight * batch->weight / (squared * root4(squared)));
  batch->force = sub4(batch->force, force);
  return force;
}

NOINLINE void attract_pairs(PointBatch *batches, int32_t count, float core) {
  F4 core_squared = splat(core * core);
  const PointBatch *end = batches + count;
  for (int32_t i = 0; i < LANES * count; i++) {
    PointBatch *own = &batches[i / LANES];
    Vec4 position = splat_vec(lane_vec(&own->position, i % LANES));
    F4 weight = splat(lane_of(&own->weight, i % LANES));
    // A pair within one batch is met from both ends, so each takes half.
    Vec4 sum = attract(own, position, 0.5F * weight, core_squared);
    for (PointBatch *other = own + 1; other < end; other++) {
      sum = add4(sum, attract(other, position, weight, core_squared));
    }
    ((float *)&own->force.x)[i % LANES] += (sum.x[0] + sum.x[1]) + (sum.x[2] + sum.x[3]);
    ((float *)&own->force.y)[i % LANES] += (sum.y[0] + sum.y[1]) + (sum.y[2] + sum.y[3]);
  }
}
