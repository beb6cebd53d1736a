// The operations on nodes that editing and rebuilding a tree share. They keep each child's link to
// its parent, and each leaf's place, true.
#ifndef CAROM_SPATIAL_NODE_H
#define CAROM_SPATIAL_NODE_H

#include "spatial/broad_phase.h"

INLINE Box lane_box(const Node *node, int32_t lane) {
  const Quad *boxes = &node->boxes;
  return (Box){boxes->x[lane], boxes->y[lane], boxes->z[lane], boxes->w[lane]};
}

INLINE void set_lane_box(Node *node, int32_t lane, Box box) {
  float *sides = (float *)&node->boxes + lane;
  for (int32_t side = 0; side < LANES; side++) {
    sides[LANES * side] = box[side];
  }
}

INLINE Box node_box(const Node *node) {
  Quad each = transpose(node->boxes.x, node->boxes.y, node->boxes.z, node->boxes.w);
  return box_union(box_union(each.x, each.y), box_union(each.z, each.w));
}

INLINE int32_t take_node(BroadPhase *broad_phase) {
  int32_t index = broad_phase->roots.free_node;
  if (index) {
    broad_phase->roots.free_node = broad_phase->nodes.at[index].parent;
  } else {
    assert(broad_phase->nodes.count < broad_phase->nodes.capacity);
    index = broad_phase->nodes.count++;
  }
  F4 none = box_empty();
  broad_phase->nodes.at[index] = (Node){.boxes = {none, none, none, none}};
  return index;
}

INLINE void give_node(BroadPhase *broad_phase, int32_t index) {
  broad_phase->nodes.at[index].parent = broad_phase->roots.free_node;
  broad_phase->roots.free_node = index;
}

/// Puts a node or a ~leaf at `place`, which is 4 node + lane.
INLINE void attach(BroadPhase *broad_phase, int32_t place, int32_t child, Box box) {
  Node *node = &broad_phase->nodes.at[place >> 2];
  ((int32_t *)&node->children)[place & 3] = child;
  set_lane_box(node, place & 3, box);
  if (child < 0) {
    broad_phase->places.at[~child] = place;
  } else if (child > 0) {
    broad_phase->nodes.at[child].parent = place;
  }
}

#endif
