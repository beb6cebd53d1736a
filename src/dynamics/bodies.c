#include "dynamics/bodies.h"

#include "base/trig.h"
#include "state/events.h"
#include "state/proxies.h"

// Slack shrinks by this share of a body's size in a step, so that a box that has become too roomy
// is found out.
#define SLACK_DECAY 0.004F
// Bodies end a step in short passes, each over this many, which stay in the nearest cache.
#define FINISHED_TOGETHER 64

INLINE F4 pose_of(const Body *body) { return motion_of(body->frame.position, body->angle); }

static NOINLINE void stop_and_report(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  body->velocity = body->force = body->carry = splat(0.0F);
  body->flags &= ~(uint32_t)(BODY_STEERED | BODY_FORCED);
  log_event(world, CAROM_EVENT_OVERFLOW, body_handle(world, index));
}

// A force that is sampled at a step's start and held acts half a step late, which would pump up
// every orbit. Making up for the last step's lag turns that into velocity Verlet.
static void make_up_lag(Body *body, float last_dt) {
  F4 change = body_response(body) * (body->force - body->last_force) * (0.5F * last_dt);
  body->velocity = clamp4(body->velocity + finite_or_zero4(change), splat(-2.0F * CAROM_MAX_SPEED),
                          splat(2.0F * CAROM_MAX_SPEED));
  body->last_force = body->force;
}

NOINLINE void bodies_aim(World *world, float dt) {
  float last_dt = world->header.horizon;
  world->header.horizon = dt;
  for (int32_t slot = 1; slot < world->awake.count; slot++) {
    Body *body = body_in_slot(world, slot);
    bool steered = body->flags & BODY_STEERED;
    bool forced = any_lane(body->force != 0.0F);
    if (steered) {
      F4 way = body->target - pose_of(body);
      way = motion_of(linear_part(way), wrap_angle(way[2])) / dt;
      body->velocity = clamp4(way, splat(-2.0F * CAROM_MAX_SPEED), splat(2.0F * CAROM_MAX_SPEED));
    }
    if (forced && (body->flags & (BODY_FORCED | BODY_CHARACTER)) == BODY_FORCED) {
      make_up_lag(body, last_dt);
    }
    if (dt > last_dt || steered || forced ||
        ((body->flags & BODY_COMPOUND) && body->slack == UNFITTED)) {
      proxies_fit(world, body);
    }
  }
}

// exp(-x) and (1 - exp(-x)) / x by their series, in a form that stays right for any x.
INLINE Drive drive_of(const World *world, const Body *body, float time) {
  Drive drive = {splat(0.0F), splat(1.0F)};
  if (body->type != CAROM_DYNAMIC) {
    return drive;
  }
  drive.kick = applied_acceleration(world, body) * time;
  if (body->linear_damping + body->angular_damping > 0.0F) {
    F4 x = (F4){body->linear_damping, body->linear_damping, body->angular_damping, 0.0F} * time;
    F4 series = 1.0F + x * (0.5F + x * (1.0F / 6.0F));
    drive.damping = 1.0F / (1.0F + x * series);
    drive.kick *= series * drive.damping;
  }
  return drive;
}

Drive drive_over(const World *world, const Body *body, float time) {
  return drive_of(world, body, time);
}

NOINLINE void bodies_admit(World *world, StepContext *context) {
  float dt = context->dt;
  for (int32_t slot = context->bodies.count; slot < world->awake.count; slot++) {
    Body *body = body_in_slot(world, slot);
    Drive drive = drive_of(world, body, context->params.h);
    F4 gain = drive.kick * (float)context->substeps;
    if (!all_lanes(abs4(body->velocity + gain) <= CAROM_MAX_SPEED)) {
      stop_and_report(world, world->awake.at[slot]);
      drive.kick = gain = splat(0.0F);
    }
    F4 sweep = body->velocity * dt;
    sweep[2] = absf(sweep[2]) + 0.5F * dt * absf(gain[2]);
    sweep[3] = 0.5F * dt * (absf(gain[0]) + absf(gain[1]));
    context->drives.at[slot] = drive;
    context->velocity.at[slot] = context->unbound.at[slot] = body->velocity;
    context->travel.at[slot] = splat(0.0F);
    uint32_t flags = (body->flags & (BODY_HELD | BODY_BURIED | BODY_DIRECT)) |
                     (body->crowding ? SOLVER_CROWDED : 0U) |
                     (body->type == CAROM_DYNAMIC ? SOLVER_DYNAMIC : 0U);
    if (body->type == CAROM_KINEMATIC) {
      flags = SOLVER_KINEMATIC;
      context->failed |= !PUSH(context->kinematic, slot);
    }
    context->bodies.at[slot] =
        (SolverBody){sweep, body->inverse_mass, body->inverse_inertia, flags, 0, 0.0F, 0, 0, 0, 0};
  }
  context->bodies.count = world->awake.count;
}

