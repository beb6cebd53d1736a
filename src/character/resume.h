// Puts a character back on its feet after carom_world_write_motion. Six numbers do not say what it
// stands on, and a game that steps again must find `ground` as it was, or a jump would be lost.
#ifndef CAROM_CHARACTER_RESUME_H
#define CAROM_CHARACTER_RESUME_H

#include "state/world.h"

/// For a character whose body has just been placed, once all others are in their places too. Its
/// body keeps the velocity that it was given.
void character_resume(World *world, Character *row);

#endif
