// The collision law. A contact has a unit normal n from body a to body b, and
// vn = (Vb - Va) . n is negative while the two close.
#ifndef CAROM_SOLVER_LAW_H
#define CAROM_SOLVER_LAW_H

#include "base/motion.h"

/// e = ea * eb, unless the world has another rule. A surface that sets none takes the other's.
INLINE float mix_restitution(int32_t rule, float a, float b) {
  if (a < 0.0F || b < 0.0F) {
    return maxf(maxf(a, b), 0.0F);
  }
  switch (rule) {
  case CAROM_AVERAGE:
    return 0.5F * (a + b);
  case CAROM_MIN:
    return minf(a, b);
  case CAROM_MAX:
    return maxf(a, b);
  default:
    return a * b;
  }
}

/// Newton's law of restitution: vn' = -e vn. A pair that already parts only must not close.
INLINE float rebound_velocity(float normal_velocity, float restitution) {
  return -restitution * minf(normal_velocity, 0.0F);
}

/// j = -(1 + e) vn / (1/ma + 1/mb), for one impact or for four. `mass` is the inverse of that
/// denominator, with the terms for rotation if there are any.
#define IMPACT_IMPULSE(normal_velocity, restitution, mass)                                         \
  (-(1.0F + (restitution)) * (normal_velocity) * (mass))

/// The law for two bodies that nothing else holds. Each Jacobian gives its body's part of vn.
INLINE float collide_pair(F4 velocity[2], const F4 response[2], const F4 jacobian[2],
                          float restitution) {
  float normal_velocity = row_velocity(jacobian, velocity);
  float impulse = IMPACT_IMPULSE(minf(normal_velocity, 0.0F), restitution,
                                 inverse_or_zero(row_coupling(jacobian, jacobian, response)));
  for (int32_t side = 0; side < 2; side++) {
    velocity[side] += response[side] * jacobian[side] * impulse;
  }
  return impulse + 0.0F; // never -0
}

/// How far one body moves along the normal to undo an overlap, which the two share by inverse mass.
INLINE float overlap_share(float depth, float inverse_mass, float inverse_mass_sum) {
  return depth * (inverse_mass * inverse_or_zero(inverse_mass_sum));
}

#endif
