// Steps an island with the direct solve, by Hans Andersen's RATTLE. Each sub-step applies half the
// forces, then the impulses at which the constraints hold after the move, moves, applies the other
// half, and then the impulses at which the velocities agree with the constraints. That keeps
// energy. Errors that are there already are projected away at the end, which adds no speed.
#ifndef CAROM_DIRECT_DIRECT_H
#define CAROM_DIRECT_DIRECT_H

#include "dynamics/context.h"

/// Takes the direct islands' contacts from the sweeps, and has them watched for impacts.
void direct_prepare(World *world, StepContext *context);
/// The first half of a sub-step. It leaves the mean velocities.
void direct_advance(World *world, StepContext *context);
/// The move and the second half. Kinematic bodies have moved already.
void direct_finish(World *world, StepContext *context);
/// After the last sub-step.
void direct_project(World *world, StepContext *context);

#endif
