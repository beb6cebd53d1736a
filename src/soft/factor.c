#include "soft/factor.h"

#include "soft/response.h"
#include "soft/stress.h"

#include <string.h>

Vec whole_rotation(const SoftModel *model, const Vec *positions) {
  Vec4 sum = {0};
  for (int32_t i = 0; i < model->batch_count; i++) {
    Tangents tangents[GAUSS_POINTS];
    gather_tangents(&model->batches[i], positions, tangents);
    for (int32_t k = 0; k < GAUSS_POINTS; k++) {
      const GaussPoints *points = &model->batches[i].points[k];
      sum = add4(sum, scale4(strain_at(points, tangents[k]).p, points->area));
    }
  }
  return turn_towards(vec(sum_of_lanes(sum.x), sum_of_lanes(sum.y)));
}

// The unknowns that a node moves with, and its velocity for a unit of each.
typedef struct {
  int32_t first, count;
  Vec directions[3];
} Freedoms;

static Freedoms freedoms_of(const SoftModel *model, int32_t index) {
  const ModelNode *node = &model->nodes[index];
  Freedoms freedoms = {2 * model->ranks[index], 2, {{1.0F, 0.0F}, {0.0F, 1.0F}}};
  if (node->cluster >= 0) {
    freedoms.first = LANES * (model->pair_count + node->cluster);
    freedoms.count = 3;
    freedoms.directions[2] = cluster_lever(model, index);
  }
  return freedoms;
}

// Adds to the lower triangle a 2 by 2 block, row by row, that gives the force on one node for the
// motion of another.
static NOINLINE void add_lower_part(SoftModel *model, int32_t on, int32_t by, F4 block) {
  Freedoms rows = freedoms_of(model, on);
  Freedoms columns = freedoms_of(model, by);
  for (int32_t i = 0; i < rows.count; i++) {
    for (int32_t j = 0; j < columns.count && columns.first + j <= rows.first + i; j++) {
      F4 terms = block * both_of(columns.directions[j]);
      *skyline_entry(&model->matrix, rows.first + i, columns.first + j) +=
          dot(rows.directions[i], vec(terms[0] + terms[1], terms[2] + terms[3]));
    }
  }
}

// Adds such a block and, for two nodes, its transpose.
INLINE void add_block(SoftModel *model, int32_t on, int32_t by, F4 block) {
  F4 reverse = SHUFFLE(block, block, 0, 2, 1, 3);
  if ((model->nodes[on].cluster & model->nodes[by].cluster) >= 0) {
    add_lower_part(model, on, by, block);
    if (on != by) {
      add_lower_part(model, by, on, reverse);
    }
    return;
  }
  int32_t row = model->ranks[on];
  int32_t column = model->ranks[by];
  Vec *top = (Vec *)skyline_entry(&model->matrix, 2 * maxi(row, column), 2 * mini(row, column));
  store_pair(top, top + 2, load_pair(top, top + 2) + (row < column ? reverse : block));
}

// With g and k the half gradients of two nodes' shape functions and n the rotation, their block is
// shear conj(g) k + tension g conj(k), as rotations, plus (bulk - tension) (n g) (n k)^T.
static void add_batch(SoftModel *model, int32_t index, const Vec *positions, const Vec *whole) {
  const ElementBatch *batch = &model->batches[index];
  Tangents tangents[GAUSS_POINTS];
  gather_tangents(batch, positions, tangents);
  Vec4 gradients[GAUSS_POINTS][ELEMENT_NODES];
  Vec4 turned[GAUSS_POINTS][ELEMENT_NODES];
  F4 stiffness[GAUSS_POINTS][3];
  for (int32_t i = 0; i < GAUSS_POINTS; i++) {
    const GaussPoints *points = &batch->points[i];
    Linearisation linear = stress_of(strain_at(points, tangents[i]), &model->moduli, whole).linear;
    model->linearised[GAUSS_POINTS * index + i] = linear;
    F4 weight = model->weight * points->area;
    F4 shear = model->moduli.shear + linear.barrier;
    stiffness[i][0] = weight * (shear + linear.tension);
    stiffness[i][1] = weight * (shear - linear.tension);
    stiffness[i][2] = weight * (model->moduli.bulk + linear.barrier - linear.tension);
    for (int32_t k = 0; k < ELEMENT_NODES; k++) {
      gradients[i][k] = add4(scale4(points->gradients[0], splat(shape_slopes[i][0][k])),
                             scale4(points->gradients[1], splat(shape_slopes[i][1][k])));
      turned[i][k] = rotate4(linear.rotation, gradients[i][k]);
    }
  }
  int32_t lanes = mini(model->element_count - LANES * index, LANES);
  for (int32_t k = 0; k < ELEMENT_NODES; k++) {
    for (int32_t j = 0; j <= k; j++) {
      Quad sum = {0};
      for (int32_t i = 0; i < GAUSS_POINTS; i++) {
        F4 along = stiffness[i][0] * dot4(gradients[i][k], gradients[i][j]);
        F4 across = stiffness[i][1] * cross4(gradients[i][k], gradients[i][j]);
        Vec4 own = scale4(turned[i][k], stiffness[i][2]);
        sum.x += along + own.x * turned[i][j].x;
        sum.y += own.x * turned[i][j].y - across;
        sum.z += own.y * turned[i][j].x + across;
        sum.w += along + own.y * turned[i][j].y;
      }
      Quad blocks = transpose(sum.x, sum.y, sum.z, sum.w);
      for (int32_t lane = 0; lane < lanes; lane++) {
        add_block(model, batch->nodes[k][lane], batch->nodes[j][lane], (&blocks.x)[lane]);
      }
    }
  }
}

void model_factor(SoftModel *model) {
  assert(model->weight > 0.0F);
  Vec *positions = as_vecs(model->unknowns);
  model->unknowns[model->pair_count - 1] = splat(0.0F);
  for (int32_t i = 0; i < model->node_count; i++) {
    positions[i] = model->nodes[i].factored_at;
  }
  basis_make(model, model->unknowns, &model->factored_basis);
  for (int32_t i = 0; i < model->cluster_count; i++) {
    Cluster *cluster = &model->clusters[i];
    cluster->factored_center = cluster_mean(model, cluster, positions);
    cluster->column = -1;
  }
  model->columns.count = 0;
  memset(model->column_starts, -1, model->outline_count * sizeof *model->column_starts);

  memset(model->matrix.blocks, 0, model->matrix.block_count * sizeof(Block4));
  Vec whole = model->untangling ? whole_rotation(model, positions) : vec(1.0F, 0.0F);
  for (int32_t i = 0; i < model->batch_count; i++) {
    add_batch(model, i, positions, model->untangling ? &whole : NULL);
  }
  for (int32_t i = 0; i < model->node_count; i++) {
    add_block(model, i, i, share_of(model, i) * (F4){1.0F, 0.0F, 0.0F, 1.0F});
  }
  skyline_factor(&model->matrix);
}
