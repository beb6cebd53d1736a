// Builds a tree from the top down, splitting each set of leaves at the mean of their centres.
#include "spatial/broad_phase.h"
#include "spatial/node.h"

// Below this depth sets are simply halved, which bounds the depth however the leaves lie.
#define DEEPEST_MEAN_SPLIT 20

// Leaves being sorted: each has a box in `boxes` and its number in `leaves`.
typedef struct {
  Box *boxes;
  int32_t *leaves;
  int32_t count;
} Run;

static Run take_leaves(BroadPhase *broad_phase, int32_t root) {
  Run run = {broad_phase->sorting.at, broad_phase->found.at, 0};
  // The nodes still to be emptied are listed through their `parent`.
  broad_phase->nodes.at[root].parent = 0;
  for (int32_t index = root; index;) {
    const Node *node = &broad_phase->nodes.at[index];
    int32_t next = node->parent;
    for (int32_t lane = 0; lane < LANES; lane++) {
      int32_t child = node->children[lane];
      if (child < 0) {
        run.boxes[run.count] = lane_box(node, lane);
        run.leaves[run.count++] = ~child;
      } else if (child > 0) {
        broad_phase->nodes.at[child].parent = next;
        next = child;
      }
    }
    give_node(broad_phase, index);
    index = next;
  }
  return run;
}

// Twice (x, y, -x, -y) of the centre.
INLINE F4 doubled_center(Box box) { return box - SHUFFLE(box, box, 2, 3, 0, 1); }

// Moves to the front the leaves for which box[side] + sign * box[side + 2] is under `level`.
static int32_t partition(Run run, int32_t side, float sign, float level) {
  int32_t under = 0;
  for (int32_t i = 0; i < run.count; i++) {
    const float *sides = (const float *)&run.boxes[i] + side;
    bool goes_first = sides[0] + sign * sides[2] < level;
    Box box = run.boxes[i];
    int32_t leaf = run.leaves[i];
    run.boxes[i] = run.boxes[under];
    run.leaves[i] = run.leaves[under];
    run.boxes[under] = box;
    run.leaves[under] = leaf;
    under += goes_first;
  }
  return under;
}

static int32_t split_at_mean(Run run) {
  Box spread = box_empty();
  F4 sum = splat(0.0F);
  for (int32_t i = 0; i < run.count; i++) {
    F4 center = doubled_center(run.boxes[i]);
    spread = box_union(spread, center);
    sum += center;
  }
  int32_t side = spread[1] + spread[3] < spread[0] + spread[2];
  return partition(run, side, -1.0F, (side ? sum[1] : sum[0]) / (float)run.count);
}

// A few long walls among many small bodies would swell every node above them, so they go apart.
static int32_t split_off_giants(Run run) {
  F4 sum = splat(0.0F);
  for (int32_t i = 0; i < run.count; i++) {
    sum += run.boxes[i] + SHUFFLE(run.boxes[i], run.boxes[i], 2, 3, 0, 1);
  }
  float giant = 4.0F * (sum[0] + sum[1]) / (float)run.count;
  int32_t wide = partition(run, 0, 1.0F, giant);
  Run rest = {run.boxes + wide, run.leaves + wide, run.count - wide};
  return wide + partition(rest, 1, 1.0F, giant);
}

static int32_t split(Run run, int32_t depth, bool giants) {
  int32_t first = giants ? split_off_giants(run) : 0;
  if (first == 0 && depth < DEEPEST_MEAN_SPLIT) {
    first = split_at_mean(run);
  }
  return first > 0 && first < run.count ? first : run.count / 2;
}

// NOLINTNEXTLINE(misc-no-recursion): DEEPEST_MEAN_SPLIT bounds it
static int32_t build(BroadPhase *broad_phase, Run whole, int32_t depth) {
  int32_t index = take_node(broad_phase);
  if (whole.count <= LANES) {
    for (int32_t lane = 0; lane < whole.count; lane++) {
      attach(broad_phase, LANES * index + lane, ~whole.leaves[lane], whole.boxes[lane]);
    }
    return index;
  }
  Run runs[LANES] = {whole, whole, whole, whole};
  int32_t count = 1;
  for (; count < LANES; count++) {
    Run *largest = runs;
    for (int32_t i = 1; i < count; i++) {
      largest = runs[i].count > largest->count ? &runs[i] : largest;
    }
    if (largest->count <= LANES) {
      break;
    }
    int32_t first = split(*largest, depth, depth == 0 && count == 1);
    runs[count] = (Run){largest->boxes + first, largest->leaves + first, largest->count - first};
    largest->count = first;
  }
  for (int32_t lane = 0; lane < count; lane++) {
    Run run = runs[lane];

    int32_t child = run.count == 1 ? ~run.leaves[0] : build(broad_phase, run, depth + 1);
    Box box = child < 0 ? run.boxes[0] : node_box(&broad_phase->nodes.at[child]);
    attach(broad_phase, LANES * index + lane, child, box);
  }
  return index;
}

void broad_phase_rebuild(BroadPhase *broad_phase, int32_t tree_index) {
  Tree *tree = &broad_phase->roots.trees[tree_index];
  Run run = take_leaves(broad_phase, tree->root);
  *tree = (Tree){.root = build(broad_phase, run, 0), .leaves = run.count};
}
