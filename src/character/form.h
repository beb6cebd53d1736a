// A character's outline, size and upright. When its size changes, its feet stay where they are.
#ifndef CAROM_CHARACTER_FORM_H
#define CAROM_CHARACTER_FORM_H

#include "state/world.h"

CaromGeometry form_geometry(const CaromCharacterForm *form);
/// Returns a CaromError, and changes nothing if it fails.
int32_t character_set_form(World *world, int32_t body, const CaromCharacterForm *form);
/// Whether there is room for the form, as 1 or 0, or else a CaromError.
int32_t character_fits(World *world, int32_t body, const CaromCharacterForm *form);
/// `up` is a direction of any length, or zero for against gravity. The body turns about its middle
/// to stand along it, or back to an angle of 0.
void character_set_up(World *world, Character *row, Vec up);
/// Turns the body to the character's given `up`.
void character_stand_upright(World *world, const Character *row);

#endif
