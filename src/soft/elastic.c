#include "soft/elastic.h"

#include "soft/response.h"

#include <string.h>

// Below this, |p| and |q| give no direction.
#define DIRECTIONLESS 1e-6F
// A matrix that is too soft makes the step unstable, so the barrier may outgrow it by little. One
// that is too stiff only damps.
#define MOST_STIFFENING 1.3F
#define MOST_SOFTENING 2.0F
// An element that is flatter than this would turn inside out again at once.
#define UNTANGLED_STRETCH 0.2F

typedef struct {
  Strain slope; // of the energy, by p and by q
  Linearisation linear;
  I4 inverted;
} Stress;

// `whole` is null unless the body is untangling.
INLINE Stress stress_of(Strain strain, const Moduli *moduli, const Vec *whole) {
  F4 mean = root4(dot4(strain.p, strain.p));
  F4 deviation = root4(dot4(strain.q, strain.q));
  F4 inverse_mean = 1.0F / max4(mean, splat(DIRECTIONLESS));
  Stress stress = {.inverted = mean - deviation < (whole ? UNTANGLED_STRETCH : 0.0F)};
  Vec4 rotation = scale4(strain.p, inverse_mean);
  if (whole) {
    rotation = splat_vec(*whole);
    mean = dot4(rotation, strain.p);
  }
  F4 pressure = moduli->bulk * (mean - 1.0F);
  F4 shear = splat(moduli->shear);
  if (any_lane(mean - deviation < BARRIER_ONSET)) {
    F4 least = moduli->barrier * barrier_stress(mean - deviation);
    F4 most = moduli->barrier * barrier_stress(mean + deviation);
    pressure -= least + most;
    shear += (least - most) / max4(deviation, splat(DIRECTIONLESS));
    stress.linear.barrier =
        4.0F * moduli->barrier *
        clamp4(BARRIER_ONSET - (mean - deviation), splat(0.0F), splat(BARRIER_ONSET));
  }
  stress.slope = (Strain){scale4(rotation, pressure), scale4(strain.q, shear)};
  stress.linear.rotation = rotation;
  // Under pressure this term is negative, and is left out so that the matrix stays definite.
  stress.linear.tension = max4(pressure * inverse_mean, splat(0.0F));
  if (whole) {
    stress.linear.tension = splat(moduli->bulk);
    Vec4 aside = sub4(strain.p, scale4(rotation, mean));
    stress.slope.p = add4(stress.slope.p, scale4(aside, stress.linear.tension));
  }
  return stress;
}

static Vec whole_rotation(const SoftModel *model, const Vec *positions) {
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

// One lane after another, since the elements of a batch share nodes.
INLINE void scatter_add(Vec *to, const int32_t places[LANES], Vec4 values) {
  F4 low = SHUFFLE(values.x, values.y, 0, 4, 1, 5);
  F4 high = SHUFFLE(values.x, values.y, 2, 6, 3, 7);
  add_to_vec(&to[places[0]], low);
  add_to_vec(&to[places[1]], SHUFFLE(low, low, 2, 3, 2, 3));
  add_to_vec(&to[places[2]], high);
  add_to_vec(&to[places[3]], SHUFFLE(high, high, 2, 3, 2, 3));
}

// The transpose of tangents_of.
INLINE void scatter_pulls(Vec *to, const ElementBatch *batch, const Tangents pulls[GAUSS_POINTS]) {
  const F4 third = splat(1.0F / 3.0F);
  const F4 two = splat(2.0F);
  Vec4 u = scale4(add4(add4(pulls[0].u, pulls[1].u), pulls[2].u), third);
  Vec4 v = scale4(add4(add4(pulls[0].v, pulls[1].v), pulls[2].v), third);
  Vec4 across[] = {add4(u, pulls[2].u), add4(v, pulls[1].v)};
  scatter_add(to, batch->nodes[0], sub4(add4(u, v), scale4(add4(pulls[0].u, pulls[0].v), two)));
  scatter_add(to, batch->nodes[1], sub4(scale4(pulls[1].u, two), u));
  scatter_add(to, batch->nodes[2], sub4(scale4(pulls[2].v, two), v));
  scatter_add(to, batch->nodes[3], scale4(sub4(sub4(pulls[0].u, pulls[1].u), across[1]), two));
  scatter_add(to, batch->nodes[4], scale4(add4(across[0], across[1]), two));
  scatter_add(to, batch->nodes[5], scale4(sub4(sub4(pulls[0].v, pulls[2].v), across[0]), two));
}

// The transpose of strain_at.
INLINE Tangents pulls_of(const GaussPoints *points, Strain slope, F4 factor) {
  const Vec4 *g = points->gradients;
  Vec4 x = scale4((Vec4){slope.p.x + slope.q.x, slope.q.y - slope.p.y}, factor);
  Vec4 y = scale4((Vec4){slope.p.y + slope.q.y, slope.p.x - slope.q.x}, factor);
  return (Tangents){{dot4(x, g[0]), dot4(y, g[0])}, {dot4(x, g[1]), dot4(y, g[1])}};
}

INLINE I4 has_changed(const SoftModel *model, const Linearisation *then, const Linearisation *now,
                      float tolerance, float leeway) {
  Vec4 turned = sub4(now->rotation, rotate4(splat_vec(model->turn), then->rotation));
  float slack = 0.5F * leeway * model->moduli.shear;
  return (dot4(turned, turned) > tolerance * tolerance) |
         (now->barrier > (1.0F + (MOST_STIFFENING - 1.0F) * leeway) * then->barrier + slack) |
         (then->barrier > MOST_SOFTENING * (now->barrier + slack)) |
         (abs4(now->tension - then->tension) > 4.0F * tolerance * slack);
}

ElasticReport add_elastic_impulses(SoftModel *model, float time, bool untangling, float tolerance,
                                   float leeway) {
  const Vec *positions = as_vecs(model->positions);
  Vec whole = untangling ? whole_rotation(model, positions) : vec(1.0F, 0.0F);
  I4 stale = {0};
  I4 inverted = {0};
  for (int32_t i = 0; i < model->batch_count; i++) {
    const ElementBatch *batch = &model->batches[i];
    Tangents tangents[GAUSS_POINTS];
    gather_tangents(batch, positions, tangents);
    for (int32_t k = 0; k < GAUSS_POINTS; k++) {
      const GaussPoints *points = &batch->points[k];
      Stress stress =
          stress_of(strain_at(points, tangents[k]), &model->moduli, untangling ? &whole : NULL);
      tangents[k] = pulls_of(points, stress.slope, -time * points->area);
      stale |= has_changed(model, &model->linearised[GAUSS_POINTS * i + k], &stress.linear,
                           tolerance, leeway);
      inverted |= stress.inverted;
    }
    scatter_pulls(as_vecs(model->impulses), batch, tangents);
  }
  return (ElasticReport){any_lane(stale), any_lane(inverted)};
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
