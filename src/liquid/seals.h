// Liquid would flow for ever, on the grid, through a gap that no particle can pass. Seals shut
// those.
#ifndef CAROM_LIQUID_SEALS_H
#define CAROM_LIQUID_SEALS_H

#include "liquid/work.h"

/// Adds them to the tile's `tile_edges`. False if memory cannot grow.
bool add_seals(LiquidStep *step, const Tile *tile);

#endif
