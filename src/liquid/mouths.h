// Finds the mouths of a body's cracks: the places where the wet part of its outline ends.
#ifndef CAROM_LIQUID_MOUTHS_H
#define CAROM_LIQUID_MOUTHS_H

#include "liquid/work.h"

/// Sets `mouths` from one body's wet walls, whose indices are the low halves of these keys.
void find_mouths(LiquidStep *step, const uint64_t *keys, int32_t count);

#endif
