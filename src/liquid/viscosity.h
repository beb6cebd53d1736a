// Spreads momentum between a pool's wet nodes, and between those and the walls, which they do not
// slip along. It is implicit, for the liquid and the bodies' travel together, so any viscosity is
// stable.
#ifndef CAROM_LIQUID_VISCOSITY_H
#define CAROM_LIQUID_VISCOSITY_H

#include "liquid/work.h"

/// Changes the nodes' flow and pushes the movers, between two calls of apply_pressure. False if
/// memory cannot grow.
bool apply_viscosity(LiquidStep *step);

#endif
