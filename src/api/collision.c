#include "solver/impact.h"
#include "solver/law.h"

static bool is_collider(const CaromCollider *collider) {
  return within(collider->inverse_mass, 0.0F, 1.001F / CAROM_MIN_MASS) &&
         vec_bounded(collider->velocity, CAROM_MAX_SPEED) &&
         within(collider->restitution, 0.0F, 1.0F);
}

static ImpactBody impact_body(const CaromCollider *collider) {
  return (ImpactBody){{collider->velocity.x, collider->velocity.y, 0.0F, 0.0F},
                      {collider->inverse_mass, collider->inverse_mass, 0.0F, 0.0F}};
}

int32_t carom_resolve_collision(const CaromCollision *collision, CaromResolution *out) {
  if (!collision || !out || !is_collider(&collision->a) || !is_collider(&collision->b) ||
      !vec_bounded(collision->normal, HUGE_FLOAT) || is_zero(collision->normal) ||
      !within(collision->depth, 0.0F, CAROM_MAX_COORDINATE)) {
    return CAROM_BAD_VALUE;
  }
  CaromCollider a = collision->a;
  CaromCollider b = collision->b;
  float depth = collision->depth;
  ImpactBody bodies[2] = {impact_body(&a), impact_body(&b)};
  Impact impact = {.body = {0, 1},
                   .normal = unit(collision->normal),
                   .count = 1,
                   .restitution = mix_restitution(CAROM_PRODUCT, a.restitution, b.restitution)};
  solve_impacts(bodies, &impact, 1);
  float sum = a.inverse_mass + b.inverse_mass;
  *out = (CaromResolution){
      .relative_velocity = sub(b.velocity, a.velocity),
      .normal_velocity = impact.rows[0].before,
      .restitution = impact.restitution,
      .impulse = impact.rows[0].impulse,
      .velocity_a = vec(bodies[0].velocity[0], bodies[0].velocity[1]),
      .shift_a = scale(impact.normal, -overlap_share(depth, a.inverse_mass, sum)),
      .velocity_b = vec(bodies[1].velocity[0], bodies[1].velocity[1]),
      .shift_b = scale(impact.normal, overlap_share(depth, b.inverse_mass, sum)),
  };
  return CAROM_OK;
}
