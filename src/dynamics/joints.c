#include "dynamics/joints.h"

#include "dynamics/bodies.h"
#include "dynamics/coloring.h"
#include "dynamics/hinge_lanes.h"
#include "dynamics/motion.h"
#include "dynamics/swept_joints.h"
#include "state/events.h"
#include "state/links.h"
#include "state/sleep.h"

// With fewer joints than this for each awake body, reading the table beats walking their lists.
#define JOINTS_PER_AWAKE_BODY 4

INLINE bool is_driven(const Joint *joint, Body *const bodies[2]) {
  return ((joint->tuning.parts & CAROM_MOTOR) && joint->tuning.speed != 0.0F) ||
         (joint->kind == CAROM_JOINT_MOTOR &&
          (joint->tuning.speed != 0.0F || !is_zero(joint->tuning.target))) ||
         (bodies[0]->type == CAROM_KINEMATIC && any_lane(bodies[0]->velocity != 0.0F)) ||
         (bodies[1]->type == CAROM_KINEMATIC && any_lane(bodies[1]->velocity != 0.0F));
}

// A joint is listed by its dynamic body, b if both are.
INLINE void visit_end(World *world, StepContext *context, End end) {
  const Joint *joint = &world->joints.at[end_owner(end)];
  Body *bodies[2] = {&world->bodies.at[joint->body[0]], &world->bodies.at[joint->body[1]]};
  const Body *other = bodies[!end_side(end)];
  if (other->flags & BODY_DISABLED) {
    return;
  }
  if (!other->slot && other->type == CAROM_DYNAMIC) {
    wake(world, joint->body[!end_side(end)]);
    bodies_admit(world, context);
  }
  int32_t lister = bodies[1]->type == CAROM_DYNAMIC;
  if (end_side(end) == lister && bodies[lister]->type == CAROM_DYNAMIC) {
    bodies[lister]->still_time = is_driven(joint, bodies) ? 0.0F : bodies[lister]->still_time;
    context->failed |= !PUSH(context->joints, end_owner(end));
  }
}

static int32_t list_from_table(World *world, StepContext *context) {
  int32_t awake = world->awake.count;
  for (int32_t index = 1; index < world->joints.count; index++) {
    const Joint *joint = &world->joints.at[index];
    const Body *a = &world->bodies.at[joint->body[0]];
    const Body *b = &world->bodies.at[joint->body[1]];
    bool has_a = a->slot > 0 && a->slot < awake;
    bool has_b = b->slot > 0 && b->slot < awake;
    // With both awake, the end that does not list it has nothing to do.
    bool by_b = has_b && (!has_a || b->type == CAROM_DYNAMIC);
    if (has_a || has_b) {
      visit_end(world, context, 2 * index + by_b);
    }
  }
  return awake;
}

NOINLINE int32_t list_joints(World *world, StepContext *context, int32_t first) {
  if (first == 1 && world->joints.count < JOINTS_PER_AWAKE_BODY * world->awake.count) {
    first = list_from_table(world, context);
  }
  for (int32_t slot = first; world->header.joint_count > 0 && slot < world->awake.count; slot++) {
    EACH_JOINT(end, world, body_in_slot(world, slot)) { visit_end(world, context, end); }
  }
  return world->awake.count;
}

