// Finds the pairs of pieces whose boxes have come to overlap, and makes their contacts.
#ifndef CAROM_STEP_PAIRS_H
#define CAROM_STEP_PAIRS_H

#include "step/stage.h"

/// False, with nothing changed, if memory cannot grow. Pairs whose boxes have parted must be ended
/// before it is called again.
bool find_pairs(World *world, Stage *stage);

#endif
