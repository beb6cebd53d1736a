// Takes away what has shattered in a step: a whole shape, or one cell of a tile map.
#ifndef CAROM_EDIT_SHATTER_H
#define CAROM_EDIT_SHATTER_H

#include "state/world.h"

void remove_shattered(World *world);

#endif
