// The guard against passing through. The lanes and a crowd's blows can drive a body into a wall
// faster than any impact is predicted, so after the last sub-step, what has gone through is held
// back.
#ifndef CAROM_IMPACTS_GUARD_H
#define CAROM_IMPACTS_GUARD_H

#include "impacts/scratch.h"

void guard_paths(World *world, Impacts *impacts);

#endif
