// Makes, changes and ends bodies, and keeps their proxies, contacts and sleep in step. Callers have
// checked the values and called world_reserve, so nothing here can fail. None of it may be called
// while the solver runs.
#ifndef CAROM_STATE_BODIES_H
#define CAROM_STATE_BODIES_H

#include "state/world.h"

/// Makes a body without shapes. Add them, then call body_finish.
int32_t body_start(World *world, const CaromBodyDef *def);
void body_finish(World *world, int32_t index, const CaromBodyDef *def);
void body_destroy(World *world, int32_t index);

/// Moves the origin there at once.
void body_place(World *world, int32_t index, Vec position, float angle);
void body_set_velocity(World *world, int32_t index, F4 velocity);
/// Both at once, each as (x, y, angle, 0). What is as it was is left alone.
void body_set_motion(World *world, int32_t index, F4 pose, F4 velocity);
void body_set_type(World *world, int32_t index, int32_t type);
void body_set_enabled(World *world, int32_t index, bool enabled);
/// Applies (x, y, angular) at the centre of mass of a dynamic body.
void body_apply_impulse(World *world, int32_t index, F4 impulse);
/// Spreads such an impulse over the step that is about to be solved, as a steady force. This is
/// how liquids and soft bodies act on a body. It wakes nothing, and does nothing to a sleeper.
void body_push(World *world, int32_t index, F4 impulse);

#endif
