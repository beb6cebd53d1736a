// All that soft bodies know of the rigid solver. Both calls come between its sub-steps.
#ifndef CAROM_SOFT_RIGID_H
#define CAROM_SOFT_RIGID_H

#include "motion/context.h"

/// Of the centre of mass, as (x, y, angular, 0).
typedef struct {
  F4 travel; // from the pose in the body's row
  F4 velocity;
} RigidMotion;

/// The kicks of a body's two drives, without the last push and with it. It starts as zeros.
typedef struct {
  F4 own[2], pushed[2];
} LentForce;

/// Zeros for a body that is static or asleep.
RigidMotion rigid_motion(const StepContext *context, const Body *body);
/// What gravity, forces, fields and damping give it, without the last push.
F4 rigid_acceleration(const StepContext *context, const Body *body, const LentForce *lent);
/// Changes the velocity of a dynamic body by `kick` at once, and by `spread` evenly over the next
/// sub-step. Call it before each one, with the same `lent`. It does nothing to a sleeper.
void rigid_push(StepContext *context, const Body *body, F4 kick, F4 spread, LentForce *lent);

#endif