void bodies_admit_late(World *world, StepContext *context) {
  int32_t first = context->bodies.count;
  bodies_admit(world, context);
  for (int32_t slot = first; slot < context->bodies.count; slot++) {
    context->drives.at[slot].kick = splat(0.0F);
    APPEND(context->graph.slots, slot);
  }
}

NOINLINE void bodies_accelerate(StepContext *context) {
  Motions motions = context_motions(context);
  const Drive *drives = context->drives.at;
  const int32_t *slots = context->graph.slots.at;
  for (int32_t i = 0, count = context->graph.slots.count; i < count; i++) {
    int32_t slot = slots[i];
    F4 before = motions.velocity[slot];
    F4 unbound = before * drives[slot].damping + drives[slot].kick;
    motions.velocity[slot] = unbound + (before - motions.unbound[slot]);
    motions.unbound[slot] = unbound;
  }
}

// A body that no constraint has touched moves at its mean velocity, which gives the parabola.
NOINLINE void bodies_move(StepContext *context) {
  Motions motions = context_motions(context);
  const Drive *drives = context->drives.at;
  const int32_t *slots = context->graph.slots.at;
  float h = context->params.h;
  for (int32_t i = 0, count = context->graph.slots.count; i < count; i++) {
    int32_t slot = slots[i];
    F4 velocity = motions.velocity[slot];
    F4 from = all_lanes(velocity == motions.unbound[slot])
                  ? (velocity - drives[slot].kick) / drives[slot].damping
                  : velocity;
    motions.travel[slot] += (from + velocity) * (0.5F * h);
  }
  for (int32_t i = 0; i < context->kinematic.count; i++) {
    int32_t slot = context->kinematic.at[i];
    motions.travel[slot] = motions.velocity[slot] * (context->substep_start + h);
  }
}

