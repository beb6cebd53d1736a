// Lists the edges that pass through a tile, for its cells to be cut by.
#ifndef CAROM_LIQUID_TILE_EDGES_H
#define CAROM_LIQUID_TILE_EDGES_H

#include "liquid/work.h"

/// Fills `tile_edges` and `planes`. False if memory cannot grow.
bool list_tile_edges(LiquidStep *step, const Tile *tile);

#endif
