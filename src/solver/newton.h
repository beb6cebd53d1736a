// What the two methods of the direct solve share.
#ifndef CAROM_SOLVER_NEWTON_H
#define CAROM_SOLVER_NEWTON_H

#include "solver/system.h"

INLINE double absd(double a) { return __builtin_fabs(a); }
INLINE double mind(double a, double b) { return b < a ? b : a; }
INLINE double maxd(double a, double b) { return a < b ? b : a; }
INLINE double clampd(double a, double low, double high) { return mind(maxd(a, low), high); }

INLINE double friction_bound(const Row *rows, const Row *row) {
  const Row *partner = &rows[row->partner];
  return row->limit * maxd(partner->impulse + (row->partners > 1 ? partner[1].impulse : 0.0), 0.0);
}

/// One step of Newton's method, which is exact for the rows' present states and stiffnesses. It
/// leaves the bodies' changes in `steps`. False if memory cannot grow.
bool newton_step(System *system);
/// Solves a started system afresh, by an interior point method. It takes some fifteen steps however
/// many rows have to change their state, and leaves them in the states that it found. False if it
/// did not arrive, and then the velocities and impulses mean nothing.
bool solve_from_within(System *system);

#endif
