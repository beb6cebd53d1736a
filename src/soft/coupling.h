// Couples soft bodies with rigid ones, once in each rigid sub-step.
//
// The soft bodies push a copy of each rigid body, which answers together with its neighbourhood.
// From whatever else holds it, it is expected to get what it got in the sub-step before. The rigid
// solver is then given the same impulse.
//
// A soft body has a body in the rigid solver too. That one only follows, unless it has joints.
#ifndef CAROM_SOFT_COUPLING_H
#define CAROM_SOFT_COUPLING_H

#include "soft/scratch.h"

/// The place of a body's mover, which is made if need be, or -1 if memory cannot grow.
int32_t enlist(SoftScratch *scratch, int32_t index);
/// Takes in what the rigid solver did in its last sub-step, which lasted `time`.
void take_rigid_motion(const SoftScratch *scratch, Mover *mover, RigidMotion motion, float time);
/// Once all the movers have taken that in.
void take_back_excess(const SoftScratch *scratch);
/// Hands over what soft bodies do in the sub-step to come.
void give_rigid_impulses(const SoftScratch *scratch);
/// At the end of the step.
void store_partners(SoftScratch *scratch);

#endif
