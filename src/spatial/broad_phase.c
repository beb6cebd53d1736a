#include "spatial/broad_phase.h"

#include "spatial/node.h"

// A tree is rebuilt once its wear passes this much for each leaf.
#define WEAR_PER_LEAF 5
#define MOVE_WEAR 1
#define INSERT_WEAR 4
// Once one leaf in this many has been edited, one pass over the tree is cheaper than a climb from
// each.
#define LOOSE_SHARE 32

bool broad_phase_reserve(BroadPhase *broad_phase, int32_t leaves) {
  // Every node but a root has two children or more, so nodes never outnumber leaves.
  if (!RESERVE(broad_phase->nodes, leaves + 2 * BROAD_PHASE_TREES) ||
      !RESERVE(broad_phase->places, leaves) || !RESERVE(broad_phase->sorting, leaves) ||
      !RESERVE(broad_phase->found, leaves + 3 * LANES)) {
    return false;
  }
  if (broad_phase->nodes.count == 0) {
    APPEND(broad_phase->nodes, (Node){0});
  }
  while (broad_phase->places.count < leaves) {
    APPEND(broad_phase->places, 0);
  }
  return true;
}

static void wear_out(Tree *tree, int32_t wear) {
  if (tree->state != TREE_WORN) {
    tree->wear += wear;
    if (tree->wear > WEAR_PER_LEAF * tree->leaves + 16) {
      tree->state = TREE_WORN;
    } else if (tree->wear - tree->wear_when_read > tree->leaves / LOOSE_SHARE + INSERT_WEAR) {
      tree->state = TREE_LOOSE;
    }
  }
}

static void refit_above(BroadPhase *broad_phase, const Node *node) {
  while (node->parent) {
    Node *parent = &broad_phase->nodes.at[node->parent >> 2];
    Box box = node_box(node);
    if (all_lanes(box == lane_box(parent, node->parent & 3))) {
      return;
    }
    set_lane_box(parent, node->parent & 3, box);
    node = parent;
  }
}

// The lane whose box `box` would lengthen least, with small boxes preferred.
static int32_t cheapest_lane(const Node *node, Box box) {
  Quad own = node->boxes;
  F4 outline = -(own.x + own.y + own.z + own.w);
  F4 grown = -(min4(own.x, splat(box[0])) + min4(own.y, splat(box[1])) +
               min4(own.z, splat(box[2])) + min4(own.w, splat(box[3])));
  F4 cost = grown - 0.9F * outline;
  return first_lane(lane_bits(cost == least4(cost)) | 8U);
}

// Goes down to a node with a free lane, making one beside the nearest leaf if need be.
static int32_t node_with_room(BroadPhase *broad_phase, Tree *tree, Box box) {
  int32_t index = tree->root;
  for (int32_t depth = 2;; depth++) {
    const Node *node = &broad_phase->nodes.at[index];
    int32_t lane = cheapest_lane(node, box);
    int32_t child = node->children[lane];
    if (child <= 0 && any_lane(node->children == 0)) {
      return index;
    }
    if (child < 0) {
      int32_t fork = take_node(broad_phase);
      Box neighbour = lane_box(node, lane);
      attach(broad_phase, LANES * fork, child, neighbour);
      attach(broad_phase, LANES * index + lane, fork, neighbour);
      tree->state = depth >= BROAD_PHASE_DEPTH ? TREE_WORN : tree->state;
      return fork;
    }
    index = child;
  }
}

// A worn tree only has to remember its leaves, so they are heaped on top of it.
static int32_t root_with_room(BroadPhase *broad_phase, Tree *tree) {
  if (!tree->root || !any_lane(broad_phase->nodes.at[tree->root].children == 0)) {
    int32_t root = take_node(broad_phase);
    attach(broad_phase, LANES * root, tree->root, box_empty());
    tree->root = root;
  }
  return tree->root;
}

void broad_phase_insert(BroadPhase *broad_phase, int32_t tree_index, int32_t leaf, Box box) {
  Tree *tree = &broad_phase->roots.trees[tree_index];
  assert(leaf >= 0 && leaf < broad_phase->places.count);
  tree->leaves++;
  wear_out(tree, INSERT_WEAR);
  bool heap = tree->state == TREE_WORN || !tree->root;
  int32_t index = heap ? root_with_room(broad_phase, tree) : node_with_room(broad_phase, tree, box);
  const Node *node = &broad_phase->nodes.at[index];
  attach(broad_phase, LANES * index + first_lane(lane_bits(node->children == 0)), ~leaf, box);
  refit_above(broad_phase, node);
}

void broad_phase_remove(BroadPhase *broad_phase, int32_t tree_index, int32_t leaf) {
  Tree *tree = &broad_phase->roots.trees[tree_index];
  int32_t place = broad_phase->places.at[leaf];
  int32_t index = place >> 2;
  const Node *node = &broad_phase->nodes.at[index];
  assert(node->children[place & 3] == ~leaf);
  attach(broad_phase, place, 0, box_empty());
  tree->leaves--;
  uint32_t left = lane_bits(node->children != 0);
  int32_t parent = node->parent;
  if (left == 0) {
    give_node(broad_phase, index);
    *tree = (Tree){0};
    return;
  }
  if (parent && (left & (left - 1)) == 0) {
    attach(broad_phase, parent, node->children[first_lane(left)], lane_box(node, first_lane(left)));
    give_node(broad_phase, index);
    node = &broad_phase->nodes.at[parent >> 2];
  }
  if (tree->state == TREE_FRESH) {
    refit_above(broad_phase, node);
  }
}

void broad_phase_move(BroadPhase *broad_phase, int32_t tree_index, int32_t leaf, Box box) {
  Tree *tree = &broad_phase->roots.trees[tree_index];
  int32_t place = broad_phase->places.at[leaf];
  Node *node = &broad_phase->nodes.at[place >> 2];
  assert(node->children[place & 3] == ~leaf);
  if (!box_overlaps(box, lane_box(node, place & 3))) {
    broad_phase_remove(broad_phase, tree_index, leaf);
    broad_phase_insert(broad_phase, tree_index, leaf, box);
    return;
  }
  set_lane_box(node, place & 3, box);
  wear_out(tree, MOVE_WEAR);
  if (tree->state == TREE_FRESH) {
    refit_above(broad_phase, node);
  }
}

void broad_phase_refresh(BroadPhase *broad_phase, int32_t tree_index) {
  Tree *tree = &broad_phase->roots.trees[tree_index];
  if (tree->state == TREE_WORN) {
    broad_phase_rebuild(broad_phase, tree_index);
    return;
  }
  tree->state = TREE_FRESH;
  Node *nodes = broad_phase->nodes.at;
  int32_t *first = broad_phase->found.at;
  int32_t *end = first;
  *end++ = tree->root;
  for (const int32_t *next = first; next < end; next++) {
    end = append_lanes(end, nodes[*next].children, lane_bits(nodes[*next].children > 0));
  }
  // Backwards, children come before their parents.
  while (--end > first) {
    const Node *node = &nodes[*end];
    set_lane_box(&nodes[node->parent >> 2], node->parent & 3, node_box(node));
  }
}
