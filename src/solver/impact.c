#include "solver/impact.h"

#include "solver/law.h"

#define MOST_SWEEPS 256
// Sweeps end when no velocity changes by more than this share of the fastest approach.
#define SETTLED 2e-6F

INLINE float sum_of(F4 terms) { return terms[0] + terms[1] + terms[2]; }

typedef struct {
  ImpactBody *a, *b;
} Pair;

INLINE Pair pair_of(ImpactBody *bodies, const Impact *impact) {
  return (Pair){&bodies[impact->body[0]], &bodies[impact->body[1]]};
}

INLINE float row_velocity(Pair pair, const ImpactRow *row) {
  return sum_of(row->jacobian[1] * pair.b->velocity - row->jacobian[0] * pair.a->velocity);
}

INLINE float coupling(Pair pair, const ImpactRow *first, const ImpactRow *second) {
  return sum_of(first->jacobian[0] * second->jacobian[0] * pair.a->response +
                first->jacobian[1] * second->jacobian[1] * pair.b->response);
}

static ImpactRow make_row(Pair pair, Vec direction, const Vec arms[2]) {
  ImpactRow row = {.jacobian = {{direction.x, direction.y, cross(arms[0], direction), 0.0F},
                                {direction.x, direction.y, cross(arms[1], direction), 0.0F}}};
  row.response = coupling(pair, &row, &row);
  row.before = row_velocity(pair, &row);
  return row;
}

// Returns how much the row's own velocity changed.
static float set_impulse(Pair pair, ImpactRow *row, float impulse) {
  float change = impulse - row->impulse;
  row->impulse = impulse;
  pair.a->velocity -= pair.a->response * row->jacobian[0] * change;
  pair.b->velocity += pair.b->response * row->jacobian[1] * change;
  return absf(change) * row->response;
}

INLINE float wanted_impulse(Pair pair, const ImpactRow *row) {
  return row->impulse + impulse_to_reach(row->goal, row_velocity(pair, row), row->response);
}

static void prepare(Pair pair, Impact *impact) {
  Vec(*arms)[2] = impact->arms;
  int32_t last = impact->count - 1;
  Vec middle[2] = {lerp(arms[0][0], arms[last][0], 0.5F), lerp(arms[0][1], arms[last][1], 0.5F)};
  impact->sliding = make_row(pair, left_of(impact->normal), middle);
  impact->sliding.goal = -impact->surface_speed;
  ImpactRow *rows = impact->rows;
  rows[0] = make_row(pair, impact->normal, arms[0]);
  rows[1] = last ? make_row(pair, impact->normal, arms[1]) : (ImpactRow){0};
  // Two points that the bodies cannot tell apart act as one.
  if (last) {
    float shared = coupling(pair, &rows[0], &rows[1]);
    if (shared * shared > 0.9999F * rows[0].response * rows[1].response) {
      rows[0] = rows[0].before == rows[1].before ? make_row(pair, impact->normal, middle)
                                                 : rows[rows[1].before < rows[0].before];
      impact->count = 1;
    }
  }
  for (int32_t i = 0; i < impact->count; i++) {
    rows[i].goal = rebound_velocity(rows[i].before, impact->restitution);
  }
}

// Both points of a flat face at once, so that neither comes first.
static float solve_face(Pair pair, ImpactRow rows[2]) {
  float shared = coupling(pair, &rows[0], &rows[1]);
  float alone[2];
  float leak[2];
  for (int32_t i = 0; i < 2; i++) {
    leak[i] = shared * inverse_or_zero(rows[i].response);
    alone[i] = wanted_impulse(pair, &rows[i]) + leak[i] * rows[1 - i].impulse;
  }
  float gain = 1.0F / (1.0F - leak[0] * leak[1]);
  float both[2] = {gain * (alone[0] - leak[0] * alone[1]), gain * (alone[1] - leak[1] * alone[0])};
  if (!(both[0] >= 0.0F && both[1] >= 0.0F)) {
    bool first = alone[0] > 0.0F && both[1] < 0.0F;
    both[0] = first ? alone[0] : 0.0F;
    both[1] = first ? 0.0F : maxf(alone[1], 0.0F);
  }
  // One sum, so that the two torques of an even blow cancel exactly.
  float change[2] = {both[0] - rows[0].impulse, both[1] - rows[1].impulse};
  pair.a->velocity -=
      pair.a->response * (rows[0].jacobian[0] * change[0] + rows[1].jacobian[0] * change[1]);
  pair.b->velocity +=
      pair.b->response * (rows[0].jacobian[1] * change[0] + rows[1].jacobian[1] * change[1]);
  rows[0].impulse = both[0];
  rows[1].impulse = both[1];
  return absf(change[0]) * rows[0].response + absf(change[1]) * rows[1].response;
}

