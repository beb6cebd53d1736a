// Shapes that give only so much impulse. An impact goes on until the weakest gives way, and what is
// left of it is played again without that shape. What one body gives a shape in a step, beyond a
// steady load, is one impact, however many of their pieces meet.
#ifndef CAROM_IMPACTS_BRITTLE_H
#define CAROM_IMPACTS_BRITTLE_H

#include "impacts/scratch.h"

/// The share of the solved round's impulses that its shapes can give. If that is less than 1, the
/// weakest have shattered.
float shatter_in_round(World *world, Impacts *impacts);
/// Takes the constraints from the shapes that have shattered, from that place in their list on.
void release_shattered(World *world, Impacts *impacts, int32_t first);
/// Before each sub-step and after the last: finds the blows that came through constraints.
void shatter_under_constraints(World *world, Impacts *impacts);

#endif
