#include "continuous/paths.h"

#include "collide/filter.h"
#include "collide/pairs.h"
#include "dynamics/bodies.h"
#include "dynamics/motion.h"
#include "state/contacts.h"
#include "state/events.h"
#include "state/links.h"
#include "state/overruled.h"
#include "state/proxies.h"
#include "state/sleep.h"

#define FIXED_TREES (1U << TREE_STATIC | 1U << TREE_ASLEEP)

INLINE Deflection last_deflection(const Continuous *continuous, int32_t slot) {
  return continuous->context->bodies.at[slot].flags & SOLVER_DEFLECTED
             ? continuous->deflections.at[slot]
             : (Deflection){0};
}

INLINE F4 travel_by(Deflection deflection) { return motion_of(deflection.shift, deflection.turn); }

static void note_deflection(Continuous *continuous, int32_t slot) {
  StepContext *context = continuous->context;
  F4 travel = progress_now(context, slot).travel;
  continuous->deflections.at[slot] = (Deflection){linear_part(travel), travel[2], context->now};
  context->bodies.at[slot].flags |= SOLVER_DEFLECTED;
}

// A body's straight path since its last impact, from the time `from` on.
static Progress path_from(const Continuous *continuous, int32_t slot, float from) {
  const StepContext *context = continuous->context;
  Deflection last = last_deflection(continuous, slot);
  F4 velocity = (progress_now(context, slot).travel - travel_by(last)) /
                maxf(context->now - last.time, 1e-9F);
  return (Progress){travel_by(last) + velocity * (from - last.time), velocity, vec(0.0F, 0.0F)};
}

typedef struct {
  Sweep sides[2];
  float from, duration;
} Paths;

static Paths paths_of(const World *world, const Continuous *continuous, const int32_t pieces[2]) {
  const Piece *rows[2] = {&world->pieces.at[pieces[0]], &world->pieces.at[pieces[1]]};
  const Body *bodies[2] = {&world->bodies.at[rows[0]->body], &world->bodies.at[rows[1]->body]};
  Paths paths;
  paths.from = maxf(last_deflection(continuous, bodies[0]->slot).time,
                    last_deflection(continuous, bodies[1]->slot).time);
  paths.duration = continuous->context->now - paths.from;
  for (int32_t side = 0; side < 2; side++) {
    paths.sides[side] =
        piece_sweep(world, pieces[side], pair_size(rows[0], rows[1]), bodies[1]->frame.position,
                    path_from(continuous, bodies[side]->slot, paths.from));
  }
  return paths;
}

static void sweep_sensor(World *world, const Continuous *continuous, Contact *contact) {
  if ((contact->flags & (CONTACT_SENSOR | CONTACT_TOUCHING)) != CONTACT_SENSOR) {
    return;
  }
  Paths paths = paths_of(world, continuous, contact->piece);
  // A slower body cannot cross a sensor unseen.
  float least = speed_for(continuous->context, LEAST_HIT_SPEED, contact->size);
  float time = time_of_impact(&paths.sides[0], &paths.sides[1], paths.duration, least);
  if (time <= paths.duration) {
    Sweep a = sweep_after(&paths.sides[0], time);
    Sweep b = sweep_after(&paths.sides[1], time);
    Touch touch = sweeps_touch(&a, &b);
    if (touch_separation(&touch) <= 2.0F * meeting_separation(&a, &b)) {
      start_touching(world, contact, NULL);
    }
  }
}

static Box path_box(const Sweep *sweep, float duration) {
  Box box =
      box_sweep(hull_box(sweep->hull, sweep_hull_frame(sweep)), scale(sweep->velocity, duration));
  return box_grow(box, minf(absf(sweep->spin) * duration, 2.0F) * sweep->max_extent +
                           0.5F * duration * duration * rough_length(sweep->acceleration));
}

void replan(World *world, StepContext *context, const Body *body) {
  Progress progress = progress_now(context, body->slot);
  F4 *planned = &context->bodies.at[body->slot].sweep;
  F4 way = progress.velocity * context->dt;
  *planned = (F4){way[0], way[1], absf(way[2]), (*planned)[3]};
  EACH_PIECE(piece, world, body) {
    Sweep sweep = piece_sweep(world, piece, 0.0F, vec(0.0F, 0.0F), progress);
    Box needed = path_box(&sweep, context->dt - context->now);
    Box box = world->proxies.at[piece].box;
    if (!box_contains(box, needed) && all_lanes(abs4(needed) < 8.0F * CAROM_MAX_COORDINATE)) {
      proxy_set(world, piece, box_union(box, needed));
    }
  }
}

