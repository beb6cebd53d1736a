// The knots of the path joints. Those of one joint stand together in the world's table, with no
// gap between one joint's and the next's.
#ifndef CAROM_STATE_WIRES_H
#define CAROM_STATE_WIRES_H

#include "state/joints.h"

/// Makes a path joint from checked values. Returns its index, or a CaromError.
int32_t path_create(World *world, const CaromJointDef *def, int32_t body);
/// For a path joint that is about to be destroyed.
void forget_knots(World *world, const Joint *joint);

#endif
