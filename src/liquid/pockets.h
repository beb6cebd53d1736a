// Tells a pocket that solids have shut off from the open air, such as that under a plug.
#ifndef CAROM_LIQUID_POCKETS_H
#define CAROM_LIQUID_POCKETS_H

#include "liquid/work.h"

typedef enum { SPACE_CRACK, SPACE_POCKET, SPACE_OPEN } Space;

/// What kind of space a point is in. A pocket is no larger than a body could shut off in a corner,
/// where `size` is the body's length in cells.
Space space_at(LiquidStep *step, Vec point, float size);

#endif
