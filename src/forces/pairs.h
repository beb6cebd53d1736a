// The inverse square law between every two of a set of points. Each pair is worked out once, four
// at a time, and its two forces are equal and opposite.
#ifndef CAROM_FORCES_PAIRS_H
#define CAROM_FORCES_PAIRS_H

#include "base/lanes.h"

/// Four points. A spare lane has no weight.
typedef struct {
  Vec4 start, travel; // their sum is the position, which keeps its digits far from the origin
  F4 weight;
  F4 core_squared; // more than 0
  Vec4 force;
} PointBatch;

/// Adds to each force the attraction w1 w2 / r^2 of all the others. Within the smaller core of
/// the two, it falls evenly to nothing.
void attract_pairs(PointBatch *batches, int32_t count);

#endif
