// Sleep. A pool that has been still for a while becomes a pond: its particles are left as they are,
// and it holds up the bodies in it by the force that it last gave them, so that they can sleep too.
#ifndef CAROM_LIQUID_PONDS_H
#define CAROM_LIQUID_PONDS_H

#include "liquid/work.h"

/// How many particles sleep. They come first in their table.
int32_t sleeping_particles(const World *world);
/// Asks the ponds that overlap the box to wake in the next step.
void disturb_ponds(World *world, Box box);
/// Of the gravity, the fields and the static pieces that a pond in this box depends on. Never 0.
uint64_t pond_signature(World *world, Box box);

/// Wakes each pond whose surroundings have changed, or that a body has disturbed, and pushes the
/// bodies in the others. False, here and below, if memory cannot grow.
bool review_ponds(World *world, LiquidWork *work, float dt);
/// Asks the ponds that awake particles have come to, by their tiles, to wake in the next step.
void disturb_reached_ponds(LiquidStep *step);
/// After a pool's sub-step, counts how long it has been still. `ticks` have passed in the sub-step.
void count_calm(LiquidStep *step, int32_t ticks);
/// After the step, makes ponds of the pools that have been still for long enough.
bool make_ponds(LiquidStep *step);

#define TICKS_PER_SECOND 16.0F

#endif
