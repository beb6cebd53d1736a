// Follows the bodies' paths: through sensors, beyond their boxes, and up to what cannot move.
// A path is taken as straight from one impact to the next.
#ifndef CAROM_CONTINUOUS_PATHS_H
#define CAROM_CONTINUOUS_PATHS_H

#include "continuous/continuous.h"

void wake_in_mid_step(World *world, Continuous *continuous, int32_t index);
/// Changes a body's velocity at StepContext.now.
void deflect(World *world, Continuous *continuous, const Body *body, F4 change);
/// Expects its present velocity from now on, and makes its boxes hold the rest of that path.
void replan(World *world, StepContext *context, const Body *body);
/// Makes the contacts that widened boxes call for.
void pair_widened_proxies(World *world, StepContext *context);

/// After the last sub-step: holds back what the solver has flung through a wall, and notes the
/// sensors that were crossed.
void sweep_paths(World *world, Continuous *continuous);

#endif
