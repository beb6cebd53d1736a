// A system's rows are straight lines, and the constraints are curved. These solves make up for
// that: by correcting the goals from where a trial move ends, and by geometric stiffness.
#ifndef CAROM_DIRECT_CURVATURE_H
#define CAROM_DIRECT_CURVATURE_H

#include "direct/islands.h"

/// Solves the assembled system so that its rows hold their values after a sub-step's move.
void solve_curved(const World *world, Direct *direct, DirectIsland *island);
/// Solves it with its goals as they are. `time` turns an impulse's stiffness into a mass.
void solve_steadied(Direct *direct, Assembly *assembly, float time);

/// The speed that covers a position's rounding in a sub-step.
INLINE float rounding_speed(const StepContext *context, const System *system) {
  return (4e-7F * system->span + 6e-8F * system->reach) * context->inverse_h;
}

#endif
