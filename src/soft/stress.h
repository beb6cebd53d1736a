// The material's stress at four Gauss points, and the stiffness that goes with it.
#ifndef CAROM_SOFT_STRESS_H
#define CAROM_SOFT_STRESS_H

#include "soft/model.h"

// Below this, |p| and |q| give no direction.
#define DIRECTIONLESS 1e-6F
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

#endif
