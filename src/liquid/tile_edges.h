// Lists the edges that pass through a tile, for its cells to be cut by.
#ifndef CAROM_LIQUID_TILE_EDGES_H
#define CAROM_LIQUID_TILE_EDGES_H

#include "liquid/work.h"

/// Fills `tile_edges` and `planes`. False if memory cannot grow.
bool list_tile_edges(LiquidStep *step, const Tile *tile);
/// A bit for each cell of a tile that a segment passes through. Its ends are in cells.
uint64_t cells_along(Vec from, Vec to);

#endif
