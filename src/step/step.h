// One step of a world.
#ifndef CAROM_STEP_STEP_H
#define CAROM_STEP_STEP_H

#include "motion/context.h"

/// Returns a CaromError. If memory cannot grow for the step's constraints, no body moves; if it
/// runs out later, the step ends without some of its impacts or events.
int32_t world_step(World *world, double dt, Probe probe);

#endif
