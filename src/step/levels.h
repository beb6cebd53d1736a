// Gives more and stiffer sub-steps to the islands that need them: towers, and whatever bears a load
// far beyond its own weight. An island of level L takes 2^L sub-steps for each usual one.
#ifndef CAROM_STEP_LEVELS_H
#define CAROM_STEP_LEVELS_H

#include "step/stage.h"

/// False if memory cannot grow.
bool choose_levels(World *world, Stage *stage);

#endif
