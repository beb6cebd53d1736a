#include "motion/finish.h"

#include "base/trig.h"
#include "motion/bodies.h"
#include "state/events.h"
#include "state/proxies.h"

// Slack shrinks by this share of a body's size in a step, so that a box that has become too roomy
// is found out.
#define SLACK_DECAY 0.004F
// Bodies end a step in short passes, each over this many, which stay in the nearest cache.
#define FINISHED_TOGETHER 64
// One that goes fewer sizes than this in a step lies still.
#define LYING_TRAVEL 1e-6F
// A body that goes this many sizes in a step may be in a crash.
#define CRASH_TRAVEL 0.1F
// A body is still below this speed over the root of its size, as twins under one gravity have their
// speeds. Friction would soon stop it.
#define GRIPPED_SPEED 0.08F
// One that is not wedged is not at rest if it gains speed faster: a slope of a hundredth of a
// degree.
#define RESTING_ACCELERATION 2e-3F

INLINE F4 pose_of(const Body *body) { return motion_of(body->frame.position, body->angle); }

NOINLINE void stop_and_report(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  body->velocity = body->force = body->carry = splat(0.0F);
  body->flags &= ~(uint32_t)(BODY_STEERED | BODY_FORCED);
  log_event(world, CAROM_EVENT_OVERFLOW, body_handle(world, index));
}

INLINE void count_still_time(StepContext *context, int32_t slot, Body *body, float size,
                             F4 change) {
  SolverBody *solver = &context->bodies.at[slot];
  float radius = body->max_extent + size;
  F4 motion = max4(abs4(body->velocity), abs4(context->travel.at[slot]) / context->dt);
  float speed = furthest_move(motion, radius);
  float limit = solver->flags & SOLVER_KINEMATIC ? 0.0F : GRIPPED_SPEED * GRIPPED_SPEED * size;
  if (speed * speed > limit) {
    body->still_time = 0.0F;
    return;
  }
  body->still_time = minf(body->still_time + context->dt, 1e3F);
  if (furthest_move(change, radius) > RESTING_ACCELERATION * context->dt) {
    solver->flags |= SOLVER_ACCELERATING;
  }
}

// Adds the travel with Kahan's compensation, so that slow motion far from the origin is not lost.
INLINE void finish_pose(World *world, StepContext *context, int32_t slot, Body *body, float size) {
  F4 old = pose_of(body);
  F4 travel = context->travel.at[slot] + body->carry;
  F4 pose = old + travel;
  F4 velocity = context->velocity.at[slot];
  F4 most = {CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE, CAROM_MAX_SPEED, 0.0F};
  if (!all_lanes((abs4(pose) <= most) & (abs4(velocity) <= CAROM_MAX_SPEED))) {
    stop_and_report(world, world->awake.at[slot]);
    context->travel.at[slot] = splat(0.0F);
    return;
  }
  F4 change = velocity - body->velocity;
  Drive free = drive_over(world, body, context->dt);
  body->reaction = finite_or_zero4((velocity - (body->velocity * free.damping + free.kick)) *
                                   (F4){body->mass, body->mass, body->inertia} / context->dt);
  body->push = splat(0.0F);
  const VerletBody *verlet = verlet_body(context, slot);
  body->acceleration = verlet ? learned(context, body->acceleration,
                                        (velocity - verlet->earlier) * (2.0F * context->inverse_h))
                              : splat(0.0F);
  body->carry = finite_or_zero4(travel - (pose - old));
  body->velocity = keep(abs4(velocity) > 1e-15F, velocity);
  if (body->flags & BODY_STEERED) {
    pose = body->target;
    body->velocity = body->carry = splat(0.0F);
  }
  if (world->header.def.sleep) {
    count_still_time(context, slot, body, size, change);
  }
  body->frame.position = linear_part(pose);
  body->angle = wrap_angle(pose[2]);
}

// A body with two neighbours is in a crowd, and stays so for some steps after. One that flies fast,
// clear of any crowd, must have them for three steps on end, which a crash between a few does not
// last.
INLINE uint32_t crowding_after(uint32_t solver_flags, const Body *body, bool fast) {
  uint32_t count = body->flags & BODY_CROWDING;
  if (solver_flags < 2 * SOLVER_NEIGHBOUR) {
    return count > BODY_CROWDED ? count - BODY_CROWDING_UNIT : 0U;
  }
  bool crashes = count + BODY_CROWDING_UNIT < BODY_CROWDED &&
                 !(solver_flags & (SOLVER_BY_CROWD | SOLVER_JOINTED)) && fast;
  return crashes ? count + BODY_CROWDING_UNIT : BODY_CROWDING;
}

