// The slab test of Kay and Kajiya, on four children at once.
#include "query/ray_walk.h"

void ray_walk_start(RayWalk *walk, BroadPhase *broad_phase, Box box, Vec direction,
                    float distance) {
  walk->waiting = 0;
  for (int32_t tree = 0; tree < BROAD_PHASE_TREES; tree++) {
    int32_t root = broad_phase_root(broad_phase, tree);
    walk->stack[walk->waiting] = (WalkEntry){root, 0.0F};
    walk->waiting += root != 0;
  }
  walk->nodes = broad_phase->nodes.at;
  walk->near_sides[0] = direction.x < 0.0F ? 2 : 0;
  walk->near_sides[1] = direction.y < 0.0F ? 3 : 1;
  // With room for rounding, no box hides a hit, and so the tree's shape cannot matter.
  float rounding = 1e-6F * (greatest4(abs4(box))[0] + distance);
  walk->starts = -box_far_sides(box_grow(box, rounding));
  walk->rates = vec(1.0F / maxf(absf(direction.x), 1e-20F), 1.0F / maxf(absf(direction.y), 1e-20F));
}

int32_t ray_walk_next(RayWalk *walk, float distance) {
  const float *starts = (const float *)&walk->starts;
  int32_t x = walk->near_sides[0];
  int32_t y = walk->near_sides[1];
  Quad start = {splat(starts[x]), splat(starts[y]), splat(starts[x ^ 2]), splat(starts[y ^ 2])};
  Vec4 rates = splat_vec(walk->rates);
  WalkEntry *stack = walk->stack;
  int32_t waiting = walk->waiting;
  while (waiting > 0) {
    WalkEntry entry = stack[--waiting];
    if (entry.distance > distance) {
      continue;
    }
    if (entry.child < 0) {
      walk->waiting = waiting;
      return ~entry.child;
    }
    const Node *node = &walk->nodes[entry.child];
    const F4 *sides = (const F4 *)&node->boxes;
    F4 enter = max4((sides[x] + start.x) * rates.x, (sides[y] + start.y) * rates.y);
    F4 leave = -max4((sides[x ^ 2] + start.z) * rates.x, (sides[y ^ 2] + start.w) * rates.y);
    uint32_t met = lane_bits(max4(enter, splat(0.0F)) <= min4(leave, splat(distance)));
    for (int32_t first = waiting; met; met &= met - 1) {
      int32_t lane = first_lane(met);
      WalkEntry next = {((const int32_t *)&node->children)[lane], ((const float *)&enter)[lane]};
      int32_t place = waiting++;
      for (; place > first && stack[place - 1].distance < next.distance; place--) {
        stack[place] = stack[place - 1];
      }
      stack[place] = next;
    }
  }
  walk->waiting = 0;
  return 0;
}
