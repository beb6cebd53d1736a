// The narrow phase: decides, for each active contact, who deals with it in this step.
//
// - Too far apart to meet: nobody.
// - Resting, or about to in a pile: a lane of the solver.
// - Bouncy, fast, glancing or in free flight: the impact stage, which finds the true time.
#ifndef CAROM_STEP_NARROW_H
#define CAROM_STEP_NARROW_H

#include "step/stage.h"

/// Goes through the active contacts that have no role yet. It may wake bodies.
void assign_contacts(World *world, Stage *stage);

#endif
