// One round of impacts: those that happen to some bodies at one instant, solved together with the
// joints and resting contacts that they reach. So a body strikes with the mass that its joints and
// its pile give it. Momentum is kept, energy does not grow, and no impulse enters a warm start.
#ifndef CAROM_IMPACTS_ROUND_H
#define CAROM_IMPACTS_ROUND_H

#include "impacts/scratch.h"

/// Plays the impact of that contact at StepContext.now.
void play_round(World *world, Impacts *impacts, int32_t contact);
/// The same for an assembly that has been begun with a joint's row. It ends the assembly.
void play_joint_round(World *world, Impacts *impacts);
/// Gives a pair that may have no more impacts a constraint in place of its next.
void leave_to_constraint(World *world, Impacts *impacts, int32_t index);

#endif
