#include "liquid/ponds.h"

#include "liquid/outline.h"
#include "liquid/solids.h"
#include "liquid/tiles.h"
#include "state/bodies.h"
#include "state/fields.h"
#include "state/links.h"
#include "state/sleep.h"

#include <string.h>

// Nearly two seconds, since a slow wave is still for a moment at each end of its swing.
#define TICKS_TO_SLEEP 31
// Over the speed of a fall through half a spacing: the most root mean square speed of a still pool.
#define STILL_SPEED 0.018F
// No one particle in it is more than this many times as fast.
#define STILL_PEAK 25.0F
// In cells: a pond's box holds all that it touches.
#define POND_MARGIN 2.0F
// A resting body is kept in place by a critically damped spring of this many radians a second, for
// want of the surface that would do so. Its pond wakes once it is this many cells out of place.
#define HOLDING_RATE 10.0F
#define MOST_DISPLACEMENT 0.1F
#define MOST_HOLDING_PHASE 0.4F
// In cells: any other body that comes this near to a particle wakes the pond.
#define WAKING_DISTANCE 0.4F

int32_t sleeping_particles(const World *world) {
  int32_t count = 0;
  for (int32_t i = 0; i < world->ponds.count; i++) {
    count += world->ponds.at[i].count;
  }
  return count;
}

void disturb_ponds(World *world, Box box) {
  for (int32_t i = 0; i < world->ponds.count; i++) {
    Pond *pond = &world->ponds.at[i];
    pond->signature = box_overlaps(pond->box, box) ? 0 : pond->signature;
  }
}

static uint64_t digest(uint64_t hash, const void *row, size_t bytes) {
  for (size_t i = 0; i < bytes / sizeof(uint32_t); i++) {
    hash = (hash ^ ((const uint32_t *)row)[i]) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 29;
  }
  return hash;
}

// 0 for a sensor, so that a sum leaves it out.
static uint64_t piece_digest(const World *world, int32_t piece) {
  const Hull *hull = &world->hulls.at[piece];
  const CaromSurface *surface = piece_surface(world, piece);
  uint64_t hash =
      digest(make_key(surface->category, surface->mask), hull->corners, sizeof hull->corners);
  return surface->sensor ? 0 : digest(hash, &hull->middle, sizeof *hull - offsetof(Hull, middle));
}

uint64_t pond_signature(World *world, Box box) {
  uint64_t sum = digest(1, &world->header.def.gravity, sizeof(Vec));
  EACH_FIELD(field, world) {
    if (field->def.kind <= CAROM_FIELD_POINT &&
        (!field->has_area || box_overlaps(field->box + box_at(field->def.position), box))) {
      sum += digest(digest(1, &field->box, sizeof field->box), &field->def, sizeof field->def);
    }
  }
  broad_phase_find(&world->broad_phase, 1U << TREE_STATIC, box);
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    int32_t piece = world->broad_phase.found.at[i];
    uint64_t hash = piece_digest(world, piece);
    const Body *body = &world->bodies.at[world->pieces.at[piece].body];
    sum += hash ? digest(hash, &body->frame, sizeof body->frame) : 0;
  }
  return sum | 1;
}

static uint32_t body_signature(const World *world, const Body *body) {
  uint64_t sum = 2 * (uint64_t)body->type + (body->flags & BODY_DISABLED ? 8 : 0);
  EACH_PIECE(piece, world, body) { sum += piece_digest(world, piece); }
  return (uint32_t)sum | 1;
}

static bool has_stirred(const World *world, const WetBody *wet, float width) {
  int32_t index = pool_find(&world->body_pool, wet->body);
  const Body *body = &world->bodies.at[index];
  F4 off =
      abs4(displacement_from(wet->frame, body)) + abs4(body->velocity) * (0.25F / HOLDING_RATE);
  return !index || wet->signature != body_signature(world, body) ||
         furthest_move(off, body_length(body)) > MOST_DISPLACEMENT * width;
}

static void hold_body(World *world, const WetBody *wet, float dt) {
  int32_t index = wet->body & SLOT_MASK;
  const Body *body = &world->bodies.at[index];
  // A body that bears a load needs a stiffer spring, as far as the step allows.
  float borne = length(linear_part(wet->force)) *
                inverse_or_zero(body->mass * length(world->header.def.gravity));
  float rate = minf(HOLDING_RATE * rootf(maxf(borne, 1.0F)), MOST_HOLDING_PHASE / dt);
  F4 holding = (displacement_from(wet->frame, body) * rate + body->velocity * 2.0F) * rate;
  body_push(world, index,
            (wet->force - holding * (F4){body->mass, body->mass, body->inertia}) * dt);
}

