// What a joint's impulses come to as forces on its bodies, and how those stand to its ratings. A
// rating bounds the mean over a step, so a joint gives at most its rating times the step's length.
#ifndef CAROM_MOTION_RATINGS_H
#define CAROM_MOTION_RATINGS_H

#include "motion/context.h"

INLINE bool is_breakable(const Joint *joint) {
  return joint->tuning.break_force + joint->tuning.break_torque > 0.0F;
}

/// The time over which a rating gives what the joint may give in this step. In a very short step
/// that would be less than its rounding.
INLINE float rated_time(const StepContext *context) { return context->dt / context->trust; }

/// What those impulses along its axes give the body on one side, with the torque about its anchor.
F4 joint_reaction(const Joint *joint, const JointPose *pose, const JointAxis *axes,
                  const float *impulses, int32_t side);
/// The greatest of the reactions on its two sides, as a share of its ratings.
float rated_load(const Joint *joint, const F4 reactions[2]);
/// The share of those further impulses that it can give in this step, or more than 1 for all.
float share_within_rating(const World *world, const StepContext *context, const Joint *joint,
                          const float *impulses);

#endif
