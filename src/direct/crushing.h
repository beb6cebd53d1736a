// Rigid bodies do not give. Where a kinematic body or a strong motor jams or wedges them, the exact
// answer is any speed at all. This notices such a solve, and bounds the next.
#ifndef CAROM_DIRECT_CRUSHING_H
#define CAROM_DIRECT_CRUSHING_H

#include "direct/assembly.h"

/// The share of a solved system's impulses that is no crush, which is 1 for nearly all. `speed` is
/// a change that needs no drive to explain it.
double uncrushed_share(const Assembly *assembly, double speed);
/// Before a solve, lets each drive push only enough to carry along its own body, and to bear the
/// system's weight.
void limit_pushes(Assembly *assembly);

#endif
