#include "step/narrow.h"

#include "geometry/time_of_impact.h"
#include "state/events.h"
#include "state/sleep.h"
#include "step/ghosts.h"
#include "step/lanes.h"
#include "step/movers.h"
#include "step/sweeps.h"
#include "step/watches.h"

// A lane takes the surfaces for flat and still. Past these shares of their size, a sideways shift
// makes that too rough: for a body that is held, and for one that flies.
#define SIDEWAYS_WHEN_HELD 0.5F
#define SIDEWAYS_IN_FLIGHT 0.05F
// A pair whose last impulse was this many times its load's has just struck.
#define STRUCK_LOADS 4.0F

#define BODY_HELD (BODY_RESTING | BODY_JOINED | BODY_CROWDING)

// Four near contacts, with the lanes that they would have.
typedef struct {
  const Quartet *four;
  const Survey *seen;
  ContactBatch draft;
  I4 body_types[2], body_flags[2];
  F4 separation, closing;
  I4 resting; // it needs a lane, even if it is watched
  I4 seamed;  // it may come from an edge that a flush neighbour hides
} Visit;

INLINE void leave_unseated(World *world, Contact *contact, float separation) {
  contact->forces = splat(0.0F);
  contact->impulse = 0.0F;
  if (separation > SLOP) {
    stop_touching(world, contact);
  }
}

INLINE F4 closing_speeds(const Visit *visit) {
  Quad a = COLUMNS(visit->four->body[0], velocity);
  Quad b = COLUMNS(visit->four->body[1], velocity);
  const ContactPoints *points = visit->draft.points;
  F4 by_spin = max4(points[0].lever[0] * a.z - points[0].lever[1] * b.z,
                    points[1].lever[0] * a.z - points[1].lever[1] * b.z);
  return dot4(visit->seen->normal, (Vec4){a.x - b.x, a.y - b.y}) + by_spin;
}

INLINE I4 will_bounce(const Stage *stage, const Visit *visit) {
  const Survey *seen = visit->seen;
  const BatchHead *head = &visit->draft.head;
  F4 speed = visit->closing + 2.0F * seen->bend / stage->dt;
  F4 loading = head->load * (head->inverse_mass[0] + head->inverse_mass[1]);
  I4 buried_a =
      ((visit->body_flags[0] & BODY_BURIED) != 0) | (visit->body_types[0] != CAROM_DYNAMIC);
  I4 smothered =
      buried_a & ((visit->body_flags[1] & BODY_BURIED) != 0) & (seen->restitution < 1.0F);
  return ~smothered & (speed > LEAST_BOUNCE_SPEED) &
         (speed * seen->restitution > loading * SHORTEST_RISE);
}

// Among a crowd no one can tell a true impact from a lane's, which costs far less.
INLINE I4 is_too_rough_for_a_lane(const Stage *stage, Visit *visit) {
  const Survey *seen = visit->seen;
  const I4 *flags = visit->body_flags;
  I4 held_a = (flags[0] & BODY_HELD) != 0;
  I4 held_b = (flags[1] & BODY_HELD) != 0;
  I4 crowded = ((flags[0] & BODY_CROWDING) != 0) & ((flags[1] & BODY_CROWDING) != 0);
  I4 flying = ~(held_a | held_b);
  I4 held = held_b & (held_a | (visit->body_types[0] != CAROM_DYNAMIC));
  F4 sideways = abs4(cross4(seen->shift, seen->normal)) + seen->swing;
  F4 allowed = pick(held, splat(SIDEWAYS_WHEN_HELD), splat(SIDEWAYS_IN_FLIGHT)) * seen->size;
  I4 apart = (seen->flags & CONTACT_TOUCHING) == 0;
  F4 closed = -dot4(seen->shift, seen->normal);
  I4 blow = apart & (((flags[0] | flags[1]) & BODY_TANGLED) == 0) & ~crowded &
            (closed > LEAST_BLOW_SPEED * stage->dt);
  I4 arriving = blow | (flying & apart & (closed > MEETING_SEPARATION));
  I4 resting = visit->resting = (visit->separation <= RESTING_SEPARATION) & ~arriving;
  I4 rough = (resting & flying & (seen->swing > TOLERANCE_PER_SIZE * seen->size)) |
             (~resting & (flying | (sideways > allowed)));
  return blow | (rough & ~crowded) | (seen->approach > FAST_SIZES * seen->size);
}

// Warns the light body's island of what a much heavier newcomer will do to it.
static void note_shock(Stage *stage, Body *const bodies[2], Vec normal, Vec shift) {
  int32_t heavy = bodies[1]->mass > bodies[0]->mass;
  float speed = dot(linear_part(bodies[heavy]->velocity), heavy ? neg(normal) : normal);
  float closing = minf(speed / stage->dt, -dot(shift, normal) / (stage->dt * stage->dt));
  Mover *light = &stage->movers.at[bodies[!heavy]->slot];
  light->shock = maxf(light->shock, bodies[heavy]->mass * (EARTH_GRAVITY + maxf(closing, 0.0F)));
  stage->has_shock = true;
}