NOINLINE void assign_joints(World *world, StepContext *context) {
  Graph *graph = &context->graph;
  context->rebounds = false;
  if (!coloring_reserve(graph, context->joints.count)) {
    context->failed = true;
    return;
  }
  for (int32_t i = 0; i < context->joints.count; i++) {
    GraphItem item = {.index = context->joints.at[i]};
    const Joint *joint = &world->joints.at[item.index];
    for (int32_t side = 0; side < 2; side++) {
      const Body *body = &world->bodies.at[joint->body[side]];
      item.slot[side] = body->type == CAROM_DYNAMIC ? body->slot : 0;
      context->bodies.at[item.slot[side]].flags |= item.slot[side] ? SOLVER_JOINTED : 0U;
    }
    // The sweeps would take speed from a bead in each bend, and from a body at each rebound.
    if (joint->kind == CAROM_PATH || joint->extras.restitution > 0.0F) {
      context->rebounds |= joint->extras.restitution > 0.0F;
      note_strain(context, maxi(item.slot[0], item.slot[1]), CHAIN_STRAIN);
    }
    if (!joint_kinds[joint->kind]->hinge) {
      add_swept_joint(world, context, item.index);
      continue;
    }
    APPEND(graph->items, item);
    if (graph->items.count == COLORING_WINDOW) {
      color_items(world, context, build_hinge_batch);
    }
  }
  color_items(world, context, build_hinge_batch);
}

INLINE Hinges hinges_of(const StepContext *context) {
  const Graph *graph = &context->graph;
  return (Hinges){graph->hinges.at, graph->angles.at, graph->hinges.count};
}

void prepare_joints(StepContext *context) {
  Motions motions = context_motions(context);
  finish_hinge_batches(context);
  hinges_prepare(hinges_of(context), &motions);
  prepare_swept_joints(context);
}

void push_joints(World *world, StepContext *context) {
  Motions motions = context_motions(context);
  sweep_joints(world, context, true);
  hinges_push(hinges_of(context), &motions, &context->params);
}

void relax_joints(World *world, StepContext *context) {
  Motions motions = context_motions(context);
  sweep_joints(world, context, false);
  hinges_relax(hinges_of(context), &motions, &context->params);
}

// The step's impulses are taken along the axes as they lie now, so that a rod's force lies along
// it.
static void store_reaction(const World *world, const StepContext *context, Joint *joint) {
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

// The same for a hinge, whose axes do not turn.
INLINE void store_hinge_reaction(const World *world, const StepContext *context, Joint *joint) {
  F4 force = (F4){joint->impulses[0], joint->impulses[1], joint->impulses[2], 0.0F} / context->dt;
  force = learned(context, motion_of(joint->reaction[1], joint->torque[1]), force);
  joint->reaction[0] = linear_part(0.0F - force);
  joint->reaction[1] = linear_part(force);
  joint->torque[0] = 0.0F - force[2];
  joint->torque[1] = force[2];
  float turn = context->travel.at[world->bodies.at[joint->body[1]].slot][2] -
               context->travel.at[world->bodies.at[joint->body[0]].slot][2];
  joint->angle = joint_angle(world, joint) + (bounded(turn, CAROM_MAX_SPEED) ? turn : 0.0F);
}

INLINE bool is_overloaded(const Joint *joint) {
  float force = joint->tuning.break_force;
  float torque = joint->extras.break_torque;
  // The world's end has no anchor of its own to take a torque about.
  return (force > 0.0F && maxf(length(joint->reaction[0]), length(joint->reaction[1])) > force) ||
         (torque > 0.0F &&
          maxf(joint->body[0] ? absf(joint->torque[0]) : 0.0F, absf(joint->torque[1])) > torque);
}

NOINLINE void store_joints(World *world, StepContext *context) {
  store_hinges(world, context);
  store_swept_joints(world, context);
  for (int32_t i = 0; i < context->joints.count; i++) {
    int32_t index = context->joints.at[i];
    Joint *joint = &world->joints.at[index];
    if (joint_kinds[joint->kind]->hinge) {
      store_hinge_reaction(world, context, joint);
    } else {
      store_reaction(world, context, joint);
    }
    joint->impulses[0] = joint->impulses[1] = joint->impulses[2] = 0.0F;
    if (is_overloaded(joint)) {
      if (PUSH(context->broken, index)) {
        log_event(world, CAROM_EVENT_BREAK, world->joint_pool.at[index].handle);
      } else {
        world->out_of_memory = true;
      }
    }
  }
}
