// The direct solve of a step. Each sub-step is Hans Andersen's RATTLE: half the forces; impulses
// such that the constraints hold after the move; the move; the other half; impulses such that the
// velocities agree. Each of its two solves is begun before the lanes run, and ended after them.
#ifndef CAROM_DIRECT_DIRECT_H
#define CAROM_DIRECT_DIRECT_H

#include "direct/goals.h"

/// Before the sub-steps.
void direct_prepare(World *world, Direct *direct);
/// For velocities, it first assembles the islands at their new poses.
void direct_begin_solve(World *world, Direct *direct, DirectSolve solve);
/// Keeps the forces. With `again`, it first answers what the lanes have done since.
void direct_end_solve(World *world, Direct *direct, DirectSolve solve, bool again);
/// Just before the move.
void direct_steer(World *world, Direct *direct);
/// After the sub-steps: notes what touches, and undoes errors by moves that give no speed.
void direct_conclude(World *world, Direct *direct);

#endif
