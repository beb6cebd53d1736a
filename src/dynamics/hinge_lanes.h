// A hinge's way into a lane of the sweeps, and back.
#ifndef CAROM_DYNAMICS_HINGE_LANES_H
#define CAROM_DYNAMICS_HINGE_LANES_H

#include "dynamics/context.h"

void build_hinge_batch(World *world, StepContext *context, const GraphItem *items, int32_t count);
/// Gives the batches their masses, and empties the lanes that the direct solver has taken.
void finish_hinge_batches(StepContext *context);
/// Also concludes them.
void store_hinges(World *world, StepContext *context);

#endif
