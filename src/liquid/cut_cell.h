// Divides a cell that edges pass through into its connected open regions, by a trapezoidal
// decomposition: vertical lines through each end and crossing of the edges make slabs, in which the
// edges lie one above another.
#ifndef CAROM_LIQUID_CUT_CELL_H
#define CAROM_LIQUID_CUT_CELL_H

#include "liquid/work.h"

/// Cuts the cell with this bit of the tile by `tile_edges` and `planes`. Appends its nodes, made
/// from `whole`, with their openings and walls, and deals `whole`'s particles among them. Those in
/// no region come last. False if memory cannot grow.
bool cut_grid_cell(LiquidStep *step, int32_t bit, const GridNode *whole);

/// Whether a point of the tile is in a solid, other than the two named.
bool is_in_solid(const LiquidWork *work, Vec point, int32_t skipped, int32_t also_skipped);

/// No edge moves by more than half of this, in cells, before a cell is cut.
#define MOST_SHEAR 6e-3F

/// How much of a node's weight lies in a full cell: the one before it, its own and the one after.
#define FULL_SPREAD ((F4){0.125F, 0.75F, 0.125F, 0.0F})

#endif
