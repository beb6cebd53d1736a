// A joint's way into a lane of the solver, and back.
#ifndef CAROM_STEP_JOINTING_H
#define CAROM_STEP_JOINTING_H

#include "step/stage.h"

/// Seats the joints of the awake bodies from slot `first` on, waking what they pull on.
/// Returns the slot at which to go on when more bodies have woken.
int32_t assign_joints(World *world, Stage *stage, int32_t first);
/// Keeps the lanes' forces, and lists and reports the joints that have broken.
void store_joints(World *world, Stage *stage);

#endif
