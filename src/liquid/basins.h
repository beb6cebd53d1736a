// Liquid that has no free surface cannot change its volume, and unless a body that can move bounds
// it, nothing decides the level of its pressure. Both need care in the solve.
#ifndef CAROM_LIQUID_BASINS_H
#define CAROM_LIQUID_BASINS_H

#include "liquid/work.h"

/// Joins the rows into basins, and makes each sealed one's sources possible. Returns whether there
/// is any.
bool balance_sealed_basins(LiquidStep *step);
/// After the solve, takes the least pressure in each basin that is walled all round to 0.
void level_sealed_basins(LiquidWork *work);

#endif
