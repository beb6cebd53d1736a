// Keeps particles evenly spread within a cell, which the grid is too coarse to do, and lets liquids
// that have been stirred together part again.
#ifndef CAROM_LIQUID_SPACING_H
#define CAROM_LIQUID_SPACING_H

#include "liquid/work.h"

/// Adds to the particles' `nudges`. Particles of two liquids may change places.
void space_particles(LiquidStep *step);

#endif
