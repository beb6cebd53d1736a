// The bodies' part in the liquid's solves: their walls move the liquid, and its pressure moves
// them.
#ifndef CAROM_LIQUID_COUPLING_H
#define CAROM_LIQUID_COUPLING_H

#include "liquid/work.h"

/// The coupling of a mover in the system that is being made, or -1 if memory cannot grow. A new one
/// has no response.
int32_t coupling_for(LiquidWork *work, int32_t mover);
/// The arm from a mover's centre of mass along which a wall pushes it.
Vec wall_arm(const LiquidStep *step, const Wall *wall);

/// Pushes the movers by what the pressure at each wall has beyond its node's, for its depth.
void add_heads(LiquidStep *step);
/// Adds the movers' terms to the pressure's system. False if memory cannot grow.
bool add_bodies(LiquidStep *step);
/// Pushes them by the pressure that was found.
void push_bodies(LiquidStep *step);
/// Sums how far the liquid round each mover is held up, from the faces.
void measure_support(LiquidStep *step);

#endif
