#include "motion/bodies.h"

#include "base/trig.h"
#include "motion/finish.h"
#include "state/links.h"
#include "state/proxies.h"

// A force that is sampled at a step's start and held acts half a step late, which would pump up
// every orbit. Making up for the last step's lag turns that into velocity Verlet.
static void make_up_lag(Body *body, float last_dt) {
  F4 change = body_response(body) * (body->force - body->last_force) * (0.5F * last_dt);
  body->velocity = clamp4(body->velocity + finite_or_zero4(change), splat(-2.0F * CAROM_MAX_SPEED),
                          splat(2.0F * CAROM_MAX_SPEED));
  body->last_force = body->force;
}

// One that static friction holds has gained nothing by its force, so it has no lag either.
static bool is_gripped(const World *world, const Body *body) {
  for (End end = world->header.has_extras ? body->contacts : NO_END; end != NO_END;
       end = contact_link(world, end)->next) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    if ((contact->flags & CONTACT_HOLDING) && contact_load(contact) > 0.0F) {
      return true;
    }
  }
  return false;
}

NOINLINE void bodies_aim(World *world, float dt) {
  float last_dt = world->header.horizon;
  world->header.horizon = dt;
  for (int32_t slot = 1; slot < world->awake.count; slot++) {
    Body *body = body_in_slot(world, slot);
    bool steered = body->flags & BODY_STEERED;
    bool forced = any_lane(body->force != 0.0F);
    if (steered) {
      F4 way = body->target - motion_of(body->frame.position, body->angle);
      way = motion_of(linear_part(way), wrap_angle(way[2])) / dt;
      body->velocity = clamp4(way, splat(-2.0F * CAROM_MAX_SPEED), splat(2.0F * CAROM_MAX_SPEED));
    }
    if (forced && (body->flags & (BODY_FORCED | BODY_CHARACTER)) == BODY_FORCED &&
        !is_gripped(world, body)) {
      make_up_lag(body, last_dt);
    }
    if (dt > last_dt || steered || forced ||
        ((body->flags & BODY_COMPOUND) && body->slack == UNFITTED)) {
      proxies_fit(world, body);
    }
  }
}

NOINLINE void bodies_admit(World *world, StepContext *context) {
  assert(world->awake.count <= context->bodies.capacity);
  float dt = context->dt;
  float h = context->h;
  float substeps = (float)context->substeps;
  uint32_t kept = context->kept_flags;
  for (int32_t slot = context->bodies.count; slot < world->awake.count; slot++) {
    Body *body = body_in_slot(world, slot);
    Drive drive = drive_over(world, body, h);
    F4 gain = drive.kick * substeps;
    if (!all_lanes(abs4(body->velocity + gain) <= CAROM_MAX_SPEED)) {
      stop_and_report(world, world->awake.at[slot]);
      drive.kick = gain = splat(0.0F);
    }
    F4 velocity = body->velocity;
    F4 way = velocity * dt;
    F4 bend = abs4(gain) * (0.5F * dt);
    F4 reach = abs4(way) + bend;
    bend += SHUFFLE(bend, bend, 1, 0, 3, 2);
    F4 sweep = SHUFFLE(way, SHUFFLE(reach, bend, 2, 2, 4, 4), 0, 1, 4, 6);
    context->drives.at[slot] = drive;
    context->velocity.at[slot] = context->baseline.at[slot] = velocity;
    context->travel.at[slot] = splat(0.0F);
    body->flags &= kept;
    uint32_t flags = (body->flags & BODY_UNDAMPED ? SOLVER_UNDAMPED : 0U) |
                     (body->flags & BODY_IN_HEAP ? SOLVER_IN_HEAP : 0U) |
                     (body->flags & (BODY_HELD | BODY_BURIED | BODY_DIRECT)) |
                     ((body->flags & BODY_CROWDING) >= BODY_CROWDED ? SOLVER_CROWDED : 0U) |
                     (body->type == CAROM_DYNAMIC ? SOLVER_DYNAMIC : 0U);
    if (body->type == CAROM_KINEMATIC) {
      flags = SOLVER_KINEMATIC;
      context->failed |= !PUSH(context->kinematic, slot);
    }
    context->bodies.at[slot] =
        (SolverBody){sweep, body->inverse_mass, body->inverse_inertia, flags, 0};
  }
  context->bodies.count = world->awake.count;
}

