// A light body that is pinned to a heavy one, or pressed against it, answers a push as the two
// together would, until the contact between them lets go. So the copy of a rigid body that soft
// bodies push is solved together with its neighbourhood: the nearest bodies that joints and
// contacts connect it to.
//
// The soft bodies' iteration uses the linear response of the rows that are active. After each pass
// the neighbourhood is solved in full, which may change those.
#ifndef CAROM_SOFT_NEIGHBOURHOOD_H
#define CAROM_SOFT_NEIGHBOURHOOD_H

#include "soft/scratch.h"

/// In each sub-step, once the soft bodies have their contacts.
void gather_neighbourhoods(SoftScratch *scratch);
/// Gives an (x, y, angular) impulse to a rigid body's copy.
void push_copy(const SoftScratch *scratch, Mover *mover, F4 impulse);
/// The same for any mover.
INLINE void push_whole(const SoftScratch *scratch, Mover *mover, F4 impulse) {
  if (mover->model) {
    mover->change += mover->response * impulse;
  } else if (can_move(mover)) {
    push_copy(scratch, mover, impulse);
  }
}
/// Solves those that have been pushed since, and corrects their members' `change`. A member that
/// this disturbs is visited in the next iteration. Returns whether there is one.
bool solve_neighbourhoods(SoftScratch *scratch);

#endif
