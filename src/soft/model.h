// What the solver keeps for one soft body: its elements in batches, the factor of its matrix, and
// room to work in. All of it follows from the body's rows, so it is no part of the state, and it is
// made again whenever they no longer match.
//
// A sub-step solves (M + weight K) v = impulses, for the masses M and the stiffness K. Everything
// here is for a body of unit mass, so an impulse is the velocity that it would give the whole.
#ifndef CAROM_SOFT_MODEL_H
#define CAROM_SOFT_MODEL_H

#include "base/box.h"
#include "soft/elements.h"
#include "soft/skyline.h"
#include "state/softs.h"

/// The values at four Gauss points that the matrix was made with.
typedef struct {
  Vec4 rotation;
  F4 barrier; // the stiffness that the barrier adds
  F4 tension; // the stiffness against turning that stretching adds
} Linearisation;

/// A node's mass and where it stands in the matrix. A glued node has no unknowns of its own: it
/// moves with its cluster, whose (x, y, angle) come after those of all the nodes.
typedef struct {
  Vec rest, glued_at, factored_at;
  int32_t grip;
  int32_t cluster; // or -1
  int32_t next, previous;
} ModelNode;

/// The velocities along x and y that unit impulses along x and then y on a node of the outline
/// give. Every contact needs these, so they stand apart from the columns, which fill the caches.
typedef struct {
  F4 own, previous; // to that node, and to the one before it
} NodeCompliance;

/// The nodes of one glue, which move as a rigid body.
typedef struct {
  Vec center, rotation; // now
  Vec factored_center;
  float share, spread;  // the sums of the shares, and of those times the squared distances
  int32_t number;       // of its grip
  int32_t first, count; // in `members`
  int32_t column;       // where its three responses start in `columns`, or -1
} Cluster;

/// Four edges of the outline, where they are and where their velocities take them in a sub-step.
typedef struct {
  Vec4 start[2], direction[2];
  F4 length[2];
  Box box;
} EdgeBatch;

/// The weights that split a field of impulses or velocities into a rigid motion and a deformation.
typedef struct {
  F4 *turned;   // each node's arm from the centre of mass, turned a quarter to the left
  float spread; // the moment of inertia
} RigidBasis;

/// Arrays of F4 hold two nodes each. A spare node at the end has no mass.
typedef struct {
  int32_t node_count, pair_count, outline_count, element_count, batch_count, cluster_count;
  uint32_t bytes;
  ModelNode *nodes;
  SoftElement *elements;
  ElementBatch *batches;
  F4 *shares;
  Cluster *clusters;
  int32_t *members;

  // The factor, which is in the axes that the body had when it was made.
  Skyline matrix;
  int32_t *order; // the node at each place of the matrix
  int32_t *ranks; // the reverse
  Linearisation *linearised;
  RigidBasis factored_basis;
  Moduli moduli;
  float weight; // 0 while there is no factor
  bool untangling;
  TABLE(F4) columns;      // the deformations that unit impulses along x and y give, node by node
  int32_t *column_starts; // by node of the outline; -1 until they are needed
  NodeCompliance *compliances;
  Vec turn; // from those axes to the world's

  // Within a step. Positions are from where the centre of mass was when it began.
  F4 *positions, *velocities;
  F4 *earlier;  // the velocities when the sub-step began
  F4 *impulses; // waiting for the next solve
  F4 *gained;   // the deformation that the iteration has added, in the factor's axes
  F4 *unknowns;
  RigidBasis basis;
  EdgeBatch *edges;
} SoftModel;

INLINE Vec *as_vecs(F4 *pairs) { return (Vec *)pairs; }
INLINE F4 both_of(Vec a) { return (F4){a.x, a.y, a.x, a.y}; }
INLINE F4 left_of_both(F4 pair) { return SHUFFLE(pair, pair, 1, 0, 3, 2) * (F4){-1, 1, -1, 1}; }
INLINE F4 rotate_both(Vec turn, F4 pair) { return turn.x * pair + turn.y * left_of_both(pair); }
INLINE Vec sum_of_both(F4 pair) { return vec(pair[0] + pair[2], pair[1] + pair[3]); }
INLINE float sum_of_lanes(F4 a) { return (a[0] + a[2]) + (a[1] + a[3]); }
INLINE Vec inverse_turn(Vec turn) { return vec(turn.x, -turn.y); }
INLINE float share_of(const SoftModel *model, int32_t node) {
  return as_vecs(model->shares)[node].x;
}
/// A rotation in that direction, or none for a vector without one.
INLINE Vec turn_towards(Vec direction) {
  Vec turn = unit(direction);
  return is_zero(turn) ? vec(1.0F, 0.0F) : turn;
}

/// Null if memory cannot grow.
SoftModel *model_make(const World *world, const Soft *soft);
void model_free(SoftModel *model);
/// Whether it was made from the same mesh and glues.
bool model_fits(const SoftModel *model, const World *world, const Soft *soft);

#endif
