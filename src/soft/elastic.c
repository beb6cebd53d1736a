#include "soft/elastic.h"

#include "soft/factor.h"
#include "soft/stress.h"

// A matrix that is too soft makes the step unstable, so the barrier may outgrow it by little. One
// that is too stiff only damps.
#define MOST_STIFFENING 1.3F
#define MOST_SOFTENING 2.0F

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

NOINLINE ElasticReport add_elastic_impulses(SoftModel *model, float time, bool untangling,
                                            float tolerance, float leeway) {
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
