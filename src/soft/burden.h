// A light body that is pinned to a heavy one, or pressed against it, answers a push as the two
// together would. A copy of it with only its own mass would give way, and sink into the soft body
// that carries it. So the copy takes on its neighbours' masses in the directions that they hold.
// That is never more than the truth, and too little only makes the coupling slower.
#ifndef CAROM_SOFT_BURDEN_H
#define CAROM_SOFT_BURDEN_H

#include "soft/matrix3.h"
#include "state/world.h"

/// The mass matrix of a dynamic body with its neighbours, while soft bodies push it with `force`.
Matrix3 burdened_mass(const World *world, int32_t index, F4 force);

#endif
