// All that soft bodies know of the rigid solver. Both calls come between its sub-steps.
#ifndef CAROM_SOFT_RIGID_H
#define CAROM_SOFT_RIGID_H

#include "motion/context.h"

/// Of the centre of mass, as (x, y, angular, 0).
typedef struct {
  F4 travel; // from the pose in the body's row
  F4 velocity;
} RigidMotion;

/// Zeros for a body that is static or asleep.
RigidMotion rigid_motion(const StepContext *solver, const Body *body);
/// Adds to the velocity of a dynamic body at once. It does nothing to a sleeper.
void rigid_kick(StepContext *solver, const Body *body, F4 change);

#endif
