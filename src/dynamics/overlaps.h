// Undoes the overlaps that are too deep for the sweeps, by moving the bodies. That adds no speed.
#ifndef CAROM_DYNAMICS_OVERLAPS_H
#define CAROM_DYNAMICS_OVERLAPS_H

#include "dynamics/context.h"

void undo_overlaps(World *world, StepContext *context);

#endif
