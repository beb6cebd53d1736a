#include "step/sweeps.h"

#include "collide/filter.h"
#include "state/contacts.h"
#include "state/events.h"
#include "state/links.h"
#include "state/proxies.h"
#include "step/flights.h"
#include "step/pairs.h"

// A piece has gone through a wall if a core of this share of its min extent has entered it.
#define CORE_SHARE 0.25F
// A slower body cannot cross a sensor unseen.
#define LEAST_CROSSING_SPEED 0.1F
#define FIXED_TREES (1U << TREE_STATIC | 1U << TREE_ASLEEP)

void sense(World *world, Contact *contact) {
  Touch touch = contact_touch(world, contact);
  contact->separation = touch_separation(&touch);
  // Leaving takes a little more than entering, so that a body at the edge does not flicker.
  float edge = contact->flags & CONTACT_TOUCHING ? 0.2F * SLOP : 0.0F;
  bool touches = contact->separation < edge + (contact->flags & CONTACT_SENSOR ? 0.0F : SLOP);
  if (touches) {
    start_touching(world, contact, NULL);
  } else {
    stop_touching(world, contact);
  }
}

// A body's straight path since its last impact, from the time `from` on.
static Progress path_from(const Stage *stage, int32_t slot, float from) {
  F4 bend = stage->movers.at[slot].bend;
  float since = bend[3];
  bend[3] = 0.0F;
  F4 velocity = (progress_now(stage, slot).travel - bend) / maxf(stage->now - since, 1e-9F);
  return (Progress){bend + velocity * (from - since), velocity, vec(0.0F, 0.0F)};
}

typedef struct {
  Sweep sides[2];
  float from;
} Paths;

static Paths paths_of(const World *world, const Stage *stage, const int32_t pieces[2]) {
  const Body *bodies[2] = {&world->bodies.at[world->pieces.at[pieces[0]].body],
                           &world->bodies.at[world->pieces.at[pieces[1]].body]};
  Paths paths;
  paths.from =
      maxf(stage->movers.at[bodies[0]->slot].bend[3], stage->movers.at[bodies[1]->slot].bend[3]);
  for (int32_t side = 0; side < 2; side++) {
    paths.sides[side] = piece_sweep(world, pieces[side], bodies[1]->frame.position,
                                    path_from(stage, bodies[side]->slot, paths.from));
  }
  return paths;
}

static void sweep_sensor(World *world, const Stage *stage, Contact *contact) {
  if ((contact->flags & (CONTACT_SENSOR | CONTACT_TOUCHING)) != CONTACT_SENSOR) {
    return;
  }
  Paths paths = paths_of(world, stage, contact->piece);
  float duration = stage->now - paths.from;
  float time = time_of_impact(&paths.sides[0], &paths.sides[1], duration, LEAST_CROSSING_SPEED);
  if (time <= duration) {
    Sweep a = sweep_after(&paths.sides[0], time);
    Sweep b = sweep_after(&paths.sides[1], time);
    Touch touch = sweeps_touch(&a, &b);
    if (touch_separation(&touch) <= 2.0F * meeting_separation(&a, &b)) {
      start_touching(world, contact, NULL);
    }
  }
}

void sweep_sensors_of(World *world, const Stage *stage, const Body *body) {
  if (stage->afterwards.count > 0) {
    EACH_CONTACT(end, world, body) {
      sweep_sensor(world, stage, &world->contacts.at[end_owner(end)]);
    }
  }
}

static Box path_box(const Sweep *flight, float duration) {
  Box box = box_sweep(hull_box(flight->hull, sweep_hull_frame(flight)),
                      scale(flight->velocity, duration));
  return box_grow(box, minf(absf(flight->spin) * duration, 2.0F) * flight->max_extent +
                           0.5F * duration * duration * rough_length(flight->acceleration));
}

void widen_bounds(World *world, const Stage *stage, const Body *body) {
  Progress progress = progress_now(stage, body->slot);
  EACH_PIECE(piece, world, body) {
    Sweep flight = piece_sweep(world, piece, vec(0.0F, 0.0F), progress);
    Box needed = path_box(&flight, stage->dt - stage->now);
    Box box = world->proxies.at[piece].box;
    if (!box_contains(box, needed) && all_lanes(abs4(needed) < 8.0F * CAROM_MAX_COORDINATE)) {
      proxy_set(world, piece, box_union(box, needed));
    }
  }
}

void admit_late_contacts(World *world, Stage *stage) {
  while (stage->roles.count < world->header.active_contacts) {
    int32_t index = stage->roles.count;
    APPEND(stage->roles, (Role){0});
    world->contacts.at[index].impulse = 0.0F;
    if (world->contacts.at[index].flags & CONTACT_PASSIVE) {
      world->out_of_memory |= !PUSH(stage->afterwards, index);
    }
  }
}

void pair_widened_bounds(World *world, Stage *stage) {
  if (world->moved.count == 0) {
    return;
  }
  // No contact can end in mid-step, so no box may shrink.
  for (int32_t i = 0; i < world->moved.count; i++) {
    const Proxy *bound = &world->proxies.at[world->moved.at[i]];
    if (!box_contains(bound->box, bound->paired)) {
      proxy_set(world, world->moved.at[i], box_union(bound->box, bound->paired));
    }
  }
  world->out_of_memory |= !find_pairs(world, stage);
  admit_late_contacts(world, stage);
}

