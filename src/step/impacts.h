// The impact stage: resolves a sub-step's impacts in the order of time, each at its true place.
//
// An impact at time t changes a velocity by dv. The body's travel is set back by dv t, so that the
// move at the end of the sub-step, made at the new velocity, passes through the point of impact.
#ifndef CAROM_STEP_IMPACTS_H
#define CAROM_STEP_IMPACTS_H

#include "step/stage.h"

void resolve_impacts(World *world, Stage *stage);

#endif
