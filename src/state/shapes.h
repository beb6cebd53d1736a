// Adds, changes and removes shapes with their pieces. Callers have checked the values and called
// world_reserve, and they call body_update_mass after adding or removing.
#ifndef CAROM_STATE_SHAPES_H
#define CAROM_STATE_SHAPES_H

#include "state/world.h"

int32_t shape_create(World *world, int32_t body, const CaromSurface *surface, const Hull *hulls,
                     int32_t count);
void shape_destroy(World *world, int32_t index);
void shape_set_surface(World *world, int32_t index, const CaromSurface *given);

#endif
