// Sine and cosine from arithmetic alone: each libm rounds them in its own way.
#ifndef CAROM_BASE_TRIG_H
#define CAROM_BASE_TRIG_H

#include "base/lanes.h"

/// The same angle between -pi and pi.
INLINE float wrap_angle(float angle) {
  if (absf(angle) <= PI) {
    return angle;
  }
  const double circle = 6.283185307179586;
  return clampf((float)(angle - circle * __builtin_rint(angle / circle)), -PI, PI);
}

INLINE F4 wrap_angle4(F4 angle) {
  F4 turns = round4(angle * (0.5F / PI));
  // 2 pi in two parts, the first so short that its multiples are exact.
  return (angle - turns * 6.28125F) - turns * 1.93530717959e-3F;
}

/// (cos, sin) by Taylor's series, good to a float's last place for angles up to pi / 4.
INLINE Vec4 small_rotation4(F4 angle) {
  F4 z = angle * angle;
  F4 cosine = 1.0F + z * (-1.0F / 2 + z * (1.0F / 24 + z * (-1.0F / 720 + z * (1.0F / 40320))));
  F4 rest = -1.0F / 6 + z * (1.0F / 120 + z * (-1.0F / 5040 + z * (1.0F / 362880)));
  return (Vec4){cosine, angle + angle * z * rest};
}

/// (cos, sin) of four angles of any size.
INLINE Vec4 rotation4(F4 angle) {
  F4 quarters = round4(angle * (2.0F / PI));
  // pi / 2 in two parts, the first so short that its multiples are exact.
  F4 remainder = (angle - quarters * 1.5703125F) - quarters * 4.83826794897e-4F;
  Vec4 near = small_rotation4(clamp4(remainder, splat(-1.0F), splat(1.0F)));
  // Adding 1.5 * 2^23 leaves a whole number's low bits in the float's own.
  I4 quadrant = (I4)(quarters + 12582912.0F);
  I4 swap = (quadrant & 1) != 0;
  I4 flip_sine = ((quadrant & 2) != 0) & INT32_MIN;
  I4 flip_cosine = flip_sine ^ (swap & INT32_MIN);
  return (Vec4){(F4)((I4)pick(swap, near.y, near.x) ^ flip_cosine),
                (F4)((I4)pick(swap, near.x, near.y) ^ flip_sine)};
}

/// (cos, sin).
Vec rotation_of(float angle);

#endif
