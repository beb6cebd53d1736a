// Gives the bodies the poses and velocities that a step has found. Nothing that is not finite comes
// back: such a body is stopped and reported.
#ifndef CAROM_MOTION_FINISH_H
#define CAROM_MOTION_FINISH_H

#include "motion/context.h"

void stop_and_report(World *world, int32_t index);
void bodies_finish(World *world, StepContext *context);

#endif
