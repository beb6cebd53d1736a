// Takes the joints through a step. A joint is active if it has an awake dynamic body, and then both
// its bodies are awake. Those that the direct solver does not take are swept.
#ifndef CAROM_DYNAMICS_JOINTS_H
#define CAROM_DYNAMICS_JOINTS_H

#include "dynamics/context.h"

/// Lists the joints of the bodies from slot `first` on, and returns the slot to go on from.
int32_t list_joints(World *world, StepContext *context, int32_t first);
/// Readies all of them for the sweeps, and notes the strain that those would leave.
void assign_joints(World *world, StepContext *context);
/// Once the direct islands are chosen: starts the sweeps of the rest.
void prepare_joints(StepContext *context);
void push_joints(World *world, StepContext *context);
void relax_joints(World *world, StepContext *context);
/// Keeps their forces and angles, and lists those that break.
void store_joints(World *world, StepContext *context);

#endif
