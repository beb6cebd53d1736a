// The broad phase: bounding-volume trees with four children to a node, tested four at a time.
//
// Edits patch a tree in place and wear it out; a worn tree is rebuilt when it is next read. So its
// shape depends on its history, and no result may depend on the order in which leaves are found.
// After broad_phase_reserve, only broad_phase_find_each can fail.
#ifndef CAROM_SPATIAL_BROAD_PHASE_H
#define CAROM_SPATIAL_BROAD_PHASE_H

#include "base/box.h"
#include "base/table.h"

#define BROAD_PHASE_TREES 3
/// No fresh tree is deeper, so a walk needs a stack of at most BROAD_PHASE_STACK nodes.
#define BROAD_PHASE_DEPTH 48
#define BROAD_PHASE_STACK (3 * BROAD_PHASE_DEPTH + LANES)

typedef struct {
  Quad boxes;     // the children's: lanes of min x, min y, -max x, -max y; box_empty() for none
  I4 children;    // a node if positive, ~leaf if negative, 0 for none
  int32_t parent; // 4 node + lane; 0 for a root. In a free node, the next free one.
  int32_t unused[3];
} Node;
static_assert(sizeof(Node) == sizeof(Quad) + 2 * sizeof(I4), "snapshots copy no hidden padding");

typedef enum {
  TREE_FRESH,
  TREE_LOOSE, // its inner boxes cannot be trusted
  TREE_WORN,  // nor can its depth
} TreeState;

typedef struct {
  int32_t root; // 0 when empty
  int32_t leaves;
  int32_t wear;
  int32_t wear_when_read;
  int32_t state;
} Tree;

typedef struct {
  Tree trees[BROAD_PHASE_TREES];
  int32_t free_node;
} BroadPhaseRoots;

typedef struct {
  BroadPhaseRoots roots;
  TABLE(Node) nodes; // node 0 is not used
  IndexTable places; // of each leaf: 4 node + lane
  TABLE(F4) sorting; // scratch for rebuilding
  IndexTable found;  // what the last search gave
  IndexTable queue;  // scratch for searching
} BroadPhase;

/// Makes room for the leaves numbered below `leaves`.
bool broad_phase_reserve(BroadPhase *broad_phase, int32_t leaves);
void broad_phase_insert(BroadPhase *broad_phase, int32_t tree, int32_t leaf, Box box);
void broad_phase_remove(BroadPhase *broad_phase, int32_t tree, int32_t leaf);
void broad_phase_move(BroadPhase *broad_phase, int32_t tree, int32_t leaf, Box box);
void broad_phase_rebuild(BroadPhase *broad_phase, int32_t tree);
/// Makes a tree fresh.
void broad_phase_refresh(BroadPhase *broad_phase, int32_t tree);

/// The node at which to start a walk, or 0.
INLINE int32_t broad_phase_root(BroadPhase *broad_phase, int32_t tree) {
  Tree *own = &broad_phase->roots.trees[tree];
  if (own->state != TREE_FRESH) {
    broad_phase_refresh(broad_phase, tree);
  }
  own->wear_when_read = own->wear;
  return own->root;
}

/// Sets `found` to the leaves whose boxes overlap `box`, in the trees whose bits are in `trees`.
void broad_phase_find(BroadPhase *broad_phase, uint32_t trees, Box box);

#define SEARCH_BITS 6
#define MOST_SEARCHES (1 << SEARCH_BITS)

/// Does that for several boxes, and far sooner than for each in turn. `found` then holds
/// leaf << SEARCH_BITS | the box's place. False if memory cannot grow.
bool broad_phase_find_each(BroadPhase *broad_phase, const uint32_t *trees, const Box *boxes,
                           int32_t count);

#endif
