// Turns the impulses that the joints gave in a step into the forces that the user reads.
#include "mechanisms/mechanisms.h"
#include "motion/present.h"
#include "motion/ratings.h"
#include "state/events.h"

INLINE void keep_reaction(const StepContext *context, Joint *joint, int32_t side, F4 impulse) {
  F4 force = learned(context, motion_of(joint->reaction[side], joint->torque[side]),
                     impulse / context->dt);
  joint->reaction[side] = linear_part(force);
  joint->torque[side] = force[2];
}

// The step's impulses are taken along the axes as they lie now, so that a rod's force lies along
// it.
static NOINLINE void conclude_any(const World *world, const StepContext *context, Joint *joint) {
  const JointKind *kind = joint_kinds[joint->kind];
  JointAxis axes[JOINT_AXES];
  JointPose pose = joint_axes_now(world, context, joint, axes);
  for (int32_t side = 0; side < 2; side++) {
    keep_reaction(context, joint, side, joint_reaction(joint, &pose, axes, joint->impulses, side));
  }
  if (kind->advance) {
    kind->advance(joint, &pose);
  } else {
    joint->angle = finite_or_zero(pose.angle);
  }
}

// The same for a hinge, whose axes do not turn.
INLINE void conclude_hinge(const World *world, const StepContext *context, Joint *joint) {
  const Body *a = &world->bodies.at[joint->body[0]];
  const Body *b = &world->bodies.at[joint->body[1]];
  float turn = context->travel.at[b->slot][2] - context->travel.at[a->slot][2];
  joint->angle += wrap_angle(b->angle - a->angle - joint->rest_angle - joint->angle) +
                  (bounded(turn, CAROM_MAX_SPEED) ? turn : 0.0F);
  keep_reaction(context, joint, 1,
                (F4){joint->impulses[0], joint->impulses[1], joint->impulses[2]});
  joint->reaction[0] = vec(0.0F - joint->reaction[1].x, 0.0F - joint->reaction[1].y);
  joint->torque[0] = 0.0F - joint->torque[1];
}

static NOINLINE void break_if_overloaded(World *world, Mechanisms *mechanisms, int32_t index) {
  const Joint *joint = &world->joints.at[index];
  F4 reactions[2] = {motion_of(joint->reaction[0], joint->torque[0]),
                     motion_of(joint->reaction[1], joint->torque[1])};
  if (!(joint->flags & JOINT_BROKEN) && !(rated_load(joint, reactions) > 1.0F)) {
    return;
  }
  if (PUSH(mechanisms->broken, index)) {
    log_event(world, CAROM_EVENT_BREAK, world->joint_pool.at[index].handle);
  } else {
    world->out_of_memory = true;
  }
}

NOINLINE void conclude_joints(World *world, Mechanisms *mechanisms) {
  const StepContext *context = mechanisms->context;
  trees_store(&mechanisms->trees, world);
  nets_store(world, &mechanisms->nets);
  for (int32_t i = 0; i < mechanisms->joints.count; i++) {
    Joint *joint = &world->joints.at[mechanisms->joints.at[i]];
    if (joint_kinds[joint->kind]->hinge) {
      conclude_hinge(world, context, joint);
    } else {
      conclude_any(world, context, joint);
    }
    if (is_breakable(joint)) {
      break_if_overloaded(world, mechanisms, mechanisms->joints.at[i]);
    }
    joint->impulses[0] = joint->impulses[1] = joint->impulses[2] = 0.0F;
    joint->flags &= JOINT_COLOR;
  }
}
