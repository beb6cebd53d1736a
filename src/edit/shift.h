// Moves everything in a world by one offset, so that play can stay near the origin, where single
// precision is fine enough. A table that holds positions in the world must be listed in shift.c.
#ifndef CAROM_EDIT_SHIFT_H
#define CAROM_EDIT_SHIFT_H

#include "state/world.h"

/// Wakes nothing and logs no event. Returns a CaromError, and on failure changes nothing.
int32_t world_shift(World *world, Vec offset);

#endif
