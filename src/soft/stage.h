// The soft bodies' part in a step. They take their own sub-steps before each of the rigid solver's.
// All but the first need `world->soft_scratch`, which it makes while there is a soft body.
#ifndef CAROM_SOFT_STAGE_H
#define CAROM_SOFT_STAGE_H

#include "soft/rigid.h"

/// Before pairs are found, once the bodies have their forces. It may wake bodies and push them.
/// False if memory cannot grow.
bool soft_begin(World *world, float dt);
/// Before each rigid sub-step, which is to last `time`.
void soft_substep(World *world, StepContext *solver, float time);
/// Once the rigid bodies have their new poses and velocities, and before characters move or
/// anything falls asleep.
void soft_end(World *world, float dt);
/// After the rigid islands have been put to sleep, and before the events are delivered.
void soft_rest(World *world);

void soft_scratch_free(World *world);
uint64_t soft_scratch_bytes(const World *world);

#endif