// Whether a piece's box, as it moves in this step, comes near a particle that it stops.
static bool reaches_particles(const World *world, int32_t piece, const Particle *particles,
                              int32_t count, float width, float dt) {
  const Body *body = &world->bodies.at[world->pieces.at[piece].body];
  const Hull *hull = &world->hulls.at[piece];
  uint64_t blocks = blocked_liquids(world, piece);
  Transform origin = body_origin(body);
  float reach =
      WAKING_DISTANCE * width + 2.0F * dt * furthest_move(body->velocity, body->max_extent);
  Box box = box_grow(hull_box(hull, origin), reach);
  for (int32_t i = 0; blocks && i < count; i++) {
    Vec point = position_of(&particles[i]);
    if (box_contains(box, box_at(point)) && blocks >> particles[i].tag.liquid & 1 &&
        length(way_to_hull(hull, to_local(origin, point))) < reach) {
      return true;
    }
  }
  return false;
}

// `resting` is not 0 for the bodies that the ponds hold.
static bool is_intruded(World *world, const Pond *pond, const Particle *particles,
                        const int32_t *resting, float width, float dt) {
  broad_phase_find(&world->broad_phase, 1U << TREE_AWAKE, pond->box);
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    int32_t piece = world->broad_phase.found.at[i];
    if (!resting[world->pieces.at[piece].body] &&
        reaches_particles(world, piece, particles, pond->count, width, dt)) {
      return true;
    }
  }
  return false;
}

// A body wakes with any pond that it is in, and wakes the others in turn.
static void release_bodies(World *world) {
  for (bool more = true; more;) {
    more = false;
    for (int32_t i = 0; i < world->wet_bodies.count; i++) {
      WetBody *wet = &world->wet_bodies.at[i];
      bool stays = wet->signature != 0;
      for (int32_t k = 0; wet->state == WET_RESTING && stays && k < world->ponds.count; k++) {
        stays = world->ponds.at[k].signature || !box_overlaps(world->ponds.at[k].box, wet->box);
      }
      if (wet->state == WET_RESTING && !stays) {
        wet->state = WET_TOUCHED;
        wake(world, pool_find(&world->body_pool, wet->body));
        disturb_ponds(world, wet->box);
        more = true;
      }
    }
  }
}

// Moves the particles of the ponds that were asked to wake to just after those that sleep on.
static bool wake_disturbed(World *world, LiquidWork *work) {
  release_bodies(world);
  if (!RESERVE(work->sorted, world->particles.count)) {
    return false;
  }
  Particle *from = world->particles.at;
  Particle *to = from;
  Particle *woken = work->sorted.at;
  int32_t kept = 0;
  for (int32_t i = 0; i < world->ponds.count; i++) {
    Pond pond = world->ponds.at[i];
    memmove(pond.signature ? to : woken, from, (size_t)pond.count * sizeof *from);
    *(pond.signature ? &to : &woken) += pond.count;
    from += pond.count;
    world->ponds.at[kept] = pond;
    kept += pond.signature != 0;
  }
  world->ponds.count = kept;
  for (const Particle *particle = work->sorted.at; particle < woken; particle++, to++) {
    *to = *particle;
    to->tag.calm = 0;
  }
  return true;
}

static void mark_resting(const World *world, LiquidWork *work, int32_t mark) {
  for (int32_t i = 0; i < world->wet_bodies.count; i++) {
    if (world->wet_bodies.at[i].state == WET_RESTING) {
      work->mover_of.at[pool_find(&world->body_pool, world->wet_bodies.at[i].body)] = mark;
    }
  }
}

bool review_ponds(World *world, LiquidWork *work, float dt) {
  if (!widen_lookup(&work->mover_of, world->bodies.count)) {
    return false;
  }
  float width = CELL_SPACINGS * world->liquid_space.at->spacing;
  bool any = false;
  for (int32_t i = 0; i < world->wet_bodies.count; i++) {
    WetBody *wet = &world->wet_bodies.at[i];
    if (wet->state == WET_RESTING && has_stirred(world, wet, width)) {
      wet->signature = 0;
      any = true;
    }
  }
  mark_resting(world, work, 1);
  const Particle *particles = world->particles.at;
  for (int32_t i = 0; i < world->ponds.count; i++) {
    Pond *pond = &world->ponds.at[i];
    if (pond->signature != pond_signature(world, pond->box) ||
        is_intruded(world, pond, particles, work->mover_of.at, width, dt)) {
      pond->signature = 0;
      any = true;
    }
    particles += pond->count;
  }
  mark_resting(world, work, 0);
  if (any && !wake_disturbed(world, work)) {
    return false;
  }
  for (int32_t i = 0; i < world->wet_bodies.count; i++) {
    if (world->wet_bodies.at[i].state == WET_RESTING) {
      hold_body(world, &world->wet_bodies.at[i], dt);
    }
  }
  return true;
}

static bool shares_a_tile(const LiquidStep *step, const Pond *pond, const Particle *particles) {
  const LiquidWork *work = step->work;
  bool near = false;
  for (int32_t i = 0; i < work->tiles.count && !near; i++) {
    near = box_overlaps(tile_box(step, &work->tiles.at[i]), pond->box);
  }
  for (int32_t i = 0; near && i < pond->count; i++) {
    I4 tile = floor_index(in_cells(step, particles[i].motion)) >> 3;
    if (tile_at(work, tile[0], tile[1])) {
      return true;
    }
  }
  return false;
}

