// The force fields' part in a step. Each sub-step finds their forces where the bodies will be half
// way through it, and holds them. That is the leapfrog method, so an orbit keeps its energy, and a
// free path within a sub-step is still the parabola that impacts are predicted on.
//
// From forcing_begin to forcing_end, a body's `force` includes the fields', so that all the rest of
// the step sees them. A world that has no fields calls only forcing_end, which does nothing.
#ifndef CAROM_FORCES_FORCING_H
#define CAROM_FORCES_FORCING_H

#include "forces/mutual.h"

typedef struct {
  F4 given;      // the user's force
  F4 expected;   // its travel after this sub-step, as the magnetic force assumed it
  Vec pulls[2];  // of the mutual fields that are found once a step, and of the others
  Vec bend;      // the acceleration that it gave
  float turning; // the velocity that each unit of travel turns aside
  bool taken;    // `given` is set
  bool reached;  // by some field
} ForcedBody;

typedef struct {
  TABLE(ForcedBody) bodies; // by index, since sleepers pull too
  Members members;
  int32_t slots; // any later one woke in mid-step, and feels nothing until the next
  bool varies;   // some force changes within a step
  bool attracts; // some mutual field is found in each sub-step
} Forcing;

/// Wakes the sleepers whose pull has changed, gives the bodies their first forces, and makes their
/// proxies hold. False if memory cannot grow.
bool forcing_begin(World *world, Forcing *forcing, const StepContext *context);
/// Lists the free bodies whose forces may take them off their planned paths.
bool forcing_watch(Forcing *forcing, const StepContext *context, IndexTable *driven);
/// Before each sub-step.
void forcing_drive(World *world, Forcing *forcing, StepContext *context);
/// After the sweeps' move, and before the direct islands'.
void forcing_correct(const World *world, const Forcing *forcing, StepContext *context);
/// Gives the bodies their own forces back. It also follows a step that was given up.
void forcing_end(World *world, const Forcing *forcing, StepContext *context);

#endif
