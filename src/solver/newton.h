// What the two methods of the direct solve share.
#ifndef CAROM_SOLVER_NEWTON_H
#define CAROM_SOLVER_NEWTON_H

#include "solver/system.h"

INLINE double friction_bound(const Row *rows, const Row *row) {
  const Row *partner = &rows[row->partner];
  return row->limit * maxd(partner->impulse + (row->partners > 1 ? partner[1].impulse : 0.0), 0.0);
}

/// One step of Newton's method, which is exact for the rows' present states and stiffnesses. It
/// leaves the bodies' changes in the pivots' values.
void take_newton_step(System *system);
/// Solves a started system afresh, by an interior point method. It takes some fifteen steps however
/// many rows have to change their state, and leaves them in the states that it found. False if it
/// did not arrive, and then the velocities and impulses mean nothing.
bool solve_from_within(System *system);

#endif
