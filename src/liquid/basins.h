// Liquid that has no free surface cannot change its volume, and unless a body that can move bounds
// it, nothing decides the level of its pressure. Both need care in the solve.
#ifndef CAROM_LIQUID_BASINS_H
#define CAROM_LIQUID_BASINS_H

#include "liquid/work.h"

/// Joins the rows into basins.
void find_basins(LiquidWork *work);
/// The first row of a wet node's basin.
INLINE int32_t basin_of(const LiquidWork *work, int32_t node) {
  return work->basins.at[work->nodes.at[node].row].parent;
}
/// Adds to the basins' `piston` for one dynamic body. Its wet walls are the low halves of the keys,
/// and all from `first_added` on.
void measure_piston(LiquidWork *work, const uint64_t *keys, int32_t count, int32_t first_added);
/// Makes each sealed basin's sources possible. Returns whether there is any.
bool balance_sealed_basins(LiquidStep *step);
/// After the solve, takes the least pressure in each basin that is walled all round to 0.
void level_sealed_basins(LiquidWork *work);

#endif
