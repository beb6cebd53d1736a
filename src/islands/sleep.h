// Puts to sleep the islands whose bodies have all been still for long enough.
#ifndef CAROM_ISLANDS_SLEEP_H
#define CAROM_ISLANDS_SLEEP_H

#include "islands/search.h"

/// Once the bodies have their new poses.
void put_still_islands_to_sleep(World *world, const StepContext *context, Search *search);

#endif
