// The energy and momentum of a world's dynamic bodies, or of one body. Sums are taken in doubles.
#ifndef CAROM_FORCES_TOTALS_H
#define CAROM_FORCES_TOTALS_H

#include "state/world.h"

/// Of one body, or with 0 of all.
CaromTotals sum_motion(const World *world, int32_t only);
/// False if memory cannot grow.
bool sum_stored_energy(const World *world, CaromStoredEnergy *out);

#endif
