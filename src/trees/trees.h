// The mechanisms of a step that are trees of hinges, in batches. They take the same steps of RATTLE
// as the direct solve does, so a mechanism can pass from one to the other and move as before.
#ifndef CAROM_TREES_TREES_H
#define CAROM_TREES_TREES_H

#include "islands/search.h"
#include "trees/tree.h"

/// A link of one tree, before it has a lane.
typedef struct {
  int32_t body, parent;
  End joint;
} LinkPlan;

typedef struct {
  int32_t first, count; // in Trees.link_plans; a folded one has two such runs
  float anchor_mass;    // of a leaf that stands for the ground
  bool has_angles, has_welds, folded;
} TreePlan;

typedef struct {
  int32_t first, count; // in Trees.links
  int32_t angles;       // its first in Trees.angles, or -1
  int32_t lanes;        // the others repeat the first tree
  bool folded;
  I4 unsettled; // the lanes that the solve that has been begun has yet to settle
  I4 jumped;    // those in which it has met a jump in tension
  I4 stale;     // those whose factor no longer fits
} TreeBatch;

typedef struct {
  StepContext *context;
  TABLE(LinkPlan) link_plans;
  TABLE(TreePlan) plans;
  KeyTable shapes; // a hash of each plan's shape, and its place
  TABLE(TreeBatch) batches;
  TABLE(TreeLink) links;
  TABLE(TreeAngle) angles;
} Trees;

INLINE HingeTree tree_of(const Trees *trees, const TreeBatch *batch) {
  return (HingeTree){&trees->links.at[batch->first],
                     batch->angles < 0 ? NULL : &trees->angles.at[batch->angles], batch->count,
                     batch->folded};
}

/// Takes the search's present mechanism if it is such a tree, and returns whether it did. The
/// search must have begun at the body that root_rank puts first.
bool trees_take(Trees *trees, const World *world, const Search *search);
/// The lower, the better a body serves as its mechanism's root.
uint64_t root_rank(const World *world, const Member *member);
/// Deals the trees into batches, once the bodies have their integrators.
void trees_pack(Trees *trees, const World *world);
/// Gives the joints their impulses and forces.
void trees_store(const Trees *trees, World *world);

/// Before the lanes push, and after.
void trees_begin_positions(Trees *trees);
void trees_end_positions(Trees *trees);
/// Once the bodies have moved and had their forces. What the lanes then do is taken in by the next
/// sub-step, or after the last by trees_end_velocities.
void trees_begin_velocities(Trees *trees);
void trees_end_velocities(Trees *trees);

#endif