INLINE void add_verlet_body(World *world, StepContext *context, int32_t slot) {
  if (!RESERVE_MORE(context->verlet, 1)) {
    context->failed = true;
    return;
  }
  Body *body = body_in_slot(world, slot);
  SolverBody *solver = &context->bodies.at[slot];
  VerletBody *verlet = &context->verlet.at[context->verlet.count++];
  solver->verlet = context->verlet.count;
  verlet->slot = slot;
  verlet->half = drive_over(world, body, 0.5F * context->h);
  // A body that was stopped for its speed has no forces in this step.
  verlet->half.kick = keep(context->drives.at[slot].kick != 0.0F, verlet->half.kick);
  bool held = solver->flags & (SOLVER_HELD | SOLVER_JOINTED);
  verlet->earlier =
      body->velocity - (held ? body->acceleration * (0.5F * context->h) : verlet->half.kick);
  // What rounding took from the pose would show as an error in its joints.
  verlet->start = context->travel.at[slot] =
      keep((I4){0} - !!(solver->flags & SOLVER_EXACT), body->carry);
  body->carry -= verlet->start;
}

NOINLINE void bodies_sort(World *world, StepContext *context) {
  for (int32_t slot = 1; slot < context->bodies.count; slot++) {
    uint32_t flags = context->bodies.at[slot].flags;
    if ((flags & SOLVER_EXACT) ||
        (flags & (SOLVER_HELD | SOLVER_CROWDED | SOLVER_JOINTED)) == SOLVER_HELD) {
      add_verlet_body(world, context, slot);
    } else if (flags & SOLVER_DYNAMIC) {
      APPEND(context->euler, slot);
    }
  }
}

void bodies_admit_late(World *world, StepContext *context) {
  int32_t first = context->bodies.count;
  bodies_admit(world, context);
  for (int32_t slot = first; slot < context->bodies.count; slot++) {
    context->drives.at[slot].kick = splat(0.0F);
    APPEND(context->euler, slot);
  }
}

NOINLINE void bodies_accelerate(StepContext *context) {
  F4 *velocities = context->velocity.at;
  F4 *baselines = context->baseline.at;
  const Drive *drives = context->drives.at;
  const int32_t *slots = context->euler.at;
  for (int32_t i = 0, count = context->euler.count; i < count; i++) {
    int32_t slot = slots[i];
    F4 before = velocities[slot];
    F4 baseline = before * drives[slot].damping + drives[slot].kick;
    velocities[slot] = baseline + (before - baselines[slot]);
    baselines[slot] = baseline;
  }
  VerletBody *bodies = context->verlet.at;
  for (int32_t i = 0, count = context->verlet.count; i < count; i++) {
    VerletBody *body = &bodies[i];
    F4 before = body->earlier = velocities[body->slot];
    F4 support = body->support = 0.5F * (before - baselines[body->slot]);
    F4 free = before * body->half.damping + body->half.kick;
    velocities[body->slot] = free + support;
    baselines[body->slot] = free - support;
  }
}

NOINLINE void bodies_move(StepContext *context) {
  const F4 *velocities = context->velocity.at;
  const F4 *baselines = context->baseline.at;
  F4 *travels = context->travel.at;
  const Drive *drives = context->drives.at;
  const int32_t *slots = context->euler.at;
  float h = context->h;
  for (int32_t i = 0, count = context->euler.count; i < count; i++) {
    int32_t slot = slots[i];
    F4 velocity = velocities[slot];
    // In free fall it moves at its mean velocity, which gives the parabola. That fades out as the
    // lanes take up half its weight, so bodies that fall together stay together.
    F4 gain = baselines[slot] - (baselines[slot] - drives[slot].kick) / drives[slot].damping;
    F4 zero = splat(0.0F);
    gain = clamp4(gain + 2.0F * (velocity - baselines[slot]), min4(gain, zero), max4(gain, zero));
    travels[slot] += (velocity - 0.5F * gain) * h;
  }
  VerletBody *bodies = context->verlet.at;
  for (int32_t i = 0, count = context->verlet.count; i < count; i++) {
    bodies[i].start = travels[bodies[i].slot] += velocities[bodies[i].slot] * h;
  }
  for (int32_t i = 0; i < context->kinematic.count; i++) {
    int32_t slot = context->kinematic.at[i];
    travels[slot] = velocities[slot] * (context->substep_start + h);
  }
}

NOINLINE void bodies_accelerate_again(StepContext *context) {
  F4 *velocities = context->velocity.at;
  F4 *baselines = context->baseline.at;
  VerletBody *bodies = context->verlet.at;
  for (int32_t i = 0, count = context->verlet.count; i < count; i++) {
    VerletBody *body = &bodies[i];
    F4 before = body->earlier = velocities[body->slot];
    F4 after = before * body->half.damping + body->half.kick + body->support;
    velocities[body->slot] = after;
    baselines[body->slot] = after - (before - baselines[body->slot]);
  }
}
