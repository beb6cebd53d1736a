// A limit with restitution is met as a surface is: by an impact at its own instant, solved by the
// collision law with all that holds the two bodies.
#ifndef CAROM_IMPACTS_REBOUNDS_H
#define CAROM_IMPACTS_REBOUNDS_H

#include "impacts/scratch.h"

/// Plays those that the bodies would reach in this sub-step, at their present velocities.
void rebound_from_limits(World *world, Impacts *impacts);

#endif
