#include "forces/pairs.h"

// One point, in every lane.
typedef struct {
  Vec4 start, travel;
  F4 weight, core_squared;
} Point;

// Returns the force on the one point, in four parts.
INLINE Vec4 attract(PointBatch *batch, const Point *point, F4 weight) {
  Vec4 apart = add4(sub4(batch->start, point->start), sub4(batch->travel, point->travel));
  F4 squared = max4(dot4(apart, apart), min4(batch->core_squared, point->core_squared));
  Vec4 force = scale4(apart, weight * batch->weight / (squared * root4(squared)));
  batch->force = sub4(batch->force, force);
  return force;
}

NOINLINE void attract_pairs(PointBatch *batches, int32_t count) {
  const PointBatch *end = batches + count;
  for (int32_t i = 0; i < LANES * count; i++) {
    PointBatch *own = &batches[i / LANES];
    int32_t lane = i % LANES;
    Point point = {splat_vec(lane_vec(&own->start, lane)), splat_vec(lane_vec(&own->travel, lane)),
                   splat(lane_of(&own->weight, lane)), splat(lane_of(&own->core_squared, lane))};
    // A pair within one batch is met from both ends, so each takes half.
    Vec4 sum = attract(own, &point, 0.5F * point.weight);
    for (PointBatch *other = own + 1; other < end; other++) {
      sum = add4(sum, attract(other, &point, point.weight));
    }
    ((float *)&own->force.x)[lane] += (sum.x[0] + sum.x[1]) + (sum.x[2] + sum.x[3]);
    ((float *)&own->force.y)[lane] += (sum.y[0] + sum.y[1]) + (sum.y[2] + sum.y[3]);
  }
}
