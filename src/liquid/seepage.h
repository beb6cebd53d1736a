// Liquid seeps into the cracks where a body lies against another, though they are far too narrow
// for a particle. Without its pressure there, a cork on the floor of a full tank would be held
// down.
#ifndef CAROM_LIQUID_SEEPAGE_H
#define CAROM_LIQUID_SEEPAGE_H

#include "liquid/work.h"

/// Finds each stretch of a dynamic body's outline that lies against other solids and has liquid at
/// both ends, and adds it to `walls`, shared between the nodes at those ends. False if memory
/// cannot grow.
bool add_seepage(LiquidStep *step);

#endif
