// Impacts that happen at one instant: the collision law, with spin and friction.
//
// An isolated impact without friction follows the law exactly. Otherwise momentum is kept and
// energy does not grow.
#ifndef CAROM_SOLVER_IMPACT_H
#define CAROM_SOLVER_IMPACT_H

#include "base/lanes.h"

typedef struct {
  F4 velocity; // (x, y, angular, 0)
  F4 response; // (1/m, 1/m, 1/I, 0)
} ImpactBody;

/// One direction at one point.
typedef struct {
  F4 jacobian[2]; // its velocity is jacobian[1] . Vb - jacobian[0] . Va
  float response; // the change in its velocity for a unit impulse
  float before, goal;
  float impulse;
  float swept_from; // the impulse before the last sweep
  float heading;    // the way that it has been going
} ImpactRow;

typedef struct {
  int32_t body[2];
  Vec normal;
  int32_t count;
  Vec arms[2][2]; // from each body's centre to each point: [point][side]
  float restitution, friction, surface_speed;
  // Results.
  ImpactRow rows[2], sliding;
} Impact;

/// Changes the bodies' velocities, and leaves each point's vn and j in its row. Returns the
/// number of sweeps that it made over them.
int32_t solve_impacts(ImpactBody *bodies, Impact *impacts, int32_t count);

#endif
