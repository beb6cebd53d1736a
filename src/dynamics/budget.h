// Decides where a step spends more than the sweeps cost. Work is counted, never timed, so results
// do not depend on the machine. Its unit is about what one constraint's sweeps cost in a step.
//
// Islands get the direct solve for a whole step. Impacts draw on what has been saved, since they
// come in bursts.
#ifndef CAROM_DYNAMICS_BUDGET_H
#define CAROM_DYNAMICS_BUDGET_H

#include "dynamics/context.h"

/// What an impact costs at the least, and about how much more for each body that it reaches.
#define IMPACT_WORK 20.0F
#define REACHED_BODY_WORK 60.0F

void budget_begin(const World *world, StepContext *context);
/// Sets credit aside for one more impact, if there is any.
INLINE bool promise_impact(StepContext *context) {
  context->promised += IMPACT_WORK;
  return context->promised <= context->credit;
}
/// Gives the direct solve to the islands that need it and that the budget affords, and lists the
/// bodies that are left to the sweeps.
void choose_direct_islands(World *world, StepContext *context);
void budget_end(World *world, const StepContext *context);

#endif
