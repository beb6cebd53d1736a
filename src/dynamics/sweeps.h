// The sweeps: Erin Catto's soft step, for every body that the direct solver has not taken. A
// sub-step makes two passes over the constraints, at a cost that does not depend on masses or
// speeds.
#ifndef CAROM_DYNAMICS_SWEEPS_H
#define CAROM_DYNAMICS_SWEEPS_H

#include "dynamics/context.h"

/// Plays the bounces in crowds, applies forces, and finds the velocities to move at.
void sweeps_push(World *world, StepContext *context);
/// After the move.
void sweeps_relax(World *world, StepContext *context);

#endif