void deflect(World *world, Continuous *continuous, const Body *body, F4 change) {
  StepContext *context = continuous->context;
  int32_t slot = body->slot;
  if (context->deferred.count > 0) {
    EACH_CONTACT(end, world, body) {
      sweep_sensor(world, continuous, &world->contacts.at[end_owner(end)]);
    }
  }
  note_deflection(continuous, slot);
  context->velocity.at[slot] += change;
  context->unbound.at[slot] += change;
  context->travel.at[slot] -= change * (context->now - context->substep_start);
  replan(world, context, body);
}

// Gives slots to the contacts that have become active in mid-step.
static void admit_late_contacts(World *world, StepContext *context) {
  while (context->slots.count < world->header.active_contacts) {
    int32_t index = context->slots.count;
    APPEND(context->slots, (ContactSlot){0});
    world->contacts.at[index].impulse = 0.0F;
    const int32_t *bodies = world->contacts.at[index].body;
    if (world->bodies.at[bodies[0]].type != CAROM_DYNAMIC && world->bodies.at[bodies[1]].slot) {
      context->bodies.at[world->bodies.at[bodies[1]].slot].flags |= SOLVER_BY_WALL;
    }
    if (world->contacts.at[index].flags & CONTACT_PASSIVE) {
      world->out_of_memory |= !PUSH(context->deferred, index);
    }
  }
}

void wake_in_mid_step(World *world, Continuous *continuous, int32_t index) {
  StepContext *context = continuous->context;
  int32_t first = context->bodies.count;
  wake(world, index);
  bodies_admit_late(world, context);
  admit_late_contacts(world, context);
  for (int32_t slot = first; slot < context->bodies.count; slot++) {
    note_deflection(continuous, slot);
  }
}

void pair_widened_proxies(World *world, StepContext *context) {
  if (world->moved.count == 0) {
    return;
  }
  // No contact can end in mid-step, so no box may shrink.
  for (int32_t i = 0; i < world->moved.count; i++) {
    const Proxy *proxy = &world->proxies.at[world->moved.at[i]];
    if (!box_contains(proxy->box, proxy->paired)) {
      proxy_set(world, world->moved.at[i], box_union(proxy->box, proxy->paired));
    }
  }
  world->out_of_memory |= !find_pairs(world, &context->slots.raw, sizeof(ContactSlot), false);
  admit_late_contacts(world, context);
}

// When the piece must stop so as not to go through the wall, or HUGE_FLOAT.
static float stopping_time(const World *world, const Continuous *continuous, int32_t wall,
                           int32_t piece) {
  if (world->bodies.at[world->pieces.at[wall].body].type == CAROM_DYNAMIC ||
      !is_zero(piece_surface(world, wall)->one_way) ||
      pair_kind(world, wall, piece) != PAIR_SOLID || is_overruled(world, wall, piece)) {
    return HUGE_FLOAT;
  }
  Paths paths = paths_of(world, continuous, (int32_t[]){wall, piece});
  Sweep core = paths.sides[1];
  // A line that crossed a capsule's axis would skewer it, so there the core is the whole axis.
  bool capsule = core.hull->count == 2 && core.hull->radius > 0.0F && !core.hull->curve;
  Hull inner = capsule ? *core.hull : hull_make(&core.hull->middle, 1, 0.0F);
  inner.radius = CORE_SIZE * world->pieces.at[piece].min_extent;
  core.hull = &inner;
  float entry = time_of_impact(&paths.sides[0], &core, paths.duration, -HUGE_FLOAT);
  bool pressed_in = entry == 0.0F;
  if (pressed_in) {
    inner.radius = 0.0F;
    entry = time_of_impact(&paths.sides[0], &core, paths.duration, -HUGE_FLOAT);
  }
  if (entry == 0.0F || entry > paths.duration) {
    return HUGE_FLOAT;
  }
  // A middle that was let onto the wall could leave it by either side.
  return paths.from +
         (pressed_in ? 0.0F
                     : minf(entry, time_of_impact(&paths.sides[0], &paths.sides[1], entry, 0.0F)));
}