void disturb_reached_ponds(LiquidStep *step) {
  World *world = step->world;
  const Particle *particles = world->particles.at;
  for (int32_t i = 0; i < world->ponds.count; i++) {
    Pond *pond = &world->ponds.at[i];
    pond->signature = shares_a_tile(step, pond, particles) ? 0 : pond->signature;
    particles += pond->count;
  }
}

// By how far the particles went, so that shifts count too.
static bool is_still(const LiquidStep *step) {
  const LiquidWork *work = step->work;
  const LiquidPool *pool = step->pool;
  float speed = STILL_SPEED * rootf(step->fall / step->dt * step->width / CELL_SPACINGS);
  float limit = speed * speed * step->dt * step->dt;
  float total = 0.0F;
  for (int32_t i = pool->first_particle; i < pool->end_particle; i++) {
    Vec move = linear_part(step->particles[i].motion - work->sorted.at[i].motion);
    total += dot(move, move);
    if (dot(move, move) > STILL_PEAK * STILL_PEAK * limit) {
      return false;
    }
  }
  for (int32_t i = pool->first_touched; i < pool->end_touched; i++) {
    if (work->movers.at[work->touched.at[i]].moved) {
      return false;
    }
  }
  return total <= limit * (float)(pool->end_particle - pool->first_particle);
}

void count_calm(LiquidStep *step, int32_t ticks) {
  LiquidPool *pool = step->pool;
  bool still = step->world->header.def.sleep && is_still(step);
  pool->calm = still ? mini(pool->calm + ticks, TICKS_TO_SLEEP) : 0;
  for (int32_t i = pool->first_particle; (pool->calm || step->any_calm) && i < pool->end_particle;
       i++) {
    step->particles[i].tag.calm = (uint32_t)pool->calm & ((1 << CALM_BITS) - 1);
  }
  for (int32_t i = pool->first_touched; i < pool->end_touched; i++) {
    step->work->movers.at[step->work->touched.at[i]].busy |= pool->calm < TICKS_TO_SLEEP;
  }
}

static bool may_sleep(const LiquidWork *work, const LiquidPool *pool) {
  bool calm = pool->calm >= TICKS_TO_SLEEP;
  for (int32_t i = pool->first_touched; calm && i < pool->end_touched; i++) {
    const Mover *mover = &work->movers.at[work->touched.at[i]];
    calm = !mover->busy && mover->wet >= 0;
  }
  return calm;
}

// It stops, and rests on the mean force, which is what kept it in place.
static void lay_to_rest(LiquidStep *step, const Mover *mover) {
  WetBody *wet = &step->world->wet_bodies.at[mover->wet];
  const Body *body = &step->world->bodies.at[mover->body];
  if (wet->state != WET_RESTING) {
    F4 masses = {body->mass, body->mass, body->inertia};
    wet->force = wet->mean_force;
    wet->force[2] = body->max_extent > 0.0F ? wet->force[2] : 0.0F;
    body_push(step->world, mover->body, finite_or_zero4(-mover->velocity * masses));
    wet->frame = body->frame;
    wet->state = WET_RESTING;
    wet->signature = body_signature(step->world, body);
  }
}

static Pond pond_of(LiquidStep *step, const LiquidPool *pool, Particle *to) {
  Pond pond = {.box = box_empty(), .count = pool->end_particle - pool->first_particle};
  for (int32_t i = 0; i < pond.count; i++) {
    to[i] = step->particles[pool->first_particle + i];
    to[i].before = position_of(&to[i]);
    to[i].motion = motion_of(to[i].before, 0.0F);
    pond.box = box_union(pond.box, box_at(to[i].before));
  }
  pond.box = box_grow(pond.box, POND_MARGIN * step->width);
  pond.signature = pond_signature(step->world, pond.box);
  for (int32_t i = pool->first_touched; i < pool->end_touched; i++) {
    lay_to_rest(step, &step->work->movers.at[step->work->touched.at[i]]);
  }
  return pond;
}

bool make_ponds(LiquidStep *step) {
  LiquidWork *work = step->work;
  int32_t ponds = 0;
  for (int32_t i = 0; i < work->pools.count; i++) {
    ponds += may_sleep(work, &work->pools.at[i]);
  }
  if (ponds == 0 || !RESERVE_MORE(step->world->ponds, ponds)) {
    return ponds == 0;
  }
  Particle *to = work->sorted.at;
  for (int32_t pass = 0; pass < 2; pass++) {
    for (int32_t i = 0; i < work->pools.count; i++) {
      const LiquidPool *pool = &work->pools.at[i];
      int32_t count = pool->end_particle - pool->first_particle;
      if (may_sleep(work, pool) == pass) {
        continue;
      }
      if (pass == 0) {
        APPEND(step->world->ponds, pond_of(step, pool, to));
      } else {
        memcpy(to, step->particles + pool->first_particle, (size_t)count * sizeof *to);
      }
      to += count;
    }
  }
  memcpy(step->particles, work->sorted.at, (size_t)step->count * sizeof *to);
  return true;
}
