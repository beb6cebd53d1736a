// The active set of a tree's limits and motors.
#ifndef CAROM_TREES_ANGLES_H
#define CAROM_TREES_ANGLES_H

#include "trees/tree.h"

/// Sets each hinge up for one of a sub-step's two solves. Returns whether the factor must be
/// renewed.
bool aim_angles_for_move(HingeTree tree, const StepContext *context, float error_rate);
/// Call it before the links have their new spins. The factor must be renewed.
void aim_angles_after_move(HingeTree tree);
/// After a solve, locks or frees the hinges that need it. Returns the lanes in which any did.
I4 review_angles(HingeTree tree, const StepContext *context, I4 active);

/// The part of a hinge's impulse that is its limit's and its motor's.
INLINE F4 rigid_impulse(const TreeAngle *angle, F4 spin) {
  return angle->impulse - (angle->base - angle->drag * spin);
}

INLINE F4 hinge_spin(HingeTree tree, int32_t link) {
  return tree.links[link].velocity.angular - tree.links[tree.links[link].parent].velocity.angular;
}

#endif
