// Walks the broad phase along a ray, and gives the pieces whose proxies a moving box passes
// through, roughly the nearest first.
#ifndef CAROM_QUERY_RAY_WALK_H
#define CAROM_QUERY_RAY_WALK_H

#include "spatial/broad_phase.h"

typedef struct {
  int32_t child; // as in a node
  float distance;
} WalkEntry;

typedef struct {
  const Node *nodes;
  int32_t near_sides[2]; // the rows of a node's boxes that are met first, along x and y
  F4 starts;             // added to a row, gives how far off its sides are
  Vec rates;             // distance along the way for each unit of x and of y
  int32_t waiting;
  WalkEntry stack[BROAD_PHASE_STACK + BROAD_PHASE_TREES];
} RayWalk;

/// `direction` has unit length, or none. The broad phase may be read during the walk, but not
/// changed.
void ray_walk_start(RayWalk *walk, BroadPhase *broad_phase, Box box, Vec direction, float distance);
/// The next piece that is no further than `distance`, or 0.
int32_t ray_walk_next(RayWalk *walk, float distance);

#endif
