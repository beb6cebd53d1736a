// What follows from a body's shapes and its type: its mass, inertia, centre of mass and extents,
// and the ways in which it may move. Moving the centre keeps the body's place and each point's
// velocity.
#ifndef CAROM_STATE_MASS_H
#define CAROM_STATE_MASS_H

#include "state/world.h"

/// Takes the mass, the centre and all that depends on them from the shapes again.
void body_update_mass(World *world, int32_t index);
/// The part of a velocity that the body's type and flags allow, kept finite.
F4 allowed_velocity(const Body *body, F4 velocity);

#endif
