// A kinematic body has no limit to its force, and rigid bodies do not give. Where it jams or wedges
// them, the exact answer is any speed at all. This notices such a solve, and bounds the next.
#ifndef CAROM_DIRECT_CRUSHING_H
#define CAROM_DIRECT_CRUSHING_H

#include "dynamics/context.h"

/// The share of a solved system's impulses that is no crush, which is 1 for nearly all.
double uncrushed_share(const Assembly *assembly);
/// Before a solve, lets each moving surface push only enough to carry along the body that it
/// touches, and to bear the system's weight.
void limit_pushes(Assembly *assembly);

#endif
