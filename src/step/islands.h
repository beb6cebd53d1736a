// Islands are the sets of dynamic bodies that this step's constraints join. They decide who takes
// extra sub-steps, and who sleeps.
#ifndef CAROM_STEP_ISLANDS_H
#define CAROM_STEP_ISLANDS_H

#include "step/stage.h"

/// Gives each mover the level that its island's loads call for.
void choose_levels(const World *world, Stage *stage);
void put_still_islands_to_sleep(World *world, Stage *stage);

#endif
