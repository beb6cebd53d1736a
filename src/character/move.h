// The ways in which a character moves. Each is made of casts, so none can pass through anything.
#ifndef CAROM_CHARACTER_MOVE_H
#define CAROM_CHARACTER_MOVE_H

#include "character/casts.h"

/// The move along a slope that goes `distance` to the side.
Vec along_slope(Vec side, Vec normal, float distance);

/// Goes `distance` to the side, over slopes and steps. Returns what is left if the ground ends.
float walk(Walker *walker, float distance);
/// Moves through the air, slides along what is steep, and lands on what is not.
void fly(Walker *walker, Vec move);
/// Moves as far as it can, and leaves its velocity alone.
void displace(Walker *walker, Vec move);
/// Gives `velocity` the bounce off an obstacle, and returns true, if the character's own shape has
/// a restitution and the bounce is not too slight.
bool bounce(const Walker *walker, const Obstacle *obstacle, Vec normal, Vec *velocity);
/// Steps out of whatever has moved into it, and into nothing else. Returns the overlap that is
/// left.
Obstacle depenetrate(Walker *walker);
/// Sets its `wall` or its `ceiling`.
void note_obstacle(const Walker *walker, Vec normal);

#endif
