// How a soft body answers impulses. Their rigid part bypasses the matrix, so momentum and angular
// momentum are kept exactly whatever the factor is; this file gives the deformation.
#ifndef CAROM_SOFT_RESPONSE_H
#define CAROM_SOFT_RESPONSE_H

#include "base/motion.h"
#include "soft/model.h"

/// Fills a basis for these positions, and returns their centre of mass.
Vec basis_make(const SoftModel *model, const F4 *positions, RigidBasis *basis);
/// The (x, y, angular) velocity that has the same momenta as these velocities of the nodes.
F4 rigid_part(const SoftModel *model, const RigidBasis *basis, const F4 *velocities);
/// Adds such a motion to the nodes' velocities or positions.
void add_rigid(const SoftModel *model, const RigidBasis *basis, F4 *values, F4 motion);

/// Turns impulses into the deforming velocities that they give, in place. `turn` leads from the
/// factor's axes to those of the impulses and the basis.
void respond(SoftModel *model, const RigidBasis *basis, Vec turn, F4 *values);

/// Many bodies do not fit in the caches, and WebAssembly has no prefetch. To read a byte of each
/// cache line has them fetched side by side, and not one after another as they are needed.
void prefetch(const void *start, size_t bytes);
/// The part of each node's columns that is for those pairs of nodes.
void prefetch_columns(const SoftModel *model, int32_t first, int32_t end);

/// Finds the responses to a node's two impulses. False if memory cannot grow.
bool find_node_columns(SoftModel *model, int32_t node);
INLINE bool has_node_columns(SoftModel *model, int32_t node) {
  return model->column_starts[node] >= 0 || find_node_columns(model, node);
}
/// For each two nodes in turn, their response to an impulse along x, and then to one along y.
INLINE F4 *node_columns(const SoftModel *model, int32_t node) {
  assert(model->column_starts[node] >= 0);
  return &model->columns.at[model->column_starts[node]];
}
/// The velocities of node `at` for unit impulses along x and along y on node `from`.
INLINE F4 answer(const SoftModel *model, int32_t at, int32_t from) {
  const Vec *pair = as_vecs(&node_columns(model, from)[at & ~1]);
  return load_pair(&pair[at % 2], &pair[2 + at % 2]);
}
/// Finds the responses to a cluster's (x, y, angular) impulses.
bool has_cluster_columns(SoftModel *model, Cluster *cluster);

/// The mean of the members' positions or velocities, by their masses.
Vec cluster_mean(const SoftModel *model, const Cluster *cluster, const Vec *values);
/// A glued node's velocity for a unit of its cluster's spin, in the factor's axes.
INLINE Vec cluster_lever(const SoftModel *model, int32_t index) {
  const ModelNode *node = &model->nodes[index];
  const Cluster *cluster = &model->clusters[node->cluster];
  return cluster->count > 1 ? left_of(sub(node->factored_at, cluster->factored_center))
                            : vec(0.0F, 0.0F);
}
/// The (x, y, angular) velocity of a cluster, from the nodes' in the factor's axes.
F4 cluster_motion(const SoftModel *model, const Cluster *cluster, const Vec *velocities);

#endif