// A much heavier body is arriving, or has only just struck.
INLINE I4 is_shock(const Stage *stage, const Visit *visit) {
  const F4 *inverse_mass = visit->draft.head.inverse_mass;
  F4 least = min4(inverse_mass[0], inverse_mass[1]);
  I4 struck = visit->seen->impulse > STRUCK_LOADS * stage->dt * visit->draft.head.load;
  return (least > 0.0F) & (max4(inverse_mass[0], inverse_mass[1]) > HEAVY_RATIO * least) &
         (struck | ((visit->seen->flags & CONTACT_TOUCHING) == 0));
}

INLINE Seat find_seat(Stage *stage, const Body *a, const Body *b) {
  Mover *mover_a = &stage->movers.at[a->slot];
  Mover *mover_b = &stage->movers.at[b->slot];
  bool anchored = a->type != CAROM_DYNAMIC;
  uint32_t colors = anchored ? ~mover_b->colors & ~0U << (OVERFLOW_GROUP + 1)
                             : ~(mover_a->colors | mover_b->colors) & FREE_COLOR_BITS;
  if (!colors) {
    return overflow_seat(stage, anchored ? mover_b : mover_a, mover_b);
  }
  uint32_t color = colors & -colors;
  mover_a->colors |= color;
  mover_b->colors |= color;
  return seat_in_group(&stage->contacts, first_lane(colors));
}

static void wake_both(World *world, Stage *stage, const Contact *contact) {
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    if (!body->slot && body->type == CAROM_DYNAMIC) {
      wake(world, contact->body[side]);
    }
  }
  movers_admit(world, stage);
}

INLINE bool has_sleeper(const Body *a, const Body *b) {
  return !b->slot || (!a->slot && a->type == CAROM_DYNAMIC);
}

// Deals with a contact that needs more than a lane, and returns whether it gets one.
static NOINLINE bool admit(World *world, Stage *stage, const Visit *visit, int32_t lane,
                           bool watched) {
  Contact *contact = visit->four->contact[lane];
  Body *bodies[2] = {visit->four->body[0][lane], visit->four->body[1][lane]};
  Vec normal = lane_vec(&visit->seen->normal, lane);
  float separation = lane_of(&visit->separation, lane);
  bool ghost = (contact->flags & CONTACT_ONE_WAY) &&
               passes_through(world, contact, normal, separation, lane_of(&visit->closing, lane));
  if (ghost && separation < SLOP) {
    leave_unseated(world, contact, HUGE_FLOAT);
    return false;
  }
  watched |= ghost;
  bool seated = !watched || (lane_bits(visit->resting) >> lane & 1);
  if (seated && (lane_bits(visit->seamed) >> lane & 1) &&
      is_seam(world, stage, contact, normal, contact->flags)) {
    seated = false;
    contact->pose.position.x = HUGE_FLOAT; // the true face takes over within a hair
  }
  if (!seated) {
    leave_unseated(world, contact, separation);
  }
  if (watched) {
    stage->failed |= !watch_contact(stage, visit->four->index[lane]);
  }
  if (has_sleeper(bodies[0], bodies[1]) &&
      (seated || (watched && will_meet(world, stage, contact)))) {
    wake_both(world, stage, contact);
  }
  // What rides on a moving platform stays awake, however slowly it goes.
  if (seated && bodies[0]->type == CAROM_KINEMATIC && any_lane(bodies[0]->velocity != 0.0F)) {
    bodies[1]->still_time = 0.0F;
  }
  if (seated && (lane_bits(is_shock(stage, visit)) >> lane & 1)) {
    note_shock(stage, bodies, normal, lane_vec(&visit->seen->shift, lane));
  }
  return seated;
}

