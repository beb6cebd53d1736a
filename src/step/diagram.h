// Free-body diagrams. What contacts and joints do at this instant is found by taking a copy of the
// world through a very short step, so it needs no step before it, and leaves the world untouched.
#ifndef CAROM_STEP_DIAGRAM_H
#define CAROM_STEP_DIAGRAM_H

#include "state/world.h"

/// Appends each CaromForce on one dynamic body, or with 0 on all, to `results`. False if
/// memory cannot grow.
bool query_forces(World *world, int32_t only);
/// The same for each joint's CaromReaction.
bool query_reactions(World *world);

#endif
