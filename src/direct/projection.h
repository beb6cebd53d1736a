// Undoes an island's errors, as after a teleport, by moves that give no speed and count as no
// force.
#ifndef CAROM_DIRECT_PROJECTION_H
#define CAROM_DIRECT_PROJECTION_H

#include "direct/islands.h"

/// After the sub-steps. The island's system is spent.
void project_errors(World *world, Direct *direct, DirectIsland *island);

#endif
