// What follows from a body's shapes and its type: its mass, inertia, centre of mass and extents,
// and the ways in which it may move. Moving the centre keeps the body's place and each point's
// velocity.
#ifndef CAROM_STATE_MASS_H
#define CAROM_STATE_MASS_H

#include "state/world.h"

/// Adds a piece to its body's sums, or with a `sign` of -1 takes it out. One of the next two
/// follows.
void weigh_piece(World *world, int32_t piece, float sign);
/// Sets the mass and the centre from the sums, and measures all pieces and contacts again.
void body_update_mass(World *world, int32_t index);
/// Likewise, but leaves the measuring to the next function, so it costs the same on any body.
void body_reshaped(World *world, int32_t index);
/// Runs before each step.
void measure_reshaped_bodies(World *world);
/// The part of a velocity that the body's type and flags allow, kept finite.
F4 allowed_velocity(const Body *body, F4 velocity);

#endif
