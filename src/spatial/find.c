// Finds the leaves that boxes overlap.
#include "spatial/broad_phase.h"

INLINE Quad far_sides_of(Box box) {
  F4 far = box_far_sides(box);
  return (Quad){splat(far[0]), splat(far[1]), splat(far[2]), splat(far[3])};
}

INLINE I4 overlapped_children(const Node *node, const Quad *sides) {
  return node->children & (node->boxes.x <= sides->x) & (node->boxes.y <= sides->y) &
         (node->boxes.z <= sides->z) & (node->boxes.w <= sides->w);
}

void broad_phase_find(BroadPhase *broad_phase, uint32_t trees, Box box) {
  int32_t stack[BROAD_PHASE_STACK + BROAD_PHASE_TREES];
  int32_t *top = stack;
  for (; trees; trees &= trees - 1) {
    *top = broad_phase_root(broad_phase, first_lane(trees));
    top += *top != 0;
  }
  const Node *nodes = broad_phase->nodes.at;
  int32_t *found = broad_phase->found.at;
  Quad sides = far_sides_of(box);
  while (top > stack) {
    assert(top - stack <= BROAD_PHASE_STACK);
    I4 children = overlapped_children(&nodes[*--top], &sides);
    top = append_lanes(top, children, lane_bits(-children));
    found = append_lanes(found, ~children, lane_bits(children));
  }
  broad_phase->found.count = (int32_t)(found - broad_phase->found.at);
}

// One walk waits for each node before it knows the next. Here all go down a level together, so the
// processor has many nodes in hand at once.
bool broad_phase_find_each(BroadPhase *broad_phase, const uint32_t *trees, const Box *boxes,
                           int32_t count) {
  assert(count <= MOST_SEARCHES);
  IndexTable *queue = &broad_phase->queue;
  IndexTable *found = &broad_phase->found;
  queue->count = 0;
  if (!RESERVE(*queue, BROAD_PHASE_TREES * MOST_SEARCHES)) {
    return false;
  }
  Quad sides[MOST_SEARCHES];
  uint32_t any_trees = 0;
  for (int32_t i = 0; i < count; i++) {
    sides[i] = far_sides_of(boxes[i]);
    any_trees |= trees[i];
  }
  for (; any_trees; any_trees &= any_trees - 1) {
    int32_t root = broad_phase_root(broad_phase, first_lane(any_trees));
    for (int32_t i = 0; root && i < count; i++) {
      queue->at[queue->count] = root << SEARCH_BITS | i;
      queue->count += (int32_t)(trees[i] >> first_lane(any_trees) & 1);
    }
  }
  const Node *nodes = broad_phase->nodes.at;
  found->count = 0;
  for (int32_t next = 0; next < queue->count;) {
    int32_t end = queue->count;
    if (!RESERVE_MORE(*queue, LANES * (end - next)) ||
        !RESERVE_MORE(*found, LANES * (end - next))) {
      return false;
    }
    const int32_t *waiting = queue->at;
    int32_t *inner = queue->at + end;
    int32_t *leaves = found->at + found->count;
    for (; next < end; next++) {
      int32_t place = waiting[next] & (MOST_SEARCHES - 1);
      I4 children = overlapped_children(&nodes[waiting[next] >> SEARCH_BITS], &sides[place]);
      inner = append_lanes(inner, children * MOST_SEARCHES | place, lane_bits(-children));
      leaves = append_lanes(leaves, ~children * MOST_SEARCHES | place, lane_bits(children));
    }
    queue->count = (int32_t)(inner - queue->at);
    found->count = (int32_t)(leaves - found->at);
  }
  return true;
}
