// Finds the pressure that keeps a pool's volume, for the liquid and the bodies in it together,
// after Christopher Batty, Florence Bertails and Robert Bridson. The same solve finds a shift of
// position that evens out the particles, after Tassilo Kugelstadt and others.
#ifndef CAROM_LIQUID_PRESSURE_H
#define CAROM_LIQUID_PRESSURE_H

#include "liquid/work.h"

/// Changes the nodes' flow, pushes the movers, and writes the faces of the wet nodes. With `again`
/// it only mends what has changed since the last call. False if memory cannot grow.
bool apply_pressure(LiquidStep *step, bool again);

/// The tolerance of a solve for velocities.
float speed_tolerance(const LiquidStep *step);

#endif