static void count_still_time(StepContext *context, int32_t slot, Body *body, F4 change) {
  SolverBody *solver = &context->bodies.at[slot];
  float radius = body_length(body);
  F4 motion = max4(abs4(body->velocity), abs4(context->travel.at[slot]) / context->dt);
  float speed = furthest_move(motion, radius);
  float limit =
      solver->flags & SOLVER_KINEMATIC ? 0.0F : GRIPPED_SPEED * GRIPPED_SPEED * body_size(body);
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
INLINE float finish_pose(World *world, StepContext *context, int32_t slot) {
  Body *body = body_in_slot(world, slot);
  F4 old = pose_of(body);
  F4 travel = context->travel.at[slot] + body->carry;
  F4 pose = old + travel;
  F4 velocity = context->velocity.at[slot];
  F4 most = {CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE, CAROM_MAX_SPEED, 0.0F};
  if (!all_lanes((abs4(pose) <= most) & (abs4(velocity) <= CAROM_MAX_SPEED))) {
    stop_and_report(world, world->awake.at[slot]);
    context->travel.at[slot] = splat(0.0F);
    return body->angle;
  }
  F4 change = velocity - body->velocity;
  Drive free = drive_of(world, body, context->dt);
  body->reaction = finite_or_zero4((velocity - (body->velocity * free.damping + free.kick)) *
                                   (F4){body->mass, body->mass, body->inertia} / context->dt);
  body->push = splat(0.0F);
  body->carry = finite_or_zero4(travel - (pose - old));
  body->velocity = keep(abs4(velocity) > 1e-15F, velocity);
  if (body->flags & BODY_STEERED) {
    pose = body->target;
    body->velocity = body->carry = splat(0.0F);
  }
  if (world->header.def.sleep) {
    count_still_time(context, slot, body, change);
  }
  body->frame.position = linear_part(pose);
  body->angle = wrap_angle(pose[2]);
  return body->angle;
}

INLINE void remember_step(const StepContext *context, int32_t slot, Body *body) {
  const SolverBody *solver = &context->bodies.at[slot];
  uint32_t neighbours = solver->flags / SOLVER_NEIGHBOUR;
  bool forced = any_lane(body->force != 0.0F);
  if (forced) {
    body->last_force = body->force;
    body->force = splat(0.0F);
  }
  body->crowding = maxi(body->crowding - 1, CROWD_MEMORY * (neighbours >= 2));
  body->flags = (body->flags & ~(uint32_t)(BODY_STEERED | BODY_HISTORY)) |
                (was_pushed(context, slot) ? BODY_HELD : 0U) |
                (neighbours >= 3 ? BODY_BURIED : 0U) | (solver->island > 0 ? BODY_DIRECT : 0U) |
                (forced ? BODY_FORCED : 0U);
}

// Slack is that of a box's nearest side, and so is soon used up by a body that moves. For a ball
// the true test is as cheap. A slow one goes the long way, which also finds a box too roomy.
INLINE bool is_ball_in_its_box(const World *world, const StepContext *context, int32_t slot,
                               Body *body) {
  Vec travel = scale(linear_part(body->velocity), context->dt);
  if (body->max_extent > 0.0F || !body->pieces || (body->flags & BODY_COMPOUND) ||
      world->fields.count > 0 || rough_length(travel) < PROXY_MARGIN * body->min_extent) {
    return false;
  }
  float reach = (1.0F + SPECULATIVE_MARGIN) * body->min_extent + context->bodies.at[slot].sweep[3];
  body->slack = 0.0F;
  return box_contains(world->proxies.at[body->pieces].box,
                      box_grow(box_sweep(box_at(body->frame.position), travel), reach));
}

// Returns whether it may leave its proxies in the next step.
INLINE bool finish_body(World *world, const StepContext *context, int32_t slot, Body *body) {
  remember_step(context, slot, body);
  Pose *pose = &world->poses.at[world->awake.at[slot]];
  *pose = (Pose){motion_of(body_origin(body).position, body->angle), pose->now};
  body->slack -=
      furthest_move(context->travel.at[slot], body->max_extent) + SLACK_DECAY * body_size(body);
  return body->slack < furthest_move(body->velocity, body->max_extent) * context->dt;
}

NOINLINE bool bodies_finish(World *world, StepContext *context) {
  bool drowsy = false;
  for (int32_t first = 1; first < context->bodies.count; first += FINISHED_TOGETHER) {
    int32_t count = mini(FINISHED_TOGETHER, context->bodies.count - first);
    F4 angles[FINISHED_TOGETHER / LANES];
    Vec4 rotations[FINISHED_TOGETHER / LANES];
    angles[(count - 1) / LANES] = splat(0.0F);
    for (int32_t i = 0; i < count; i++) {
      ((float *)angles)[i] = finish_pose(world, context, first + i);
    }
    for (int32_t i = 0; i * LANES < count; i++) {
      rotations[i] = rotation4(angles[i]);
    }
    int32_t loose[FINISHED_TOGETHER];
    int32_t loose_count = 0;
    for (int32_t i = 0; i < count; i++) {
      Body *body = body_in_slot(world, first + i);
      body->frame.rotation = lane_vec(&rotations[i >> 2], i & 3);
      drowsy |= body->still_time >= TIME_TO_SLEEP;
      loose[loose_count] = first + i;
      loose_count += finish_body(world, context, first + i, body) ? 1 : 0;
    }
    for (int32_t i = 0; i < loose_count; i++) {
      Body *body = body_in_slot(world, loose[i]);
      if (!is_ball_in_its_box(world, context, loose[i], body)) {
        proxies_fit(world, body);
      }
    }
  }
  return drowsy;
}
