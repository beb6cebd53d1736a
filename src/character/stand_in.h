// A character's body in the solver, by which other bodies feel its mass. On a dynamic body the
// stand-in keeps its own momentum and its feet have friction, so all that the character does to its
// ground obeys Newton's third law, while the character itself still goes as it is steered.
#ifndef CAROM_CHARACTER_STAND_IN_H
#define CAROM_CHARACTER_STAND_IN_H

#include "state/world.h"

/// Gives the body its velocity and its force for this step, and its contacts their friction.
void stand_in_prepare(World *world, Character *row, float dt);
/// Gives its contacts and its shape their own values back. It must follow stand_in_prepare.
void stand_in_release(World *world, Character *row);

#endif