// The body keeps its velocity, so the next step gives it a true impact.
static void hold_back(World *world, Continuous *continuous, const Body *body) {
  StepContext *context = continuous->context;
  float since = last_deflection(continuous, body->slot).time;
  Progress path = path_from(continuous, body->slot, since);
  float stop = HUGE_FLOAT;
  EACH_PIECE(piece, world, body) {
    const CaromSurface *surface = piece_surface(world, piece);
    Sweep sweep = piece_sweep(world, piece, 0.0F, vec(0.0F, 0.0F), path);
    Box box = path_box(&sweep, context->now - since);
    if (surface->sensor || !is_zero(surface->one_way) || !all_lanes(abs4(box) < HUGE_FLOAT)) {
      continue;
    }
    // Within its proxy, it has a contact with every wall that it can have met.
    if (box_contains(world->proxies.at[piece].paired, box)) {
      bool by_wall = context->bodies.at[body->slot].flags & SOLVER_BY_WALL;
      for (End end = by_wall ? body->contacts : NO_END; end != NO_END;
           end = contact_link(world, end)->next) {
        const Contact *contact = &world->contacts.at[end_owner(end)];
        if (contact->piece[1] == piece && (contact->flags & CONTACT_SEAMED)) {
          stop = minf(stop, stopping_time(world, continuous, contact->piece[0], piece));
        }
      }
      continue;
    }
    broad_phase_find(&world->broad_phase, context->kinematic.count ? ALL_TREES : FIXED_TREES, box);
    for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
      stop = minf(stop, stopping_time(world, continuous, world->broad_phase.found.at[i], piece));
    }
  }
  if (stop < HUGE_FLOAT) {
    context->travel.at[body->slot] = path.travel + path.velocity * (stop - since);
  }
}

// Blow after blow can drive a body through a wall that it has met, in paths too short to be
// checked. It cannot have gone round that wall, so the line from its start to its end must stay
// clear of it.
static void hold_behind_met_walls(World *world, Continuous *continuous, const Body *body) {
  StepContext *context = continuous->context;
  SolverBody *solver = &context->bodies.at[body->slot];
  solver->flags &= ~(uint32_t)SOLVER_DEFLECTED;
  float stop = HUGE_FLOAT;
  EACH_CONTACT(end, world, body) {
    const ContactSlot *slot = &context->slots.at[end_owner(end)];
    const Contact *contact = &world->contacts.at[end_owner(end)];
    if (end_side(end) && (slot->lane || slot->use == USE_ROWS || slot->struck)) {
      stop = minf(stop, stopping_time(world, continuous, contact->piece[0], contact->piece[1]));
    }
  }
  if (stop < HUGE_FLOAT) {
    context->travel.at[body->slot] *= stop / context->dt;
  } else {
    solver->flags |= SOLVER_DEFLECTED;
  }
}

INLINE bool is_far(F4 travel, const Body *body) {
  F4 way = abs4(travel);
  return way[0] + way[1] + way[2] * body->max_extent > (1.0F - CORE_SIZE) * body->min_extent;
}

NOINLINE void sweep_paths(World *world, Continuous *continuous) {
  const StepContext *context = continuous->context;
  for (int32_t slot = 1; slot < context->bodies.count; slot++) {
    uint32_t flags = context->bodies.at[slot].flags;
    const Body *body = body_in_slot(world, slot);
    F4 travel = context->travel.at[slot];
    // Impacts have followed a free body all the way. One that is deep in a wall has no way to go
    // before it is through.
    bool deep = (flags & (SOLVER_BY_WALL | SOLVER_SHIFTED)) == (SOLVER_BY_WALL | SOLVER_SHIFTED);
    if ((deep || is_far(travel - travel_by(last_deflection(continuous, slot)), body)) &&
        (flags & SOLVER_DYNAMIC) &&
        (was_pushed(context, slot) || (flags & (SOLVER_SHIFTED | SOLVER_HELD | SOLVER_CROWDED)) ||
         flags >= SOLVER_NEIGHBOUR || continuous->overrun || is_direct(context, slot))) {
      hold_back(world, continuous, body);
    }
    if ((flags & SOLVER_DEFLECTED) && is_far(context->travel.at[slot], body)) {
      hold_behind_met_walls(world, continuous, body);
    }
  }
  for (int32_t i = 0; i < context->deferred.count; i++) {
    sweep_sensor(world, continuous, &world->contacts.at[context->deferred.at[i]]);
  }
}
