#include "dynamics/joints.h"

#include "dynamics/bodies.h"
#include "dynamics/coloring.h"
#include "dynamics/hinge_lanes.h"
#include "dynamics/reactions.h"
#include "dynamics/swept_joints.h"
#include "state/links.h"
#include "state/sleep.h"

// With fewer joints than this for each awake body, reading the table beats walking their lists.
#define JOINTS_PER_AWAKE_BODY 4

INLINE bool is_driven(const Joint *joint, Body *const bodies[2]) {
  return ((joint->tuning.parts & CAROM_MOTOR) && joint->tuning.speed != 0.0F) ||
         (joint->kind == CAROM_JOINT_MOTOR &&
          (joint->tuning.angular_velocity != 0.0F || !is_zero(joint->tuning.velocity))) ||
         (bodies[0]->type == CAROM_KINEMATIC && any_lane(bodies[0]->velocity != 0.0F)) ||
         (bodies[1]->type == CAROM_KINEMATIC && any_lane(bodies[1]->velocity != 0.0F));
}

// Each of a joint's bodies gains an arm, which counts by its share of their inertia, and for less
// the more `play` it has.
static void count_arms(StepContext *context, const Joint *joint, Body *const bodies[2],
                       float play) {
  for (int32_t side = 0; side < 2; side++) {
    const Body *other = bodies[!side];
    Vec arm = sub(joint->anchor[!side], other->local_center);
    float ratio = (other->inertia + other->mass * dot(arm, arm)) * bodies[side]->inverse_inertia;
    SolverBody *hub = &context->bodies.at[bodies[side]->slot];
    if (other->type == CAROM_DYNAMIC && ratio > 0.0F && hub->arms < HUB_ARMS) {
      float share = (1.0F - 1.0F / (1.0F + ratio)) / (1.0F + play * play);
      hub->arms = (int16_t)(hub->arms + (int32_t)(100.0F * share));
      if (hub->arms >= HUB_ARMS) {
        note_unstable(context, bodies[side]->slot);
      }
    }
  }
}

// For a joint that is more than a plain hinge between dynamic bodies.
static NOINLINE void note_parts(StepContext *context, const Joint *joint, Body *const bodies[2]) {
  bool drives =
      !joint_kinds[joint->kind]->hinge || (joint->tuning.parts & (CAROM_MOTOR | CAROM_SPRING));
  int32_t last_slot = 0;
  for (int32_t side = 0; side < 2; side++) {
    if (bodies[side]->type == CAROM_DYNAMIC) {
      last_slot = maxi(last_slot, bodies[side]->slot);
      bool driven = drives || bodies[!side]->type == CAROM_KINEMATIC;
      context->bodies.at[bodies[side]->slot].flags |= driven ? SOLVER_DRIVEN : 0U;
    }
  }
  const CaromJointTuning *tuning = &joint->tuning;
  if (joint->kind == CAROM_PRISMATIC || (joint->kind == CAROM_WELD && !tuning->parts)) {
    count_arms(context, joint, bodies, 0.0F);
  } else if (joint->kind == CAROM_REVOLUTE && (tuning->parts & CAROM_LIMIT)) {
    count_arms(context, joint, bodies, tuning->max - tuning->min);
  }
  if (is_driven(joint, bodies)) {
    bodies[bodies[1]->type == CAROM_DYNAMIC]->still_time = 0.0F;
  }
  // The sweeps would take speed from a bead in each bend, and from a body at each rebound.
  if (joint->kind == CAROM_PATH || joint->tuning.restitution > 0.0F) {
    context->rebounds |= joint->tuning.restitution > 0.0F;
    note_strain(context, last_slot, CHAIN_STRAIN);
  }
}

INLINE void list_joint(StepContext *context, const Joint *joint, int32_t index, Body *a, Body *b) {
  ActiveJoint active = {
      index,
      {a->type == CAROM_DYNAMIC ? a->slot : 0, b->type == CAROM_DYNAMIC ? b->slot : 0},
      joint_kinds[joint->kind]->hinge};
  for (int32_t side = 0; side < 2; side++) {
    context->bodies.at[active.slot[side]].flags |= active.slot[side] ? SOLVER_JOINTED : 0U;
  }
  if (joint->kind != CAROM_REVOLUTE || joint->tuning.parts || !active.slot[0] || !active.slot[1]) {
    note_parts(context, joint, (Body *[]){a, b});
  }
  context->failed |= !PUSH(context->joints, active);
}

// A joint is listed by its dynamic body, b if both are.
static NOINLINE void visit_end(World *world, StepContext *context, End end) {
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
    list_joint(context, joint, end_owner(end), bodies[0], bodies[1]);
  }
}

static int32_t list_from_table(World *world, StepContext *context) {
  int32_t awake = world->awake.count;
  for (int32_t index = 1; index < world->joints.count; index++) {
    const Joint *joint = &world->joints.at[index];
    Body *a = &world->bodies.at[joint->body[0]];
    Body *b = &world->bodies.at[joint->body[1]];
    bool has_a = is_below(a->slot - 1, awake - 1);
    bool has_b = is_below(b->slot - 1, awake - 1);
    if (has_a && has_b) {
      if (a->type == CAROM_DYNAMIC || b->type == CAROM_DYNAMIC) {
        list_joint(context, joint, index, a, b);
      }
    } else if (has_a || has_b) {
      visit_end(world, context, 2 * index + has_b);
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
  if (!coloring_reserve(graph, context->joints.count)) {
    context->failed = true;
    return;
  }
  for (int32_t i = 0; i < context->joints.count; i++) {
    const ActiveJoint *joint = &context->joints.at[i];
    if (!joint->hinge) {
      add_swept_joint(world, context, joint->index);
      continue;
    }
    APPEND(graph->items, (GraphItem){joint->index, {joint->slot[0], joint->slot[1]}, 0});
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

NOINLINE void store_joints(World *world, StepContext *context) {
  store_hinges(world, context);
  store_swept_joints(world, context);
  for (int32_t i = 0; i < context->joints.count; i++) {
    const ActiveJoint *joint = &context->joints.at[i];
    if (!joint->hinge || is_direct(context, maxi(joint->slot[0], joint->slot[1]))) {
      conclude_joint(world, context, joint->index);
    }
  }
}
