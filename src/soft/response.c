#include "soft/response.h"

#include <string.h>

#define CACHE_LINE 64
// In bytes. A longer array is read in runs that the processor fetches ahead by itself.
#define MOST_PREFETCHED 16384

Vec basis_make(const SoftModel *model, const F4 *positions, RigidBasis *basis) {
  // From the first node, so that the shares need not add up to exactly 1.
  F4 first = SHUFFLE(positions[0], positions[0], 0, 1, 0, 1);
  F4 sum = splat(0.0F);
  for (int32_t i = 0; i < model->pair_count; i++) {
    sum += model->shares[i] * (positions[i] - first);
  }
  F4 center = first + both_of(sum_of_both(sum));
  F4 spread = splat(0.0F);
  for (int32_t i = 0; i < model->pair_count; i++) {
    F4 turned = keep(model->shares[i] > 0.0F, left_of_both(positions[i] - center));
    basis->turned[i] = turned;
    spread += model->shares[i] * turned * turned;
  }
  basis->spread = sum_of_lanes(spread);
  return linear_part(center);
}

INLINE F4 whole_motion(const RigidBasis *basis, F4 linear, F4 angular) {
  return motion_of(sum_of_both(linear), sum_of_lanes(angular) * inverse_or_zero(basis->spread));
}

F4 rigid_part(const SoftModel *model, const RigidBasis *basis, const F4 *velocities) {
  F4 linear = splat(0.0F);
  F4 angular = splat(0.0F);
  for (int32_t i = 0; i < model->pair_count; i++) {
    F4 momentum = model->shares[i] * velocities[i];
    linear += momentum;
    angular += momentum * basis->turned[i];
  }
  return whole_motion(basis, linear, angular);
}

void add_rigid(const SoftModel *model, const RigidBasis *basis, F4 *values, F4 motion) {
  F4 linear = both_of(linear_part(motion));
  for (int32_t i = 0, count = model->pair_count; i < count; i++) {
    values[i] += linear + motion[2] * basis->turned[i];
  }
}

static NOINLINE void gather_clusters(SoftModel *model) {
  Vec *unknowns = as_vecs(model->unknowns);
  for (int32_t i = 0; i < model->cluster_count; i++) {
    const Cluster *cluster = &model->clusters[i];
    F4 sum = splat(0.0F);
    for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
      Vec *impulse = &unknowns[model->ranks[model->members[k]]];
      sum += motion_of(*impulse, dot(cluster_lever(model, model->members[k]), *impulse));
      *impulse = vec(0.0F, 0.0F);
    }
    model->unknowns[model->pair_count + i] = sum;
  }
}

static NOINLINE void spread_clusters(SoftModel *model) {
  Vec *unknowns = as_vecs(model->unknowns);
  for (int32_t i = 0; i < model->cluster_count; i++) {
    const Cluster *cluster = &model->clusters[i];
    F4 motion = model->unknowns[model->pair_count + i];
    for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
      unknowns[model->ranks[model->members[k]]] =
          add_scaled(linear_part(motion), cluster_lever(model, model->members[k]), motion[2]);
    }
  }
}

void respond(SoftModel *model, const RigidBasis *basis, Vec turn, F4 *values) {
  int32_t count = model->pair_count;
  F4 linear = splat(0.0F);
  F4 angular = splat(0.0F);
  for (int32_t i = 0; i < count; i++) {
    linear += values[i];
    angular += values[i] * basis->turned[i];
  }
  F4 motion = whole_motion(basis, linear, angular);
  linear = both_of(linear_part(motion));
  Vec *unknowns = as_vecs(model->unknowns);
  const int32_t *ranks = model->ranks;
  for (int32_t i = 0; i < count; i++) {
    F4 deforming = values[i] - model->shares[i] * (linear + motion[2] * basis->turned[i]);
    store_pair(&unknowns[ranks[2 * i]], &unknowns[ranks[2 * i + 1]],
               rotate_both(inverse_turn(turn), deforming));
  }
  if (model->cluster_count) {
    gather_clusters(model);
  }
  skyline_solve(&model->matrix, model->unknowns);
  if (model->cluster_count) {
    spread_clusters(model);
  }
  for (int32_t i = 0; i < count; i++) {
    values[i] = rotate_both(turn, load_pair(&unknowns[ranks[2 * i]], &unknowns[ranks[2 * i + 1]]));
  }
  add_rigid(model, basis, values, -rigid_part(model, basis, values));
}

