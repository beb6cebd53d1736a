// A character's outline and size. When they change, its feet stay where they are.
#ifndef CAROM_CHARACTER_FORM_H
#define CAROM_CHARACTER_FORM_H

#include "state/world.h"

CaromGeometry form_geometry(const CaromCharacterForm *form);
/// Returns a CaromError, and changes nothing if it fails.
int32_t character_set_form(World *world, int32_t body, const CaromCharacterForm *form);
/// Whether there is room for the form, as 1 or 0, or else a CaromError.
int32_t character_fits(World *world, int32_t body, const CaromCharacterForm *form);

#endif
