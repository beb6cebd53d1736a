// Traces a liquid's surface, for drawing. Nothing here affects motion.
#ifndef CAROM_LIQUID_SURFACE_H
#define CAROM_LIQUID_SURFACE_H

#include "state/world.h"

/// Appends closed loops to `results`, each as its number of points and then their x and y times
/// `unit`. The liquid is to their left. Returns how many, or a CaromError.
int32_t trace_surface(World *world, int32_t liquid, float blend, Vec unit);

#endif
