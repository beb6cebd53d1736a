// Carries velocity from the particles to the faces of the grid, and its change back again: the FLIP
// method, as Yongning Zhu and Robert Bridson brought it to liquids. Weights are bilinear, and pass
// from node to node only along links, so nothing is felt through a wall.
#ifndef CAROM_LIQUID_TRANSFER_H
#define CAROM_LIQUID_TRANSFER_H

#include "liquid/work.h"

/// Gives the nodes their flow, fullness, density and first pressure, and lists the wet ones.
void particles_to_grid(LiquidStep *step);
/// Writes the pool's particles, moved as if there were no walls.
void grid_to_particles(LiquidStep *step);

#endif
