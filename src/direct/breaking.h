// Keeps the joints of a solved assembly from giving more than their ratings.
#ifndef CAROM_DIRECT_BREAKING_H
#define CAROM_DIRECT_BREAKING_H

#include "direct/assembly.h"

/// Breaks the joint that would give way first, if any would, and fixes its rows at the impulses
/// that it had left to give. Returns whether it did, and the system must be solved again.
bool break_weakest_joint(World *world, const StepContext *context, Assembly *assembly);

#endif
