// The sweeps start from the last step's forces. The direct solve can bear far greater ones than
// they can, as under a stalled motor, and those would burst the island that it hands over.
#ifndef CAROM_DYNAMICS_HANDOVER_H
#define CAROM_DYNAMICS_HANDOVER_H

#include "dynamics/context.h"

/// Once the islands are chosen, has those that come with such forces start from none.
void drop_unbearable_forces(World *world, StepContext *context);

#endif
