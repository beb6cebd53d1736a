// Turns the impulses that a joint gave in a step into the forces that the user reads.
#ifndef CAROM_DYNAMICS_REACTIONS_H
#define CAROM_DYNAMICS_REACTIONS_H

#include "dynamics/context.h"

/// Once for each active joint, before the bodies have their new poses. Lists it if it breaks.
void conclude_joint(World *world, StepContext *context, int32_t index);

#endif
