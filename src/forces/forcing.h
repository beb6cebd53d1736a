// The force fields' part in a step. Each sub-step finds their forces where the bodies will be half
// way through it, and holds them. That is the leapfrog method, so an orbit keeps its energy, and a
// free path within a sub-step is still the parabola that impacts are predicted on.
//
// From forcing_begin to forcing_end, a body's `force` includes the fields', so that all the rest of
// the step sees them. A world that has no fields calls only forcing_end, which does nothing.
#ifndef CAROM_FORCES_FORCING_H
#define CAROM_FORCES_FORCING_H

#include "forces/mutual.h"
#include "forces/push.h"
#include "motion/context.h"

typedef struct {
  F4 given;     // the user's force
  Push push;    // the last that was found
  float radius; // body_radius
  bool taken;   // `given` is set
  bool reached; // by some field, in this step
  bool varies;  // its forces are found anew in each sub-step
} ForcedBody;

typedef struct {
  TABLE(ForcedBody) bodies; // by slot; a body that wakes in mid-step feels nothing until the next
  PullTable pulls;          // by index, since sleepers are pulled too; empty with no mutual field
  Members members;
  FieldTree tree;
} Forcing;

void forcing_free(Forcing *forcing);
uint64_t forcing_bytes(const Forcing *forcing);

/// Wakes the sleepers whose pull has changed, gives the bodies their first forces, and makes their
/// proxies hold. False if memory cannot grow.
bool forcing_begin(World *world, Forcing *forcing, const StepContext *context);
/// Lists the free bodies whose forces may take them off their planned paths.
bool forcing_watch(World *world, Forcing *forcing, const StepContext *context, IndexTable *driven);
/// Before each sub-step.
void forcing_drive(World *world, Forcing *forcing, StepContext *context);
/// After the move, and before the second half of the forces.
void forcing_correct(const World *world, const Forcing *forcing, StepContext *context);
/// Gives the bodies their own forces back. It also follows a step that was given up.
void forcing_end(World *world, Forcing *forcing, StepContext *context);

#endif
