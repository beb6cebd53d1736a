// An island that is at rest has the same answer to each solve of a step, so it is solved only until
// that is known.
#ifndef CAROM_DIRECT_REST_H
#define CAROM_DIRECT_REST_H

#include "direct/goals.h"

/// Whether the solve that has just been made found every body still and left it so, with nothing to
/// change that in time. If so, it takes the bodies to have been quite still before it.
bool come_to_rest(const World *world, const StepContext *context, DirectIsland *island,
                  DirectSolve solve);
/// Whether the bodies come to the next solve as they came to that one.
bool is_as_before(const World *world, const StepContext *context, const Assembly *assembly);

#endif
