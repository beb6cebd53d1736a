#include "impacts/guard.h"

#include "collide/filter.h"
#include "collide/narrow.h"
#include "impacts/cascades.h"
#include "impacts/paths.h"
#include "motion/bodies.h"
#include "state/links.h"
#include "state/mass.h"
#include "state/overruled.h"

// A piece has gone through a wall when a core of this many sizes has entered it.
#define CORE_SIZE 0.25F

// Where a path first enters a wall.
typedef struct {
  float time; // or HUGE_FLOAT
  int32_t wall;
  bool fixed_only; // dynamic walls are passed over
  bool stuck;      // it makes no headway, since it was in the wall when the path began
} Entry;

// A wall's path is taken from its last deflection only if the body's is.
INLINE Deflection wall_deflection(const Impacts *impacts, const Body *wall, Deflection last) {
  return last.time > 0.0F ? last_deflection(impacts, wall->slot) : (Deflection){0};
}

static void find_entry(const World *world, const Impacts *impacts, int32_t wall, int32_t piece,
                       Deflection last, Entry *first) {
  int32_t owner = world->pieces.at[wall].body;
  if ((first->fixed_only && world->bodies.at[owner].type == CAROM_DYNAMIC) ||
      !is_wall_to(&world->bodies.at[owner], &world->bodies.at[world->pieces.at[piece].body]) ||
      !is_zero(piece_surface(world, wall)->one_way) ||
      pair_kind(world, wall, piece) != PAIR_SOLID || is_overruled(world, wall, piece)) {
    return;
  }
  Deflection lasts[2] = {wall_deflection(impacts, &world->bodies.at[owner], last), last};
  Paths paths = paths_of(world, impacts->context, (int32_t[]){wall, piece}, lasts);
  Sweep core = paths.sides[1];
  // A line that crossed a capsule's axis would skewer it, so there the core is the whole axis.
  bool capsule = core.hull->count == 2 && core.hull->radius > 0.0F && !core.hull->curve;
  Hull inner = capsule ? *core.hull : hull_make(&core.hull->middle, 1, 0.0F);
  inner.radius = CORE_SIZE * world->pieces.at[piece].min_extent;
  core.hull = &inner;
  float time = time_of_impact(&paths.sides[0], &core, paths.duration, -HUGE_FLOAT);
  bool pressed_in = time == 0.0F;
  if (pressed_in) {
    inner.radius = 0.0F;
    time = time_of_impact(&paths.sides[0], &core, paths.duration, -HUGE_FLOAT);
  }
  if (time == 0.0F || time > paths.duration) {
    return;
  }
  // A middle that was let onto the wall could leave it by either side.
  time = paths.from +
         (pressed_in ? 0.0F
                     : minf(time, time_of_impact(&paths.sides[0], &paths.sides[1], time, 0.0F)));
  bool older = world->bodies.at[owner].age < world->bodies.at[first->wall].age;
  if (time < first->time || (time == first->time && older)) {
    *first = (Entry){time, owner, first->fixed_only, pressed_in || time == 0.0F};
  }
}

// The same for the other piece of a contact. Most end the step on their own side of its plane.
static void find_entry_at(const World *world, const Impacts *impacts, End end, Deflection last,
                          Entry *first) {
  const Contact *contact = &world->contacts.at[end_owner(end)];
  const Body *bodies[2] = {&world->bodies.at[contact->body[0]],
                           &world->bodies.at[contact->body[1]]};
  if (!is_wall_to(bodies[!end_side(end)], bodies[end_side(end)])) {
    return;
  }
  Vec normal;
  float room = contact_clearance(contact, bodies[0]->frame, bodies[1]->frame, &normal);
  // The paths are straight, so the pair is nearest at one of their ends.
  Deflection lasts[2] = {last, last};
  lasts[!end_side(end)] = wall_deflection(impacts, bodies[!end_side(end)], last);
  float from = maxf(lasts[0].time, lasts[1].time);
  F4 starts[2];
  F4 ends[2];
  float swing = 0.0F;
  for (int32_t side = 0; side < 2; side++) {
    int32_t slot = bodies[side]->slot;
    starts[side] =
        from > 0.0F ? path_from(impacts->context, slot, lasts[side], from).travel : splat(0.0F);
    ends[side] = impacts->context->travel.at[slot];
    swing += maxf(absf(starts[side][2]), absf(ends[side][2])) * contact->max_extent[side];
  }
  float least = room - swing +
                minf(dot(normal, linear_part(starts[1] - starts[0])),
                     dot(normal, linear_part(ends[1] - ends[0])));
  if (least <= (CORE_SIZE - 1.0F) * contact->size || is_zero(normal)) {
    find_entry(world, impacts, end_piece(world, end ^ 1), end_piece(world, end), last, first);
  }
}

