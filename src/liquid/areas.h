// Fills, drains and measures an area that is given as a shape. Each returns a number of particles,
// or a CaromError and changes nothing.
#ifndef CAROM_LIQUID_AREAS_H
#define CAROM_LIQUID_AREAS_H

#include "state/world.h"

/// Particles go on one lattice for the whole world, so that areas filled apart fit together. The
/// lattice travels at `velocity`, so that a tap gives its width times its speed.
int32_t fill_area(World *world, int32_t liquid, const CaromGeometry *area, Vec position,
                  Vec velocity);
/// With `drain` it removes those that it counts.
int32_t count_in_area(World *world, int32_t liquid, const CaromGeometry *area, Vec position,
                      bool drain);

#endif
