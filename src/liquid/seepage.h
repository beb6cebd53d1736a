// Liquid seeps into the cracks where a body lies against other solids, though they are far too
// narrow for a particle, and into the pockets behind those. Without its pressure there, a cork in a
// corner of a full tank would be held down.
#ifndef CAROM_LIQUID_SEEPAGE_H
#define CAROM_LIQUID_SEEPAGE_H

#include "liquid/work.h"

/// Adds each such stretch of a dynamic body's outline to `walls`, as walls of the nodes at its
/// mouths. The basins must have been found.
void add_seepage(LiquidStep *step);

#endif
