#include "forces/forcing.h"

#include "dynamics/bodies.h"
#include "forces/laws.h"
#include "state/proxies.h"
#include "state/sleep.h"

#include <string.h>

// `context` is null at the start of the step, when the large fields are found, once and for all.
static void find_pulls(const World *world, Forcing *forcing, const StepContext *context, float h,
                       float dt) {
  Members *members = &forcing->members;
  for (int32_t index = 0; context && index < forcing->bodies.count; index++) {
    forcing->bodies.at[index].pulls[1] = vec(0.0F, 0.0F);
  }
  EACH_FIELD(field, world) {
    if (field->def.kind != CAROM_FIELD_MUTUAL) {
      forcing->varies |= field->def.kind != CAROM_FIELD_UNIFORM || field->has_area;
      continue;
    }
    list_members(members, world, field);
    bool few = members->bodies.count <= MOST_SUBSTEP_MEMBERS;
    forcing->attracts |= few;
    forcing->varies |= few;
    if (few || !context) {
      place_listed(members, world, field, context, 0.5F * (few ? h : dt));
      attract_members(members);
      for (int32_t i = 0; i < members->bodies.count; i++) {
        Vec *pull = &forcing->bodies.at[members->bodies.at[i]].pulls[few];
        *pull = add(*pull, member_force(members, i));
      }
    }
  }
}

INLINE F4 bounded_acceleration(F4 acceleration) {
  return clamp4(finite_or_zero4(acceleration), splat(-CAROM_MAX_ACCELERATION),
                splat(CAROM_MAX_ACCELERATION));
}

INLINE F4 mutual_force(const ForcedBody *forced) {
  return motion_of(add(forced->pulls[0], forced->pulls[1]), 0.0F);
}

static void wake_the_pulled(World *world, const Forcing *forcing) {
  for (int32_t index = 1; index < world->bodies.count; index++) {
    Body *body = &world->bodies.at[index];
    if (body->inverse_mass > 0.0F) {
      F4 pull = bounded_acceleration(mutual_force(&forcing->bodies.at[index]) * body->inverse_mass);
      if (body->slot) {
        body->waking_pull = pull;
      } else if (rough_length(linear_part(pull - body->waking_pull)) >
                 WAKING_PULL * rough_length(linear_part(pull))) {
        wake(world, index);
      }
    }
  }
}

// What fields do to a body in some time.
typedef struct {
  F4 acceleration; // the mean
  F4 loss;         // the share of any further velocity that drag takes
} Push;

// Drag and the magnetic force follow the velocity, and are taken at its mean, by the implicit
// midpoint rule. A body that is `held` will not gain what its forces would give it, so there they
// are taken as they stand. Either way, forces that balance still do, and no drag is too strong.
// Drag acts for `time` at a go, and the rest is held for `span`.
static Push find_push(const World *world, ForcedBody *forced, int32_t index,
                      const StepContext *context, float span, float time, bool held) {
  const Body *body = &world->bodies.at[index];
  F4 velocity = context ? context->velocity.at[body->slot] : body->velocity;
  F4 travel = travel_ahead(context, body, 0.5F * span);
  Load load = {.force = mutual_force(forced)};
  EACH_FIELD(field, world) { add_load(&load, world, field, index, travel, velocity); }

  F4 own = applied_acceleration(world, body);
  // A body that would bob faster than the sub-step can follow takes its buoyancy implicitly, as if
  // it had more inertia, and is damped while it is at the surface.
  float pace = span / BOBBING_PHASE;
  F4 bobbing = clamp4(body_response(body) * load.stiffness * (pace * pace) - 1.0F, splat(0.0F),
                      splat(CAROM_MAX_FACTOR));
  Vec down = unit(world->header.def.gravity);
  F4 heave = motion_of(scale(down, dot(down, linear_part(velocity))), velocity[2]);
  F4 pull = bounded_acceleration(body_response(body) * load.force -
                                 heave * bobbing * (load.surfaced ? 0.5F / span : 0.0F));
  F4 decay = bobbing + min4(body_response(body) * min4(load.resistance, splat(HUGE_FLOAT)) * time,
                            splat(HUGE_FLOAT));
  F4 share = 1.0F / max4(1.0F + decay * (held ? 0.0F : 0.5F), decay / MOST_DRAG_LOSS);
  F4 push = share * pull + (share - 1.0F) * own;

  float rate =
      clampf(load.turning * body->inverse_mass, -CAROM_MAX_SPEED, CAROM_MAX_SPEED) * share[0];
  float half_turn = 0.5F * span * rate;
  Vec mean = add_scaled(linear_part(velocity), linear_part(own + push), held ? 0.0F : 0.5F * span);
  mean = scale(add_scaled(mean, right_of(mean), half_turn), 1.0F / (1.0F + half_turn * half_turn));
  forced->expected = travel_ahead(context, body, 0.0F) + motion_of(mean, 0.0F) * span;
  forced->bend = scale(right_of(mean), rate);
  forced->turning = absf(rate * span) < MOST_CORRECTED_TURN ? rate : 0.0F;
  forced->reached |= rate != 0.0F || any_lane((pull != 0.0F) | (decay != 0.0F));
  return (Push){bounded_acceleration(push + motion_of(forced->bend, 0.0F)), decay * share};
}