static float solve_normal(Pair pair, Impact *impact) {
  ImpactRow *rows = impact->rows;
  return impact->count == 2 ? solve_face(pair, rows)
                            : set_impulse(pair, rows, maxf(wanted_impulse(pair, rows), 0.0F));
}

static float solve_friction(Pair pair, Impact *impact) {
  float most = impact->friction * (impact->rows[0].impulse + impact->rows[1].impulse);
  float impulse = clampf(wanted_impulse(pair, &impact->sliding), -most, most);
  return set_impulse(pair, &impact->sliding, impulse);
}

INLINE ImpactRow *row_of(Impact *impact, int32_t i) {
  return i < impact->count ? &impact->rows[i] : &impact->sliding;
}

// With the impulses scaled by s, the energy changes by s (work + s stored / 2). If that is a gain
// at s = 1, they are scaled back to where it is none.
static void forbid_gain(ImpactBody *bodies, Impact *impacts, int32_t count) {
  float work = 0.0F;
  float stored = 0.0F;
  for (Impact *impact = impacts; impact < impacts + count; impact++) {
    for (int32_t i = 0; i <= impact->count; i++) {
      const ImpactRow *row = row_of(impact, i);
      work += row->impulse * (row->before - (row == &impact->sliding ? row->goal : 0.0F));
      stored += row->impulse * (row_velocity(pair_of(bodies, impact), row) - row->before);
    }
  }
  if (!(stored > -2.00001F * work && stored > 0.0F)) {
    return;
  }
  float scale = maxf(-2.0F * work / stored, 0.0F);
  for (Impact *impact = impacts; impact < impacts + count; impact++) {
    for (int32_t i = 0; i <= impact->count; i++) {
      set_impulse(pair_of(bodies, impact), row_of(impact, i), scale * row_of(impact, i)->impulse);
    }
  }
}

// Nonsmooth nonlinear conjugate gradients: plain sweeps would take thousands of turns to pass a
// heavy body's blow through a light one. Takes and returns the squared size of a sweep's change.
static float hasten(ImpactBody *bodies, Impact *impacts, int32_t count, float before) {
  float size = 0.0F;
  for (Impact *impact = impacts; impact < impacts + count; impact++) {
    for (int32_t i = 0; i <= impact->count; i++) {
      const ImpactRow *row = row_of(impact, i);
      size += (row->impulse - row->swept_from) * row->response * (row->impulse - row->swept_from);
    }
  }
  float kept = size < before ? size / before : 0.0F;
  for (Impact *impact = impacts; impact < impacts + count; impact++) {
    for (int32_t i = 0; i <= impact->count; i++) {
      ImpactRow *row = row_of(impact, i);
      float further = kept * row->heading;
      row->heading = further + (row->impulse - row->swept_from);
      row->swept_from = row->impulse + further;
      set_impulse(pair_of(bodies, impact), row, row->swept_from);
    }
  }
  return size;
}

int32_t solve_impacts(ImpactBody *bodies, Impact *impacts, int32_t count) {
  float fastest = 0.0F;
  bool rough = false;
  for (Impact *impact = impacts; impact < impacts + count; impact++) {
    prepare(pair_of(bodies, impact), impact);
    fastest = maxf(fastest, -minf(impact->rows[0].before, impact->rows[1].before));
    rough |= impact->friction > 0.0F;
  }
  if (count == 1 && !rough && impacts->count == 1) {
    solve_normal(pair_of(bodies, impacts), impacts);
    return 1;
  }
  int32_t sweeps = 0;
  // Friction joins in once the normals have settled, so that it favours no side of an even blow.
  for (int32_t with_friction = 0; with_friction <= (int32_t)rough; with_friction++) {
    float change = HUGE_FLOAT;
    float size = 0.0F;
    for (int32_t sweep = 0; sweep < MOST_SWEEPS && change > SETTLED * fastest; sweep++) {
      if (count > 1 && sweep > 1) {
        size = hasten(bodies, impacts, count, size);
      }
      sweeps++;
      change = 0.0F;
      for (Impact *impact = impacts; impact < impacts + count; impact++) {
        Pair pair = pair_of(bodies, impact);
        change = maxf(change, with_friction ? solve_friction(pair, impact) : 0.0F);
        change = maxf(change, solve_normal(pair, impact));
      }
    }
  }
  forbid_gain(bodies, impacts, count);
  return sweeps;
}
