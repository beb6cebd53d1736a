// Islands are the sets of awake bodies that lanes join. They are found only in steps that need
// them.
#ifndef CAROM_STEP_ISLANDS_H
#define CAROM_STEP_ISLANDS_H

#include "step/stage.h"

/// Gives each mover's island a fresh row in `islands`. False if memory cannot grow.
bool find_islands(Stage *stage);

INLINE Island *island_of(const Stage *stage, int32_t slot) {
  return &stage->islands.at[stage->movers.at[slot].island];
}

void put_still_islands_to_sleep(World *world, Stage *stage);

#endif