INLINE bool is_far(F4 travel, const Body *body) {
  F4 way = abs4(travel);
  return way[0] + way[1] + way[2] * body->max_extent > (1.0F - CORE_SIZE) * body->min_extent;
}

// Its proxies hold the way that was planned, so its core can have entered only what they have met.
INLINE bool kept_to_plan(const StepContext *context, const Body *body) {
  F4 travel = context->travel.at[body->slot];
  F4 planned = context->bodies.at[body->slot].sweep;
  F4 astray = motion_of(linear_part(travel - planned), maxf(absf(travel[2]) - planned[2], 0.0F));
  return !has_flags(context, body->slot, SOLVER_DEFLECTED | SOLVER_DRIVEN | SOLVER_DIRECT) &&
         !is_far(astray, body);
}

// Looks along the body's path since that deflection.
static Entry entry_on_path(World *world, const Impacts *impacts, const Body *body, Deflection last,
                           bool fixed_only) {
  const StepContext *context = impacts->context;
  bool planned = kept_to_plan(context, body);
  Entry first = {.time = HUGE_FLOAT, .fixed_only = fixed_only};
  EACH_PIECE(piece, world, body) {
    const CaromSurface *surface = piece_surface(world, piece);
    Box box = world->proxies.at[piece].paired;
    if (!planned) {
      Sweep sweep = piece_sweep(world, piece, 0.0F, vec(0.0F, 0.0F),
                                path_from(context, body->slot, last, last.time));
      box = path_box(&sweep, context->now - last.time);
    }
    if (surface->sensor || !is_zero(surface->one_way) || !all_lanes(abs4(box) < HUGE_FLOAT)) {
      continue;
    }
    // Within its proxy, it has a contact with every wall that it can have met.
    if (box_contains(world->proxies.at[piece].paired, box)) {
      bool by_wall = has_flags(context, body->slot, SOLVER_BY_WALL);
      for (End end = by_wall ? world->proxies.at[piece].contacts : NO_END;
           is_end_of(world, end, piece); end = contact_link(world, end)->next) {
        find_entry_at(world, impacts, end, last, &first);
      }
      continue;
    }
    broad_phase_find(&world->broad_phase, ALL_TREES, box);
    for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
      find_entry(world, impacts, world->broad_phase.found.at[i], piece, last, &first);
    }
  }
  return first;
}

// Blow after blow can drive a body through a wall that it has met, in paths too short to be
// checked. It cannot have gone round that wall, so the line from its start to its end must stay
// clear of it. A loose wall may be knocked out of that line, so there impacts alone are trusted.
static Entry entry_in_met_walls(const World *world, const Impacts *impacts, const Body *body) {
  Entry first = {.time = HUGE_FLOAT};
  EACH_CONTACT(end, world, body) {
    const ContactSlot *slot = &impacts->contacts->slots.at[end_owner(end)];
    const Body *wall = &world->bodies.at[world->contacts.at[end_owner(end)].body[!end_side(end)]];
    bool loose =
        wall->type == CAROM_DYNAMIC && wall->joints == NO_END && !is_overrun(impacts, wall->slot);
    if (has_constraint(slot) || (slot->struck && !loose)) {
      find_entry_at(world, impacts, end, (Deflection){0}, &first);
    }
  }
  return first;
}

