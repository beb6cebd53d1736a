// The solver's loop. Each sub-step is: impacts, forces, a soft push, the move, a rigid relaxation.
#ifndef CAROM_STEP_SUBSTEPS_H
#define CAROM_STEP_SUBSTEPS_H

#include "step/stage.h"

/// Puts the movers and batches in order. False if memory cannot grow.
bool schedule(const World *world, Stage *stage);
void run_substeps(World *world, Stage *stage);

#endif