// Puts the user's force back in a dynamic body, and returns whether fields may add to it. A force
// that is past all limits is left for the step to report.
static bool take(World *world, Forcing *forcing, int32_t index) {
  Body *body = &world->bodies.at[index];
  ForcedBody *forced = &forcing->bodies.at[index];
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

INLINE void add_push(Body *body, Push push) {
  body->force += finite_or_zero4(push.acceleration * (F4){body->mass, body->mass, body->inertia});
}

bool forcing_begin(World *world, Forcing *forcing, const StepContext *context) {
  if (!RESERVE(forcing->bodies, world->bodies.count) ||
      !members_reserve(&forcing->members, world)) {
    return false;
  }
  forcing->bodies.count = world->bodies.count;
  memset(forcing->bodies.at, 0, (size_t)forcing->bodies.count * sizeof(ForcedBody));
  forcing->varies = forcing->attracts = false;
  float h = context->params.h;
  float dt = context->dt;
  find_pulls(world, forcing, NULL, h, dt);
  wake_the_pulled(world, forcing);
  for (int32_t slot = 1; slot < world->awake.count; slot++) {
    int32_t index = world->awake.at[slot];
    Body *body = &world->bodies.at[index];
    ForcedBody *forced = &forcing->bodies.at[index];
    if (take(world, forcing, index)) {
      add_push(body, find_push(world, forced, index, NULL, h, h, true));
      if (forced->reached && body->slack < furthest_move(body->velocity, body->max_extent) * dt +
                                               body_bend(world, body, dt)) {
        proxies_fit(world, body);
      }
    } else if (body->flags & BODY_CHARACTER) {
      Character *character = character_of(world, index);
      Push push = find_push(world, forced, index, NULL, dt, dt, character->ground);
      character->pull = linear_part(push.acceleration);
      forced->turning = 0.0F;
    }
  }
  return true;
}

bool forcing_watch(Forcing *forcing, const StepContext *context, IndexTable *driven) {
  forcing->slots = context->bodies.count;
  bool fits = true;
  for (int32_t slot = 1; forcing->varies && slot < forcing->slots; slot++) {
    uint32_t flags = context->bodies.at[slot].flags;
    if ((flags & (SOLVER_DYNAMIC | SOLVER_JOINTED | SOLVER_CROWDED)) == SOLVER_DYNAMIC &&
        !is_direct(context, slot)) {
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

static void drive_body(World *world, ForcedBody *forced, StepContext *context, int32_t slot) {
  Body *body = body_in_slot(world, slot);
  const SolverBody *solver = &context->bodies.at[slot];
  bool direct = is_direct(context, slot);
  bool held = was_pushed(context, slot) ||
              ((solver->flags & SOLVER_HELD) && context->substep_start == 0.0F);
  float h = context->params.h;
  float time = direct ? 0.5F * h : h;
  Push push = find_push(world, forced, world->awake.at[slot], context, h, time, held);
  if (!forced->reached) {
    return;
  }
  add_push(body, push);
  Drive drive = drive_with(world, body, time, push.loss, context->velocity.at[slot]);
  if (direct) {
    DirectBody *own = &context->direct.bodies.at[solver->direct];
    own->half = drive;
    own->acceleration = held ? own->acceleration : applied_acceleration(world, body);
    drive = drive_over(world, body, h);
  } else if (solver->inverse_inertia < body->inverse_inertia) {
    drive.damping[2] *= solver->inverse_inertia / body->inverse_inertia; // a link that is steadied
  }
  context->drives.at[slot] = drive;
}

void forcing_drive(World *world, Forcing *forcing, StepContext *context) {
  bool first = context->substep_start == 0.0F;
  if (forcing->attracts && !first) {
    find_pulls(world, forcing, context, context->params.h, context->dt);
  }
  for (int32_t slot = 1; (first || forcing->varies) && slot < forcing->slots; slot++) {
    int32_t index = world->awake.at[slot];
    ForcedBody *forced = &forcing->bodies.at[index];
    if ((forcing->varies || !forced->taken) && take(world, forcing, index)) {
      drive_body(world, forced, context, slot);
    }
  }
}

// A magnetic impulse is q B times the travel, turned aside. Where an impact or a constraint has
// changed the travel, this makes up the difference, and takes back the work that was done.
void forcing_correct(const World *world, const Forcing *forcing, StepContext *context) {
  for (int32_t slot = 1; forcing->varies && slot < forcing->slots; slot++) {
    const ForcedBody *forced = &forcing->bodies.at[world->awake.at[slot]];
    if (forced->turning == 0.0F) {
      continue;
    }
    bool direct = is_direct(context, slot);
    F4 off = travel_ahead(context, body_in_slot(world, slot), direct ? context->params.h : 0.0F) -
             forced->expected;
    F4 *kick =
        direct ? &context->direct.bodies.at[context->bodies.at[slot].direct].half.kick : NULL;
    Vec velocity = linear_part(context->velocity.at[slot] + (direct ? *kick : splat(0.0F)));
    Vec turn = scale(right_of(linear_part(off)), forced->turning);
    Vec turned = add(velocity, turn);
    float gain = dot(forced->bend, linear_part(off)) + dot(turn, lerp(velocity, turned, 0.5F));
    float excess = gain * inverse_or_zero(dot(turned, turned) + dot(turn, turn));
    F4 change =
        finite_or_zero4(motion_of(add_scaled(turn, turned, -clampf(excess, -0.5F, 0.5F)), 0.0F));
    if (direct) {
      *kick += change;
    } else if (flies_freely(context, slot)) {
      context->velocity.at[slot] = context->unbound.at[slot] += change;
    }
  }
}

// However weak a field is, a free body that it is speeding up is not at rest.
void forcing_end(World *world, const Forcing *forcing, StepContext *context) {
  for (int32_t slot = 1; slot < world->awake.count && forcing->bodies.count > 0; slot++) {
    Body *body = body_in_slot(world, slot);
    const ForcedBody *forced = &forcing->bodies.at[world->awake.at[slot]];
    if (forced->taken) {
      body->force = forced->given;
    }
    if (forced->reached && slot < context->bodies.count && !was_pushed(context, slot) &&
        length(linear_part(context->velocity.at[slot])) > length(linear_part(body->velocity))) {
      context->bodies.at[slot].flags |= SOLVER_ACCELERATING;
    }
  }
}
