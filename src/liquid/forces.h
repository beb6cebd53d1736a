// What gravity, fields and blasts do to a liquid.
#ifndef CAROM_LIQUID_FORCES_H
#define CAROM_LIQUID_FORCES_H

#include "liquid/work.h"

/// By gravity, and by the uniform and point fields that act on mass.
Vec liquid_acceleration(const World *world, int32_t liquid, Vec point);

/// Adds a sub-step's fall to the velocity of the pool's particles, and starts their `nudges`.
void accelerate_particles(LiquidStep *step);

/// Finds the particles that a blast reaches. False if memory cannot grow.
bool aim_liquid_blast(World *world, const CaromBlast *blast);
/// Gives each of those the speed that a body of one square metre of its liquid would get.
void blast_liquids(World *world, const CaromBlast *blast);

#endif
