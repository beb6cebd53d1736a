// Keeps each particle on its side of every wall, however thin or fast. A particle's path is tested
// in the frame of the wall's own body. The momentum that it loses there goes to that body.
#ifndef CAROM_LIQUID_WALLS_H
#define CAROM_LIQUID_WALLS_H

#include "liquid/work.h"

/// Mends the moves of the pool's particles, from `sorted` to `particles`.
void stop_at_walls(LiquidStep *step);

#endif