// `moved` is how far it has gone in this step.
INLINE void remember_step(const StepContext *context, int32_t slot, Body *body, float size,
                          float moved) {
  uint32_t step = context->bodies.at[slot].flags;
  bool forced = any_lane(body->force != 0.0F);
  bool tumbling = (step & SOLVER_DEFLECTED) ||
                  (((body->flags & BODY_TUMBLING) != 0) & (moved >= LYING_TRAVEL * size));
  body->flags =
      (body->flags & ~(uint32_t)(BODY_STEERED | BODY_HISTORY | BODY_CROWDING | BODY_TUMBLING)) |
      crowding_after(step, body, moved > CRASH_TRAVEL * size) | (tumbling ? BODY_TUMBLING : 0U) |
      (was_pushed(context, slot) ? BODY_HELD : 0U) |
      (step >= 3 * SOLVER_NEIGHBOUR ? BODY_BURIED : 0U) |
      (step & SOLVER_DIRECT ? BODY_DIRECT : 0U) | (forced ? BODY_FORCED : 0U);
  if (forced) {
    body->last_force = body->force;
    body->force = splat(0.0F);
  }
}

// Slack is that of a box's nearest side, and so is soon used up by a body that moves. For a ball
// the true test is as cheap. A slow one goes the long way, which also finds a box too roomy.
INLINE bool is_ball_in_its_box(const World *world, const StepContext *context, int32_t slot,
                               Body *body) {
  Vec travel = scale(linear_part(body->velocity), context->dt);
  if (body->max_extent > 0.0F || !body->pieces || (body->flags & BODY_COMPOUND) ||
      rough_length(travel) < PROXY_MARGIN * body->min_extent) {
    return false;
  }
  float reach = (1.0F + SPECULATIVE_MARGIN) * body->min_extent + context->bodies.at[slot].sweep[3];
  body->slack = 0.0F;
  return box_contains(world->proxies.at[body->pieces].box,
                      box_grow(box_sweep(box_at(body->frame.position), travel), reach));
}

// Returns whether it may leave its proxies in the next step.
INLINE bool finish_body(World *world, StepContext *context, int32_t slot, Body *body) {
  float size = body_size(body);
  finish_pose(world, context, slot, body, size);
  float moved = furthest_move(context->travel.at[slot], body->max_extent);
  remember_step(context, slot, body, size, moved);
  body->slack -= moved + SLACK_DECAY * size;
  return body->slack < furthest_move(body->velocity, body->max_extent) * context->dt;
}

NOINLINE void bodies_finish(World *world, StepContext *context) {
  for (int32_t first = 1; first < context->bodies.count; first += FINISHED_TOGETHER) {
    int32_t count = mini(FINISHED_TOGETHER, context->bodies.count - first);
    F4 angles[FINISHED_TOGETHER / LANES];
    Vec4 rotations[FINISHED_TOGETHER / LANES];
    angles[(count - 1) / LANES] = splat(0.0F);
    int32_t loose[FINISHED_TOGETHER];
    int32_t loose_count = 0;
    for (int32_t i = 0; i < count; i++) {
      Body *body = body_in_slot(world, first + i);
      loose[loose_count] = first + i;
      loose_count += finish_body(world, context, first + i, body) ? 1 : 0;
      ((float *)angles)[i] = body->angle;
    }
    for (int32_t i = 0; i * LANES < count; i++) {
      rotations[i] = rotation4(angles[i]);
    }
    for (int32_t i = 0; i < count; i++) {
      int32_t index = world->awake.at[first + i];
      Body *body = &world->bodies.at[index];
      body->frame.rotation = lane_vec(&rotations[i >> 2], i & 3);
      Pose *pose = &world->poses.at[index];
      *pose = (Pose){motion_of(body_origin(body).position, body->angle), pose->now};
    }
    for (int32_t i = 0; i < loose_count; i++) {
      Body *body = body_in_slot(world, loose[i]);
      if (!is_ball_in_its_box(world, context, loose[i], body)) {
        proxies_fit(world, body);
      }
    }
  }
}
