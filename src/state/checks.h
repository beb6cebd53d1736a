// The range of each value that a user gives. The exported functions and the validator share them.
#ifndef CAROM_STATE_CHECKS_H
#define CAROM_STATE_CHECKS_H

#include "base/vec.h"

// Both sides of a pulley's rope, however far apart its ends and whatever its ratio.
#define MAX_ROPE_LENGTH (8.0F * CAROM_MAX_COORDINATE * CAROM_MAX_FACTOR)

INLINE bool is_place(Vec point) { return vec_bounded(point, CAROM_MAX_COORDINATE); }
INLINE bool is_factor(float value) { return within(value, 0.0F, CAROM_MAX_FACTOR); }

bool is_world_def(const CaromWorldDef *def);
bool is_body_def(const CaromBodyDef *def);
bool is_surface(const CaromSurface *surface);
bool is_joint_tuning(int32_t kind, const CaromJointTuning *tuning);
/// Leaves the two handles unchecked.
bool is_joint_def(const CaromJointDef *def);

#endif
