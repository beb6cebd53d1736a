#include "dynamics/reactions.h"

#include "dynamics/motion.h"
#include "state/events.h"

// The step's impulses are taken along the axes as they lie now, so that a rod's force lies along
// it.
static NOINLINE void store_reaction(const World *world, const StepContext *context, Joint *joint) {
  const JointKind *kind = joint_kinds[joint->kind];
  JointAxis axes[JOINT_AXES];
  JointPose pose = joint_axes_now(world, context, joint, axes);
  for (int32_t side = 0; side < 2; side++) {
    F4 force = splat(0.0F);
    for (int32_t axis = 0; axis < kind->axes; axis++) {
      force += axes[axis].jacobian[side] * (joint->impulses[axis] / context->dt);
    }
    force[2] -= cross(pose.arm[side], linear_part(force));
    force = learned(context, motion_of(joint->reaction[side], joint->torque[side]), force);
    joint->reaction[side] = linear_part(force);
    joint->torque[side] = force[2];
  }
  if (kind->advance) {
    kind->advance(joint, &pose);
  } else {
    joint->angle = finite_or_zero(pose.angle);
  }
}

INLINE bool is_overloaded(const Joint *joint) {
  float force = joint->tuning.break_force;
  float torque = joint->tuning.break_torque;
  // The world's end has no anchor of its own to take a torque about.
  return (force > 0.0F && maxf(length(joint->reaction[0]), length(joint->reaction[1])) > force) ||
         (torque > 0.0F &&
          maxf(joint->body[0] ? absf(joint->torque[0]) : 0.0F, absf(joint->torque[1])) > torque);
}

void break_if_overloaded(World *world, StepContext *context, int32_t index) {
  if (!is_overloaded(&world->joints.at[index])) {
    return;
  }
  if (PUSH(context->broken, index)) {
    log_event(world, CAROM_EVENT_BREAK, world->joint_pool.at[index].handle);
  } else {
    world->out_of_memory = true;
  }
}

void conclude_joint(World *world, StepContext *context, int32_t index) {
  Joint *joint = &world->joints.at[index];
  if (joint_kinds[joint->kind]->hinge) {
    float turn = context->travel.at[world->bodies.at[joint->body[1]].slot][2] -
                 context->travel.at[world->bodies.at[joint->body[0]].slot][2];
    joint->angle = joint_angle(world, joint) + (bounded(turn, CAROM_MAX_SPEED) ? turn : 0.0F);
    conclude_hinge(world, context, index, splat(0.0F));
    return;
  }
  store_reaction(world, context, joint);
  joint->impulses[0] = joint->impulses[1] = joint->impulses[2] = 0.0F;
  break_if_overloaded(world, context, index);
}