NOINLINE void prefetch(const void *start, size_t bytes) {
  for (size_t i = 0; i < bytes && i < MOST_PREFETCHED; i += CACHE_LINE) {
    (void)((const volatile char *)start)[i];
  }
}

NOINLINE void prefetch_columns(const SoftModel *model, int32_t first, int32_t end) {
  int32_t count = mini(model->columns.count, 2 * MOST_PREFETCHED / sizeof(F4));
  for (int32_t start = 0; start < count && !model->cluster_count; start += 2 * model->pair_count) {
    const volatile char *columns = (const char *)&model->columns.at[start];
    for (size_t i = 2 * sizeof(F4) * first; i < 2 * sizeof(F4) * end; i += CACHE_LINE) {
      (void)columns[i];
    }
  }
}

// Adds this many columns of zeros, and returns where they start, or -1.
static int32_t take_columns(SoftModel *model, int32_t count) {
  int32_t start = model->columns.count;
  if (!RESERVE_MORE(model->columns, count * model->pair_count)) {
    return -1;
  }
  model->columns.count += count * model->pair_count;
  clear_row(&model->columns.at[start], count * model->pair_count * sizeof(F4));
  return start;
}

static void solve_columns(SoftModel *model, int32_t start) {
  for (; start < model->columns.count; start += model->pair_count) {
    respond(model, &model->factored_basis, vec(1.0F, 0.0F), &model->columns.at[start]);
  }
}

bool find_node_columns(SoftModel *model, int32_t node) {
  int32_t start = model->column_starts[node] = take_columns(model, 2);
  if (start < 0) {
    return false;
  }
  as_vecs(&model->columns.at[start])[node].x = 1.0F;
  as_vecs(&model->columns.at[start + model->pair_count])[node].y = 1.0F;
  solve_columns(model, start);
  F4 *columns = &model->columns.at[start];
  int32_t count = model->pair_count;
  memcpy(model->unknowns, columns, count * sizeof(F4));
  for (int32_t i = 0; i < count; i++) {
    columns[2 * i + 1] = columns[count + i];
    columns[2 * i] = model->unknowns[i];
  }
  model->compliances[node] =
      (NodeCompliance){answer(model, node, node), answer(model, model->nodes[node].previous, node)};
  return true;
}

bool has_cluster_columns(SoftModel *model, Cluster *cluster) {
  if (cluster->column >= 0) {
    return true;
  }
  int32_t start = cluster->column = take_columns(model, 3);
  if (start < 0) {
    return false;
  }
  Vec *columns = as_vecs(&model->columns.at[start]);
  for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
    int32_t node = model->members[k];
    float share = share_of(model, node);
    columns[node].x = columns[2 * model->pair_count + node].y = share / cluster->share;
    columns[4 * model->pair_count + node] =
        scale(cluster_lever(model, node), share * inverse_or_zero(cluster->spread));
  }
  solve_columns(model, start);
  return true;
}

Vec cluster_mean(const SoftModel *model, const Cluster *cluster, const Vec *values) {
  Vec first = values[model->members[cluster->first]];
  Vec sum = vec(0.0F, 0.0F);
  for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
    int32_t node = model->members[k];
    sum = add_scaled(sum, sub(values[node], first), share_of(model, node));
  }
  return add_scaled(first, sum, 1.0F / cluster->share);
}

F4 cluster_motion(const SoftModel *model, const Cluster *cluster, const Vec *velocities) {
  F4 sum = splat(0.0F);
  for (int32_t k = cluster->first; k < cluster->first + cluster->count; k++) {
    int32_t node = model->members[k];
    Vec momentum = scale(velocities[node], share_of(model, node));
    sum += motion_of(momentum, dot(cluster_lever(model, node), momentum));
  }
  return motion_of(scale(linear_part(sum), 1.0F / cluster->share),
                   sum[2] * inverse_or_zero(cluster->spread));
}
