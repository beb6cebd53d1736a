// The character controller's part in a step.
#ifndef CAROM_STEP_CHARACTERS_H
#define CAROM_STEP_CHARACTERS_H

#include "state/world.h"

/// Runs once steered kinematic bodies have their velocities, before pairs are found.
void characters_before_solve(World *world, float dt);
/// Runs once all bodies have their new poses, before sensors, sleep and events.
void characters_after_solve(World *world, float dt);

#endif