// When the piece must stop so as not to go through the wall, or HUGE_FLOAT.
static float stopping_time(const World *world, const Stage *stage, int32_t wall, int32_t piece) {
  const CaromSurface *surface = piece_surface(world, wall);
  if (world->bodies.at[world->pieces.at[wall].body].type == CAROM_DYNAMIC ||
      !is_zero(surface->one_way) || pair_kind(world, wall, piece) != PAIR_SOLID) {
    return HUGE_FLOAT;
  }
  Paths paths = paths_of(world, stage, (int32_t[]){wall, piece});
  float duration = stage->now - paths.from;
  Sweep core = paths.sides[1];
  Hull dot = hull_make(&core.hull->middle, 1, CORE_SHARE * world->pieces.at[piece].min_extent);
  core.hull = &dot;
  float entry = time_of_impact(&paths.sides[0], &core, duration, -HUGE_FLOAT);
  if (entry == 0.0F) {
    dot.radius = 0.0F; // it has been pressed that far in already
    entry = time_of_impact(&paths.sides[0], &core, duration, -HUGE_FLOAT);
  }
  if (entry == 0.0F || entry > duration) {
    return HUGE_FLOAT;
  }
  return paths.from + minf(entry, time_of_impact(&paths.sides[0], &paths.sides[1], entry, 0.0F));
}

// The body keeps its velocity, so the next step's impact stage gives it a true bounce.
static void hold_back(World *world, Stage *stage, const Body *body) {
  float since = stage->movers.at[body->slot].bend[3];
  Progress path = path_from(stage, body->slot, since);
  float stop = HUGE_FLOAT;
  EACH_PIECE(piece, world, body) {
    const CaromSurface *surface = piece_surface(world, piece);
    Sweep flight = piece_sweep(world, piece, vec(0.0F, 0.0F), path);
    Box box = path_box(&flight, stage->now - since);
    if (surface->sensor || !is_zero(surface->one_way) || !all_lanes(abs4(box) < HUGE_FLOAT)) {
      continue;
    }
    if (body->contacts == NO_END && box_contains(world->proxies.at[piece].paired, box)) {
      continue;
    }
    broad_phase_find(&world->broad_phase, stage->kinematic.count ? ALL_TREES : FIXED_TREES, box);
    for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
      stop = minf(stop, stopping_time(world, stage, world->broad_phase.found.at[i], piece));
    }
  }
  if (stop < HUGE_FLOAT) {
    stage->travel.at[body->slot] = path.travel + path.velocity * (stop - since);
  }
}

// Blow after blow can drive a body through a wall that it has met, in paths too short to be
// checked. It cannot have gone round that wall, so the line from its start to its end must stay
// clear of it.
static void hold_behind_met_walls(World *world, Stage *stage, const Body *body) {
  Mover *mover = &stage->movers.at[body->slot];
  F4 bend = mover->bend;
  mover->bend = splat(0.0F);
  float stop = HUGE_FLOAT;
  EACH_CONTACT(end, world, body) {
    const Role *role = &stage->roles.at[end_owner(end)];
    const Contact *contact = &world->contacts.at[end_owner(end)];
    if (end_side(end) &&
        (role->lane || (role->watch && stage->watches.at[role->watch - 1].struck))) {
      stop = minf(stop, stopping_time(world, stage, contact->piece[0], contact->piece[1]));
    }
  }
  if (stop < HUGE_FLOAT) {
    stage->travel.at[body->slot] *= stop / stage->dt;
  } else {
    mover->bend = bend;
  }
}

INLINE bool is_far(F4 travel, const Body *body) {
  F4 way = abs4(travel);
  return way[0] + way[1] + way[2] * body->max_extent > (1.0F - CORE_SHARE) * body->min_extent;
}

NOINLINE void sweep_paths(World *world, Stage *stage) {
  for (int32_t slot = 1; slot < stage->movers.count; slot++) {
    const Mover *mover = &stage->movers.at[slot];
    // The impact stage has followed a free body all the way.
    bool pushed = (mover->flags & (MOVER_PRESSED | MOVER_JOINED | MOVER_SHIFTED)) || stage->overrun;
    bool struck = mover->bend[3] > 0.0F;
    if ((mover->flags & MOVER_KINEMATIC) || !(pushed || struck)) {
      continue;
    }
    const Body *body = &world->bodies.at[world->awake.at[slot]];
    if (pushed && is_far(stage->travel.at[slot] - mover->bend, body)) {
      hold_back(world, stage, body);
    }
    if (struck && is_far(stage->travel.at[slot], body)) {
      hold_behind_met_walls(world, stage, body);
    }
  }
  for (int32_t i = 0; i < stage->afterwards.count; i++) {
    sweep_sensor(world, stage, &world->contacts.at[stage->afterwards.at[i]]);
  }
}

void settle_touches(World *world, const Stage *stage) {
  for (int32_t i = 0; i < stage->afterwards.count; i++) {
    Contact *contact = &world->contacts.at[stage->afterwards.at[i]];
    if (contact->flags & CONTACT_PASSIVE) {
      sense(world, contact);
    } else {
      start_touching(world, contact, NULL);
    }
  }
}
