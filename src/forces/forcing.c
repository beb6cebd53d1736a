#include "forces/forcing.h"

#include "motion/bodies.h"
#include "state/proxies.h"
#include "state/sleep.h"

// A sleeper wakes when the pull of mutual fields has changed by this share, which is above what a
// settling neighbour does and far below what friction holds.
#define WAKING_PULL 0.01F

void forcing_free(Forcing *forcing) {
  table_free(&forcing->bodies.raw);
  table_free(&forcing->pulls.raw);
  members_free(&forcing->members);
  field_tree_free(&forcing->tree);
}

uint64_t forcing_bytes(const Forcing *forcing) {
  return HELD_BYTES(forcing->bodies) + HELD_BYTES(forcing->pulls) +
         members_bytes(&forcing->members) + field_tree_bytes(&forcing->tree);
}

INLINE Progress progress_of(const StepContext *context) {
  return (Progress){context->travel.at, context->velocity.at, context->bodies.count};
}

INLINE Vec pull_on(const Forcing *forcing, int32_t index) {
  return index < forcing->pulls.count ? forcing->pulls.at[index] : vec(0.0F, 0.0F);
}

INLINE F4 acceleration_by_pull(const World *world, const Forcing *forcing, int32_t index) {
  return bounded_acceleration(motion_of(pull_on(forcing, index), 0.0F) *
                              world->bodies.at[index].inverse_mass);
}

static void wake_the_pulled(World *world, const Forcing *forcing) {
  for (int32_t index = 1; index < forcing->pulls.count; index++) {
    const Body *body = &world->bodies.at[index];
    if (body->inverse_mass > 0.0F && !body->slot) {
      F4 pull = acceleration_by_pull(world, forcing, index);
      if (rough_length(linear_part(pull - body->waking_pull)) >
          WAKING_PULL * rough_length(linear_part(pull))) {
        wake(world, index);
      }
    }
  }
}

// Finds the push on the body in a slot, and keeps it. `progress` is null at the start of the step.
static const Push *renew_push(const World *world, Forcing *forcing, int32_t slot,
                              const Progress *progress, float span, float time, bool held) {
  ForcedBody *forced = &forcing->bodies.at[slot];
  int32_t index = world->awake.at[slot];
  const Body *body = &world->bodies.at[index];
  Subject subject = {.index = index,
                     .radius = forced->radius,
                     .travel = travel_ahead(progress, body, 0.0F),
                     .velocity = progress ? progress->velocity[slot] : body->velocity,
                     .acceleration = applied_acceleration(world, body),
                     .pull = pull_on(forcing, index),
                     .held = held};
  forced->push = find_push(&forcing->tree, world, &subject, span, time);
  forced->reached |= forced->push.reached;
  return &forced->push;
}

// Puts the user's force back in a dynamic body, and returns whether fields may add to it. A force
// that is past all limits is left for the step to report.
static bool take(World *world, Forcing *forcing, int32_t slot) {
  Body *body = body_in_slot(world, slot);
  ForcedBody *forced = &forcing->bodies.at[slot];
  if (body->type != CAROM_DYNAMIC || ((body->flags & BODY_CHARACTER) && body->joints == NO_END)) {
    return false;
  }
  if (!forced->taken) {
    forced->given = body->force;
    forced->taken = true;
  }
  if (!all_lanes(abs4(body_response(body) * forced->given) <= CAROM_MAX_SPEED)) {
    return false;
  }
  body->force = forced->given;
  return true;
}

INLINE void add_push(Body *body, const Push *push) {
  body->force += finite_or_zero4(push->acceleration * (F4){body->mass, body->mass, body->inertia});
}

// Whether the body's forces may change in the next `time`, if it keeps its velocity.
static bool varies_ahead(const World *world, Forcing *forcing, int32_t slot,
                         const Progress *progress, float time) {
  const Body *body = body_in_slot(world, slot);
  Vec from = add(body->frame.position, linear_part(travel_ahead(progress, body, 0.0F)));
  Vec to = add(body->frame.position, linear_part(travel_ahead(progress, body, time)));
  float margin = forcing->bodies.at[slot].radius + 2.0F * body_bend(world, body, time);
  return may_vary(&forcing->tree, world, body,
                  box_grow(box_union(box_at(from), box_at(to)), margin));
}

// Gives a row to each body that is awake.
static void admit(World *world, Forcing *forcing, float dt) {
  for (int32_t slot = forcing->bodies.count; slot < world->awake.count; slot++) {
    Body *body = body_in_slot(world, slot);
    APPEND(forcing->bodies, (ForcedBody){0});
    if (body->type == CAROM_DYNAMIC) {
      body->waking_pull = acceleration_by_pull(world, forcing, world->awake.at[slot]);
      forcing->bodies.at[slot].radius = body_radius(world, body);
      forcing->bodies.at[slot].varies = varies_ahead(world, forcing, slot, NULL, dt);
    }
  }
}

