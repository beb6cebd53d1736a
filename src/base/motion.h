// A body's velocity, travel or impulse as one vector: (x, y, angular, 0). The last lane stays 0.
#ifndef CAROM_BASE_MOTION_H
#define CAROM_BASE_MOTION_H

#include "base/lanes.h"

INLINE Vec linear_part(F4 motion) { return vec(motion[0], motion[1]); }
INLINE F4 motion_of(Vec linear, float angular) { return (F4){linear.x, linear.y, angular, 0.0F}; }

/// A transform in one vector, (x, y, cos, sin), is passed in a register and not through memory.
INLINE F4 pack_transform(Transform a) {
  return (F4){a.position.x, a.position.y, a.rotation.x, a.rotation.y};
}
INLINE Transform unpack_transform(F4 a) { return (Transform){{a[0], a[1]}, {a[2], a[3]}}; }

INLINE float motion_dot(F4 a, F4 b) {
  F4 terms = a * b;
  return terms[0] + terms[1] + terms[2];
}

/// The Jacobian of the point at `arm` from the centre of mass, along `direction`.
INLINE F4 point_jacobian(Vec arm, Vec direction) {
  return motion_of(direction, cross(arm, direction));
}

/// How fast a constraint between two bodies changes.
INLINE float row_velocity(const F4 jacobian[2], const F4 velocity[2]) {
  return motion_dot(jacobian[0], velocity[0]) + motion_dot(jacobian[1], velocity[1]);
}

/// The velocity that a unit impulse on one such row gives another. A response is (1/m, 1/m, 1/I,
/// 0).
INLINE float row_coupling(const F4 first[2], const F4 second[2], const F4 response[2]) {
  return motion_dot(first[0], second[0] * response[0]) +
         motion_dot(first[1], second[1] * response[1]);
}

/// No point within `max_extent` of the centre moves further along either axis.
INLINE float furthest_move(F4 motion, float max_extent) {
  F4 size = abs4(motion);
  return maxf(size[0], size[1]) + size[2] * max_extent;
}

/// Without what is so small that it would slow the processor.
INLINE F4 flush_to_zero(F4 value) { return keep(abs4(value) > 1.0F / HUGE_FLOAT, value); }
/// What is fit to keep: no NaN or infinity, and nothing so small that it would slow the processor.
INLINE F4 finite_or_zero4(F4 value) {
  return keep((abs4(value) < HUGE_FLOAT) & (abs4(value) > 1.0F / HUGE_FLOAT), value);
}
INLINE float finite_or_zero(float value) { return finite_or_zero4(splat(value))[0]; }

#endif
