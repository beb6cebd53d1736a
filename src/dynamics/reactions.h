// Turns the impulses that a joint gave in a step into the forces that the user reads.
#ifndef CAROM_DYNAMICS_REACTIONS_H
#define CAROM_DYNAMICS_REACTIONS_H

#include "dynamics/context.h"

/// Once for each active joint, before the bodies have their new poses. Lists it if it breaks.
void conclude_joint(World *world, StepContext *context, int32_t index);
void break_if_overloaded(World *world, StepContext *context, int32_t index);

/// The same for a hinge, whose axes do not turn, but for its angle. `impulse` is its lane's.
INLINE void conclude_hinge(World *world, StepContext *context, int32_t index, F4 impulse) {
  Joint *joint = &world->joints.at[index];
  impulse += (F4){joint->impulses[0], joint->impulses[1], joint->impulses[2], 0.0F};
  joint->impulses[0] = joint->impulses[1] = joint->impulses[2] = 0.0F;
  F4 force =
      learned(context, motion_of(joint->reaction[1], joint->torque[1]), impulse / context->dt);
  joint->reaction[0] = linear_part(0.0F - force);
  joint->reaction[1] = linear_part(force);
  joint->torque[0] = 0.0F - force[2];
  joint->torque[1] = force[2];
  if (joint->tuning.break_force + joint->tuning.break_torque > 0.0F) {
    break_if_overloaded(world, context, index);
  }
}

#endif
