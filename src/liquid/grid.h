// Builds a pool's nodes, and links each to its neighbours through the openings between them.
#ifndef CAROM_LIQUID_GRID_H
#define CAROM_LIQUID_GRID_H

#include "liquid/work.h"

/// Fills `nodes`, `walls` and `bypasses`, and leaves `sums` with nothing but their rooms. A node
/// comes after those to its west and south. False if memory cannot grow.
bool build_grid(LiquidStep *step);

#endif