static NOINLINE void give_roles(World *world, Stage *stage, const Quartet *four,
                                const Survey *seen) {
  Visit visit;
  visit.four = four;
  visit.seen = seen;
  place_points(four, seen, &visit.draft);
  draft_lanes(four, &visit.draft, seen->flags, seen->friction);
  for (int32_t side = 0; side < 2; side++) {
    Quad kinds = COLUMNS(four->body[side], inverse_mass);
    visit.body_types[side] = (I4)kinds.z;
    visit.body_flags[side] = (I4)kinds.w;
  }
  visit.separation =
      min4(visit.draft.points[0].first_separation, visit.draft.points[1].first_separation);
  I4 watched = is_too_rough_for_a_lane(stage, &visit);
  I4 one_way = (seen->flags & CONTACT_ONE_WAY) != 0;
  if (any_lane((seen->restitution > 0.0F) | one_way)) {
    visit.closing = closing_speeds(&visit);
    watched |= will_bounce(stage, &visit);
  }
  // Nothing slides smoothly inside a heap, so a snag there is not worth looking for.
  I4 buried = (visit.body_flags[0] & visit.body_flags[1] & BODY_BURIED) != 0;
  visit.seamed = ((seen->flags & CONTACT_SEAMED) != 0) & ((seen->flags & RIM_FLAGS) != 0) & ~buried;
  uint32_t watched_lanes = lane_bits(watched);
  uint32_t unusual = lane_bits(watched | one_way | visit.seamed | is_shock(stage, &visit) |
                               (visit.body_types[0] == CAROM_KINEMATIC));
  for (uint32_t lanes = seen->near; lanes; lanes &= lanes - 1) {
    int32_t lane = first_lane(lanes);
    const Body *a = four->body[0][lane];
    const Body *b = four->body[1][lane];
    if (((unusual >> lane & 1) || has_sleeper(a, b)) &&
        !admit(world, stage, &visit, lane, watched_lanes >> lane & 1)) {
      continue;
    }
    Seat seat = find_seat(stage, a, b);
    if (seat.head) {
      four->contact[lane]->impulse = 0.0F;
      seat_draft(world, stage, seat, four, &visit.draft, lane);
    } else {
      stage->failed = true;
    }
  }
}

// A contact that does not touch has no forces, so most of those that are clear need nothing.
INLINE void release_clear(World *world, const Quartet *four, const Survey *seen) {
  uint32_t lanes = lane_bits((seen->flags & (CONTACT_TOUCHING | CONTACT_PASSING)) != 0);
  for (lanes &= ~seen->near & ((1U << four->count) - 1); lanes; lanes &= lanes - 1) {
    Contact *contact = four->contact[first_lane(lanes)];
    contact->flags &= ~(uint32_t)CONTACT_PASSING;
    leave_unseated(world, contact, HUGE_FLOAT);
  }
}

INLINE void fill_up(Quartet *four, const World *world) {
  for (int32_t lane = four->count; lane < LANES; lane++) {
    quartet_put(four, lane, world, four->index[0]);
  }
}

static void visit_near(World *world, Stage *stage, Quartet *near) {
  Survey seen;
  fill_up(near, world);
  survey(stage, near, &seen);
  release_clear(world, near, &seen);
  give_roles(world, stage, near, &seen);
  near->count = 0;
}

// Near contacts wait in `near` until there are four, unless these are four already.
INLINE void visit_active(World *world, Stage *stage, Quartet *four, Quartet *near) {
  Survey seen;
  fill_up(four, world);
  survey(stage, four, &seen);
  if (seen.near == ALL_LANES && !seen.stale) {
    give_roles(world, stage, four, &seen);
    return;
  }
  release_clear(world, four, &seen);
  for (uint32_t lanes = seen.stale; lanes; lanes &= lanes - 1) {
    find_manifold(world, four->contact[first_lane(lanes)]);
  }
  for (uint32_t lanes = seen.near; lanes; lanes &= lanes - 1) {
    quartet_put(near, near->count++, world, four->index[first_lane(lanes)]);
    if (near->count == LANES) {
      visit_near(world, stage, near);
    }
  }
}

// Takes the next contacts that can push, and ends or rests those between.
INLINE void take_active(World *world, Stage *stage, Quartet *four) {
  const Proxy *proxies = world->proxies.at;
  int32_t index = stage->roles.count;
  int32_t count = 0;
  while (count < LANES && index < world->header.active_contacts) {
    Contact *contact = &world->contacts.at[index];
    if (!box_overlaps(proxies[contact->piece[0]].paired, proxies[contact->piece[1]].paired)) {
      contact_destroy(world, index);
      continue;
    }
    quartet_put(four, count, world, index);
    bool passive = contact->flags & CONTACT_PASSIVE;
    if (!(four->body[0][count]->slot | four->body[1][count]->slot)) {
      if (passive) {
        sense(world, contact);
      }
      contact_deactivate(world, index);
      continue;
    }
    stage->roles.at[index] = (Role){0};
    if (passive) {
      stage->failed |= !PUSH(stage->afterwards, index);
    } else {
      count++;
    }
    index++;
  }
  four->count = count;
  stage->roles.count = index;
}

NOINLINE void assign_contacts(World *world, Stage *stage) {
  Quartet four;
  Quartet near;
  near.count = 0;
  // Giving roles can wake bodies, which makes more contacts active.
  while (stage->roles.count < world->header.active_contacts || near.count > 0) {
    take_active(world, stage, &four);
    if (four.count > 0) {
      visit_active(world, stage, &four, &near);
    } else if (near.count > 0) {
      visit_near(world, stage, &near);
    }
  }
}
