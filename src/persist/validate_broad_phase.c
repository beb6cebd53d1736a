// Checks that the trees hold just the pieces that the proxies say, with their boxes.
#include "persist/validate.h"
#include "spatial/node.h"

static bool is_leaf_valid(const World *world, int32_t tree, int32_t place, int32_t leaf, Box box) {
  return leaf < world->proxies.count && world->proxies.at[leaf].tree == tree &&
         world->broad_phase.places.at[leaf] == place &&
         all_lanes(world->proxies.at[leaf].box == box);
}

// Returns the number of nodes, or -1 for a fault. A worn tree may have any depth, so the walk has
// no stack: it climbs back by the parents, which it checks on the way down.
static int32_t walk_tree(const World *world, int32_t index, int32_t leaves) {
  const BroadPhase *broad_phase = &world->broad_phase;
  const Tree *tree = &broad_phase->roots.trees[index];
  const Node *nodes = broad_phase->nodes.at;
  if (!is_below(tree->root, broad_phase->nodes.count) || nodes[tree->root].parent != 0 ||
      tree->leaves != leaves) {
    return -1;
  }
  int32_t count = tree->root != 0;
  int32_t depth = 1;
  for (int32_t place = LANES * tree->root; place;) {
    int32_t child = nodes[place >> 2].children[place & 3];
    Box box = lane_box(&nodes[place >> 2], place & 3);
    if (child > 0) {
      if (child >= broad_phase->nodes.count || nodes[child].parent != place ||
          (tree->state != TREE_WORN && depth >= BROAD_PHASE_DEPTH) ||
          (tree->state == TREE_FRESH && !box_contains(box, node_box(&nodes[child])))) {
        return -1;
      }
      count++;
      depth++;
      place = LANES * child;
      continue;
    }
    if (child < 0 && !is_leaf_valid(world, index, place, ~child, box)) {
      return -1;
    }
    leaves -= child < 0;
    for (; (place & 3) == 3; depth--) {
      place = nodes[place >> 2].parent;
    }
    place += place != 0;
  }
  return leaves == 0 ? count : -1;
}

bool is_broad_phase_valid(const World *world) {
  const BroadPhase *broad_phase = &world->broad_phase;
  if (broad_phase->nodes.count < 1 || broad_phase->places.count < world->proxies.count) {
    return false;
  }
  int32_t leaves[BROAD_PHASE_TREES + 1] = {0};
  for (int32_t piece = 0; piece < world->proxies.count; piece++) {
    leaves[world->proxies.at[piece].tree]++;
  }
  int32_t spare = broad_phase->nodes.count - 1;
  for (int32_t tree = 0; tree < BROAD_PHASE_TREES; tree++) {
    int32_t nodes = walk_tree(world, tree, leaves[tree]);
    if (nodes < 0) {
      return false;
    }
    spare -= nodes;
  }
  for (int32_t node = broad_phase->roots.free_node; node;
       node = broad_phase->nodes.at[node].parent) {
    if (!is_below(node, broad_phase->nodes.count) || spare-- <= 0) {
      return false;
    }
  }
  return spare == 0;
}