NOINLINE bool forcing_begin(World *world, Forcing *forcing, const StepContext *context) {
  float h = context->h;
  float dt = context->dt;
  forcing->bodies.count = forcing->pulls.count = 0;
  if (!RESERVE(forcing->bodies, world->bodies.count) || !field_tree_update(&forcing->tree, world)) {
    return false;
  }
  if (forcing->tree.has_mutual) {
    if (!RESERVE(forcing->pulls, world->bodies.count) ||
        !members_reserve(&forcing->members, world)) {
      return false;
    }
    forcing->pulls.count = world->bodies.count;
    if (!find_pulls(&forcing->pulls, &forcing->members, &forcing->tree, world, NULL, 0.5F * h)) {
      return false;
    }
    wake_the_pulled(world, forcing);
  }
  admit(world, forcing, dt);
  for (int32_t slot = 1; slot < world->awake.count; slot++) {
    Body *body = body_in_slot(world, slot);
    ForcedBody *forced = &forcing->bodies.at[slot];
    if (take(world, forcing, slot)) {
      add_push(body, renew_push(world, forcing, slot, NULL, h, h, true));
      if (forced->reached && body->slack < furthest_move(body->velocity, body->max_extent) * dt +
                                               body_bend(world, body, dt)) {
        proxies_fit(world, body);
      }
    } else if (body->flags & BODY_CHARACTER) {
      Character *character = character_of(world, world->awake.at[slot]);
      character->pull = linear_part(
          renew_push(world, forcing, slot, NULL, dt, dt, character->ground)->acceleration);
      forced->push.turning = 0.0F;
    }
  }
  return true;
}

NOINLINE bool forcing_watch(World *world, Forcing *forcing, const StepContext *context,
                            IndexTable *driven) {
  admit(world, forcing, context->dt);
  bool fits = true;
  for (int32_t slot = 1; slot < context->bodies.count; slot++) {
    uint32_t flags = context->bodies.at[slot].flags;
    if (forcing->bodies.at[slot].varies && !is_direct(context, slot) &&
        (flags & (SOLVER_DYNAMIC | SOLVER_JOINTED | SOLVER_CROWDED)) == SOLVER_DYNAMIC) {
      fits &= PUSH(*driven, slot);
    }
  }
  return fits;
}

// Drag goes in as damping, so that it follows a velocity that an impact has turned round.
static Drive drive_with(const World *world, const Body *body, float time, F4 loss, F4 velocity) {
  Drive drive = drive_over(world, body, time);
  F4 taken = drive.damping * loss;
  return (Drive){drive.kick + taken * velocity, drive.damping - taken};
}

static void drive_body(World *world, Forcing *forcing, StepContext *context, int32_t slot) {
  Body *body = body_in_slot(world, slot);
  const SolverBody *solver = &context->bodies.at[slot];
  VerletBody *verlet = verlet_body(context, slot);
  bool held = was_pushed(context, slot) ||
              ((solver->flags & SOLVER_HELD) && context->substep_start == 0.0F);
  float h = context->h;
  float time = verlet ? 0.5F * h : h;
  Progress progress = progress_of(context);
  const Push *push = renew_push(world, forcing, slot, &progress, h, time, held);
  if (!forcing->bodies.at[slot].reached) {
    return;
  }
  add_push(body, push);
  Drive drive = drive_with(world, body, time, push->loss, context->velocity.at[slot]);
  if (verlet) {
    verlet->half = drive;
    drive = drive_over(world, body, h);
  } else if (solver->inverse_inertia < body->inverse_inertia) {
    drive.damping[2] *= solver->inverse_inertia / body->inverse_inertia; // a link that is steadied
  }
  context->drives.at[slot] = drive;
}

NOINLINE void forcing_drive(World *world, Forcing *forcing, StepContext *context) {
  bool first = context->substep_start == 0.0F;
  float h = context->h;
  Progress progress = progress_of(context);
  if (forcing->pulls.count > 0 && !first) {
    world->out_of_memory |=
        !find_pulls(&forcing->pulls, &forcing->members, &forcing->tree, world, &progress, 0.5F * h);
  }
  for (int32_t slot = 1; slot < forcing->bodies.count; slot++) {
    ForcedBody *forced = &forcing->bodies.at[slot];
    // An impact may send a body into an area that it was not heading for.
    forced->varies = forced->varies || (forced->taken && world->areas.count > 0 &&
                                        varies_ahead(world, forcing, slot, &progress, h));
    if ((forced->varies || (first && !forced->taken)) && take(world, forcing, slot)) {
      drive_body(world, forcing, context, slot);
    }
  }
}

NOINLINE void forcing_correct(const World *world, const Forcing *forcing, StepContext *context) {
  Progress progress = progress_of(context);
  for (int32_t slot = 1; slot < forcing->bodies.count; slot++) {
    const Push *push = &forcing->bodies.at[slot].push;
    if (push->turning == 0.0F) {
      continue;
    }
    F4 off = travel_ahead(&progress, body_in_slot(world, slot), 0.0F) - push->expected;
    VerletBody *verlet = verlet_body(context, slot);
    Vec velocity =
        linear_part(context->velocity.at[slot] + (verlet ? verlet->half.kick : splat(0.0F)));
    F4 change = motion_of(magnetic_correction(push, linear_part(off), velocity), 0.0F);
    if (verlet) {
      verlet->half.kick += change;
    } else if (flies_freely(context, slot)) {
      add_velocity(context, slot, change);
    }
  }
}

// However weak a field is, a free body that it is speeding up is not at rest.
void forcing_end(World *world, Forcing *forcing, StepContext *context) {
  for (int32_t slot = 1; slot < forcing->bodies.count; slot++) {
    Body *body = body_in_slot(world, slot);
    const ForcedBody *forced = &forcing->bodies.at[slot];
    if (forced->taken) {
      body->force = forced->given;
    }
    if (forced->reached && slot < context->bodies.count && !was_pushed(context, slot) &&
        length(linear_part(context->velocity.at[slot])) > length(linear_part(body->velocity))) {
      context->bodies.at[slot].flags |= SOLVER_ACCELERATING;
    }
  }
  forcing->bodies.count = 0;
}
