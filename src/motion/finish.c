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

INLINE F4 pose_of(const Body *body) {
  return keep((I4){-1, -1, -1, 0},
              SHUFFLE(*(const F4 *)&body->frame, *(const F4 *)&body->slot, 0, 1, 5, 5));
}

NOINLINE void stop_and_report(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  body->velocity = body->force = body->carry = splat(0.0F);
  body->flags &= ~(uint32_t)(BODY_STEERED | BODY_FORCED);
  log_event(world, CAROM_EVENT_OVERFLOW, body_handle(world, index));
}

// An awake body, and what the step has made of it.
typedef struct {
  Body *body;
  SolverBody *solver;
  F4 travel, velocity;
  const Drive *drive;
  float size;
  bool supported; // a lane pushed on it in the last sub-step
} Outcome;

// What is the same for every body.
typedef struct {
  float dt, inverse_dt;
  int32_t substeps;
  bool sleep;
} Clock;

INLINE void count_still_time(const Outcome *outcome, Clock clock, F4 change) {
  Body *body = outcome->body;
  float radius = body->max_extent + outcome->size;
  float speed =
      furthest_move(max4(abs4(body->velocity), abs4(outcome->travel) * clock.inverse_dt), radius);
  float limit = outcome->solver->flags & SOLVER_KINEMATIC
                    ? 0.0F
                    : GRIPPED_SPEED * GRIPPED_SPEED * outcome->size;
  if (speed * speed > limit) {
    body->still_time = 0.0F;
    return;
  }
  body->still_time = minf(body->still_time + clock.dt, 1e3F);
  outcome->solver->flags |=
      SOLVER_ACCELERATING * (furthest_move(change, radius) > RESTING_ACCELERATION * clock.dt);
}

// What its forces alone would have added to a velocity in this step.
INLINE F4 free_gain(const Drive *drive, F4 velocity, Clock clock) {
  if (all_lanes(drive->damping == 1.0F)) {
    return drive->kick * (float)clock.substeps;
  }
  F4 gain = splat(0.0F);
  for (int32_t i = 0; i < clock.substeps; i++) {
    gain += drive_change(drive, velocity + gain);
  }
  return gain;
}

// Adds the travel with Kahan's compensation, so that slow motion far from the origin is not lost.
// False if the body would leave the range of the numbers.
INLINE bool finish_pose(const StepContext *context, const Outcome *outcome, Clock clock) {
  Body *body = outcome->body;
  F4 old = pose_of(body);
  F4 travel = outcome->travel + body->carry;
  F4 pose = old + travel;
  F4 velocity = outcome->velocity;
  if (!all_lanes((abs4(pose) <= CAROM_MAX_COORDINATE) & (abs4(velocity) <= CAROM_MAX_SPEED))) {
    return false;
  }
  F4 change = velocity - body->velocity;
  F4 gain = free_gain(outcome->drive, body->velocity, clock);
  F4 masses = *(const F4 *)&body->angular_damping;
  body->reaction =
      finite_or_zero4((change - gain) * (SHUFFLE(masses, masses, 2, 2, 3, 3) * clock.inverse_dt));
  body->push = splat(0.0F);
  int32_t verlet = outcome->solver->verlet;
  body->acceleration = verlet ? learned(context, body->acceleration,
                                        (velocity - context->verlet.at[verlet - 1].earlier) *
                                            (2.0F * context->inverse_h))
                              : splat(0.0F);
  body->carry = flush_to_zero(travel - (pose - old));
  body->velocity = keep(abs4(velocity) > 1e-15F, velocity);
  if (body->flags & BODY_STEERED) {
    pose = body->target;
    body->velocity = body->carry = splat(0.0F);
  }
  if (clock.sleep) {
    count_still_time(outcome, clock, change);
  }
  body->frame.position = linear_part(pose);
  body->angle = wrap_angle(pose[2]);
  return true;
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
INLINE void remember_step(const Outcome *outcome, float moved) {
  Body *body = outcome->body;
  float size = outcome->size;
  uint32_t step = outcome->solver->flags;
  bool held = outcome->supported | ((step & (SOLVER_PUSHED | SOLVER_JOINTED)) != 0);
  bool forced = any_lane(body->force != 0.0F);
  bool tumbling =
      (step / SOLVER_DEFLECTED | (body->flags / BODY_TUMBLING & (moved >= LYING_TRAVEL * size))) &
      1;
  body->flags =
      (body->flags & ~(uint32_t)(BODY_STEERED | BODY_HISTORY | BODY_CROWDING | BODY_TUMBLING)) |
      crowding_after(step, body, moved > CRASH_TRAVEL * size) | BODY_TUMBLING * tumbling |
      BODY_HELD * held | BODY_BURIED * (step >= 3 * SOLVER_NEIGHBOUR) |
      (step & SOLVER_DIRECT ? BODY_DIRECT : 0U);
  if (forced) {
    body->flags |= BODY_FORCED;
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
INLINE bool finish_body(World *world, StepContext *context, int32_t slot, Body *body, Clock clock) {
  Outcome outcome = {body,
                     &context->bodies.at[slot],
                     context->travel.at[slot],
                     context->velocity.at[slot],
                     &context->drives.at[slot],
                     body_size(body),
                     !is_unsupported(context, slot)};
  if (!finish_pose(context, &outcome, clock)) {
    stop_and_report(world, world->awake.at[slot]);
    outcome.travel = context->travel.at[slot] = splat(0.0F);
  }
  float moved = furthest_move(outcome.travel, body->max_extent);
  remember_step(&outcome, moved);
  body->slack -= moved + SLACK_DECAY * outcome.size;
  return body->slack < furthest_move(body->velocity, body->max_extent) * clock.dt;
}

NOINLINE void bodies_finish(World *world, StepContext *context) {
  Clock clock = {context->dt, 1.0F / context->dt, context->substeps, world->header.def.sleep};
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
      loose_count += finish_body(world, context, first + i, body, clock) ? 1 : 0;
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