// From its entry on, the body goes along with the wall. It keeps its velocity, so the next step
// gives it a true impact. One that was stuck in what cannot give has had that chance, and is
// stopped.
static HeldBody held_at(const World *world, const Impacts *impacts, const Body *body,
                        Deflection last, Entry entry) {
  const StepContext *context = impacts->context;
  const Body *wall = &world->bodies.at[entry.wall];
  F4 travel = path_from(context, body->slot, last, entry.time).travel;
  BodyState carrier =
      path_from(context, wall->slot, wall_deflection(impacts, wall, last), entry.time);
  Vec arm =
      add(sub(body->frame.position, wall->frame.position), linear_part(travel - carrier.travel));
  float left = context->now - entry.time;
  Vec swing = sub(rotate(rotation_of(carrier.velocity[2] * left), arm), arm);
  F4 velocity = context->velocity.at[body->slot];
  if (entry.stuck && wall->type != CAROM_DYNAMIC) {
    velocity = allowed_velocity(
        body, carrier.velocity + motion_of(scale(left_of(arm), carrier.velocity[2]), 0.0F));
  }
  F4 carried = allowed_velocity(body, carrier.velocity * left + motion_of(swing, 0.0F));
  return (HeldBody){travel + carried, velocity, body->slot, last, wall->type == CAROM_DYNAMIC};
}

static NOINLINE void guard_body(World *world, Impacts *impacts, const Body *body,
                                bool on_last_path) {
  const StepContext *context = impacts->context;
  Deflection last = {0};
  Entry entry = {.time = HUGE_FLOAT};
  if (has_flags(context, body->slot, SOLVER_DEFLECTED)) {
    entry = entry_in_met_walls(world, impacts, body);
  }
  if (entry.time == HUGE_FLOAT && on_last_path) {
    last = last_deflection(impacts, body->slot);
    entry = entry_on_path(world, impacts, body, last, false);
  }
  if (entry.time < HUGE_FLOAT) {
    world->out_of_memory |= !PUSH(impacts->held, held_at(world, impacts, body, last, entry));
  }
}

// What cannot give has the last word, since a dynamic wall may carry a body into it.
static void hold(World *world, Impacts *impacts, HeldBody held) {
  StepContext *context = impacts->context;
  const Body *body = body_in_slot(world, held.slot);
  context->travel.at[held.slot] = held.travel;
  if (held.carried) {
    Entry entry = entry_on_path(world, impacts, body, held.since, true);
    held = entry.time < HUGE_FLOAT ? held_at(world, impacts, body, held.since, entry) : held;
  }
  context->travel.at[held.slot] = held.travel;
  context->velocity.at[held.slot] = held.velocity;
}

// All are judged before any is moved, so their order has no say.
NOINLINE void guard_paths(World *world, Impacts *impacts) {
  StepContext *context = impacts->context;
  for (int32_t slot = 1; slot < context->bodies.count; slot++) {
    uint32_t flags = context->bodies.at[slot].flags;
    const Body *body = body_in_slot(world, slot);
    F4 travel = context->travel.at[slot];
    if (!(flags & (SOLVER_DEFLECTED | SOLVER_SHIFTED)) && !is_far(travel, body)) {
      continue;
    }
    if (!(flags & SOLVER_BY_WALL) && kept_to_plan(context, body)) {
      continue;
    }
    // Impacts have followed a free body all the way. One that is deep in a wall has no way to go
    // before it is through.
    bool deep = (flags & (SOLVER_BY_WALL | SOLVER_SHIFTED)) == (SOLVER_BY_WALL | SOLVER_SHIFTED);
    bool on_last_path =
        (deep || is_far(travel - travel_by(last_deflection(impacts, slot)), body)) &&
        (flags & SOLVER_DYNAMIC) &&
        (was_pushed(context, slot) || flags >= SOLVER_NEIGHBOUR || is_overrun(impacts, slot) ||
         (flags & (SOLVER_SHIFTED | SOLVER_HELD | SOLVER_CROWDED | SOLVER_DIRECT)));
    if (on_last_path || ((flags & SOLVER_DEFLECTED) && is_far(travel, body))) {
      guard_body(world, impacts, body, on_last_path);
    }
  }
  for (int32_t i = 0; i < impacts->held.count; i++) {
    hold(world, impacts, impacts->held.at[i]);
  }
}
