// Finds the edge of a soft body's outline that a moving point will meet. Edge i runs from node i to
// the next, with the material on its left.
#ifndef CAROM_SOFT_OUTLINE_H
#define CAROM_SOFT_OUTLINE_H

#include "soft/scratch.h"

#define NO_EDGE (-1)

/// A node or a corner, in the coordinates of the outline that it is to meet.
typedef struct {
  Vec from, to; // where it is, and where it would be after the sub-step
  Vec outward;  // of its own body; it rests only on edges that face that way, or with zero on any
  Vec escape;   // the way out for its whole body, if that is buried; otherwise zero
  float radius;
  float margin;     // it takes an edge that it comes this near to
  float depth;      // or that it is this far behind
  float overhang;   // the share of an edge's length by which it may cross beyond the ends
  int32_t own_node; // if it is a node of the same outline, or NO_NODE
  bool recovers;    // from deep inside, by the nearest edge
} PathOfPoint;

/// The cosine between a buried body's way out and the normal of any contact that takes it there.
#define ESCAPE_COSINE 0.5F

/// Which of these surfaces lead a point out from deep inside them.
INLINE I4 lead_out(const PathOfPoint *path, Vec4 normals) {
  return is_zero(path->escape) ? dot4(normals, splat_vec(path->outward)) <= 0.0F
                               : dot4(normals, splat_vec(path->escape)) >= ESCAPE_COSINE;
}

/// Out of the material at a node, and not of unit length.
INLINE Vec outward_at(const SoftModel *model, int32_t node) {
  const Vec *at = as_vecs(model->positions);
  return right_of(sub(at[model->nodes[node].next], at[model->nodes[node].previous]));
}

bool holds_point(Mover *mover, Vec point, float h);
/// The edge that it crosses first or, if none, that it ends nearest to. NO_EDGE if none is near.
int32_t find_edge(Mover *mover, const PathOfPoint *path, float h);
/// Follows the outline from the contact's edge to the one under the point, and sets its normal, gap
/// and nodes. False if the point has left the outline's reach.
bool place_on_edge(Mover *mover, const PathOfPoint *path, PointContact *contact, float h);
/// False for an outline so nearly convex that it cannot meet itself.
bool may_meet_itself(const SoftModel *model);

#endif
