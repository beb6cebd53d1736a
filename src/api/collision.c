#include "solver/law.h"

static bool is_collider(const CaromCollider *collider) {
  return within(collider->inverse_mass, 0.0F, 1.001F / CAROM_MIN_MASS) &&
         vec_bounded(collider->velocity, CAROM_MAX_SPEED) &&
         within(collider->restitution, 0.0F, 1.0F);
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
  Vec normal = unit(collision->normal);
  float restitution = mix_restitution(CAROM_PRODUCT, a.restitution, b.restitution);
  F4 velocity[2] = {motion_of(a.velocity, 0.0F), motion_of(b.velocity, 0.0F)};
  F4 response[2] = {splat(a.inverse_mass), splat(b.inverse_mass)};
  F4 jacobian[2] = {motion_of(neg(normal), 0.0F), motion_of(normal, 0.0F)};
  float normal_velocity = row_velocity(jacobian, velocity);
  float impulse = collide_pair(velocity, response, jacobian, restitution);
  float sum = a.inverse_mass + b.inverse_mass;
  *out = (CaromResolution){
      .relative_velocity = sub(b.velocity, a.velocity),
      .normal_velocity = normal_velocity,
      .restitution = restitution,
      .impulse = impulse,
      .velocity_a = linear_part(velocity[0]),
      .shift_a = scale(normal, -overlap_share(depth, a.inverse_mass, sum)),
      .velocity_b = linear_part(velocity[1]),
      .shift_b = scale(normal, overlap_share(depth, b.inverse_mass, sum)),
  };
  return CAROM_OK;
}
