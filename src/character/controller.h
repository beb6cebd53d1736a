// The character controller's part in a step. In the solver a character's body is a stand-in, by
// which other bodies feel its mass. Afterwards the character itself is moved from where it was, by
// casts among the bodies where they are now.
#ifndef CAROM_CHARACTER_CONTROLLER_H
#define CAROM_CHARACTER_CONTROLLER_H

#include "character/casts.h"

/// Runs once steered kinematic bodies have their velocities, before pairs are found.
void characters_before_solve(World *world, float dt);
/// Runs in place of the next if the step is given up.
void characters_give_up(World *world);
/// Runs once all bodies have their new poses, before sensors, sleep and events.
void characters_after_solve(World *world, Neighbours *near, float dt);

/// Takes in what the user has done to the body since the last step: an impulse, a velocity, a new
/// place. Returns its shape's piece, or 0 while the body cannot act as a character.
int32_t character_sync(const World *world, Character *row);
/// Gives the body the velocity of a row that has changed since it was in sync.
void character_commit(World *world, Character *row);
/// Call it between those two.
void character_jump(World *world, Character *row, float speed);

#endif
