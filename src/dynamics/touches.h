// After the sub-steps: keeps the contacts' forces for the next step, and notes what touches.
#ifndef CAROM_DYNAMICS_TOUCHES_H
#define CAROM_DYNAMICS_TOUCHES_H

#include "dynamics/context.h"

/// While the bodies still hold the state before the step.
void store_contacts(World *world, StepContext *context);
/// Once they have their new poses.
void settle_deferred(World *world, const StepContext *context);

#endif
