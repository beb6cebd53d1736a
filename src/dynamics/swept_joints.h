// Sweeps the joints that are not hinges, one constraint at a time. A world seldom has many.
#ifndef CAROM_DYNAMICS_SWEPT_JOINTS_H
#define CAROM_DYNAMICS_SWEPT_JOINTS_H

#include "dynamics/context.h"

void add_swept_joint(const World *world, StepContext *context, int32_t index);
/// Leaves out those that the direct solver has taken, and starts the rest from their last forces.
void prepare_swept_joints(StepContext *context);
/// Before the move it is `pushing`, and undoes errors. After it, it takes that speed back.
void sweep_joints(World *world, StepContext *context, bool pushing);
void store_swept_joints(World *world, const StepContext *context);

/// The length of a joint's smaller dynamic body, or 1 for an angle.
float error_scale(const World *world, const Joint *joint, const JointAxis *axis);
/// How far a lock or a limit is from being met, with the sign of its axis.
INLINE float constraint_error(const JointConstraint *constraint, float value) {
  float error = value - constraint->target;
  if (constraint->part == PART_LOWER || constraint->part == PART_UPPER) {
    return constraint->part == PART_LOWER ? minf(error, 0.0F) : maxf(error, 0.0F);
  }
  return constraint->part == PART_LOCK ? error : 0.0F;
}

#endif
