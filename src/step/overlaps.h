// Undoes deep overlaps as the collision law says: along the normal, shared by inverse mass, and
// with no change to any velocity.
#ifndef CAROM_STEP_OVERLAPS_H
#define CAROM_STEP_OVERLAPS_H

#include "step/stage.h"

/// Runs after the last sub-step, and adds to the bodies' travel.
void undo_overlaps(const World *world, Stage *stage);

#endif
