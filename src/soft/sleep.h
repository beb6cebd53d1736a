// Soft bodies sleep in one ring with all that they touch. The rigid solver's search for still
// islands does not know of their contacts, so they keep their partners restless and search for
// themselves.
#ifndef CAROM_SOFT_SLEEP_H
#define CAROM_SOFT_SLEEP_H

#include "soft/scratch.h"

/// Before the step: wakes the sleepers that soft bodies may strike, and the soft bodies that may be
/// struck or whose supports have changed.
void wake_for_soft_bodies(World *world, float dt);
/// After the nodes are stored, and before the rigid search.
void count_calm_time(const SoftScratch *scratch, float dt);
/// After the rigid search.
void put_calm_islands_to_sleep(SoftScratch *scratch);

#endif
