#include "forces/totals.h"

#include "forces/mutual.h"
#include "soft/measure.h"
#include "state/joints.h"

static float narrowed(double value) {
  return __builtin_fabs(value) < __FLT_MAX__ ? (float)value + 0.0F
                                             : (value < 0.0 ? -__FLT_MAX__ : __FLT_MAX__);
}

INLINE bool counts(const Body *body) {
  return body->inverse_mass > 0.0F && !(body->flags & BODY_DISABLED);
}

CaromTotals sum_motion(const World *world, int32_t only) {
  enum { MOMENTUM_X, MOMENTUM_Y, ANGULAR, KINETIC, CENTER_X, CENTER_Y, MASS, SUMS };
  double sums[SUMS] = {0};
  for (int32_t index = only; index < (only ? only + 1 : world->bodies.count); index++) {
    const Body *body = &world->bodies.at[index];
    Vec at = body->frame.position;
    double x = body->velocity[0];
    double y = body->velocity[1];
    double spin = body->velocity[2];
    double twist = spin * body->inertia * inverse_or_zero(body->mass);
    double each[SUMS] = {
        x, y, at.x * y - at.y * x + twist, 0.5 * (x * x + y * y + twist * spin), at.x, at.y, 1.0};
    for (int32_t i = 0; i < SUMS && (only || counts(body)); i++) {
      sums[i] += each[i] * body->mass;
    }
    if ((body->flags & BODY_SOFT) && (only || counts(body))) {
      sums[KINETIC] += measure_soft(world, soft_of(world, index), NULL).kinetic;
    }
  }
  double mass = sums[MASS] > 0.0 ? sums[MASS] : 1.0;
  return (CaromTotals){{narrowed(sums[MOMENTUM_X]), narrowed(sums[MOMENTUM_Y])},
                       narrowed(sums[ANGULAR]),
                       narrowed(sums[KINETIC]),
                       {narrowed(sums[CENTER_X] / mass), narrowed(sums[CENTER_Y] / mass)}};
}

static double own_potential(FieldTree *tree, const World *world, int32_t index) {
  const Body *body = &world->bodies.at[index];
  double energy = -(double)body->mass * body->gravity_scale *
                  dot(world->header.def.gravity, body->frame.position);
  field_tree_find(tree, world, box_at(body->frame.position));
  for (int32_t i = 0; i < tree->found.count; i++) {
    energy += potential_energy(world, &tree->found.at[i], index);
  }
  return energy;
}

bool sum_stored_energy(const World *world, CaromStoredEnergy *out) {
  double potential = 0.0;
  double elastic = 0.0;
  FieldTree tree = {0};
  bool fits = field_tree_update(&tree, world);
  for (int32_t index = 1; fits && index < world->bodies.count; index++) {
    potential += counts(&world->bodies.at[index]) ? own_potential(&tree, world, index) : 0.0;
  }
  field_tree_free(&tree);
  Members members = {0};
  EACH_FIELD(field, world) {
    if (field->def.kind == CAROM_FIELD_MUTUAL && (fits &= members_reserve(&members, world))) {
      list_members(&members, world, field);
      place_listed(&members, world, field, NULL, 0.0F);
      potential += mutual_energy(&members);
    }
  }
  members_free(&members);
  for (int32_t index = 1; index < world->joints.count; index++) {
    if (pool_live(&world->joint_pool, index)) {
      elastic += joint_energy(world, &world->joints.at[index]);
    }
  }
  for (int32_t i = 0; i < world->soft.bodies.count; i++) {
    const Soft *soft = &world->soft.bodies.at[i];
    elastic +=
        counts(&world->bodies.at[soft->body]) ? measure_soft(world, soft, NULL).elastic : 0.0;
  }
  *out = (CaromStoredEnergy){narrowed(potential), narrowed(elastic)};
  return fits;
}
