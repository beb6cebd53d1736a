// Gives a revolute or weld joint what a lane has found for it.
#ifndef CAROM_MOTION_HINGES_H
#define CAROM_MOTION_HINGES_H

#include "motion/context.h"

#define ANGLE_AXIS 2

/// `total` is the lane's (x, y, angular) impulse on b in this step, and `force` its last on the
/// pin.
INLINE void keep_pin(Joint *joint, const StepContext *context, F4 total, F4 force) {
  total = finite_or_zero4(total);
  for (int32_t axis = 0; axis < JOINT_AXES; axis++) {
    joint->impulses[axis] += total[axis];
  }
  force = learned(context, (F4){joint->forces[0][PART_LOCK], joint->forces[1][PART_LOCK]}, force);
  joint->forces[0][PART_LOCK] = force[0];
  joint->forces[1][PART_LOCK] = force[1];
}

/// `found` has the last torques of the limit, the motor and the spring.
INLINE void keep_angle(Joint *joint, const StepContext *context, F4 found) {
  float *forces = joint->forces[ANGLE_AXIS];
  F4 old = {forces[PART_LOCK] + forces[PART_LOWER] + forces[PART_UPPER], forces[PART_MOTOR],
            forces[PART_SPRING]};
  found = learned(context, old, found);
  bool locked = !(joint->tuning.parts & CAROM_LIMIT) || joint->tuning.min == joint->tuning.max;
  forces[PART_LOCK] = locked ? found[0] : 0.0F;
  forces[PART_LOWER] = locked ? 0.0F : maxf(found[0], 0.0F);
  forces[PART_UPPER] = locked ? 0.0F : minf(found[0], 0.0F);
  forces[PART_MOTOR] = found[1];
  forces[PART_SPRING] = found[2];
}

#endif
