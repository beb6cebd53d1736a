#include "liquid/solids.h"

#include "base/trig.h"
#include "liquid/forces.h"
#include "liquid/holds.h"
#include "liquid/outline.h"
#include "state/bodies.h"
#include "state/sleep.h"

// In cells. Solids grow by this, so that flush ones overlap in spite of rounding.
#define SOLID_SKIN 0.004F
// Lines lengthen by this, so that those that are meant to meet do.
#define LINE_OVERLAP 0.03F
// How far a polygon may stray from the curve that it stands for.
#define CURVE_TOLERANCE 0.025F
// Particles are too coarse ever to leave a float quite still. So a body counts as still, however it
// trembles, until it has gone this far.
#define ANCHOR_RANGE 0.5F
// Or this far along its buoyancy, since it must not fall asleep at the wrong draught.
#define BOBBING_RANGE 0.05F
// In seconds: longer than such trembling takes, and short beside the calm before sleep.
#define AVERAGING_TIME 0.4F

F4 displacement_from(Transform place, const Body *body) {
  Vec turn = unrotate(place.rotation, body->frame.rotation);
  return motion_of(sub(body->frame.position, place.position),
                   body->max_extent == 0.0F ? 0.0F : (turn.x > 0.0F ? turn.y : 1.0F));
}

uint64_t blocked_liquids(const World *world, int32_t piece) {
  const CaromSurface *surface = piece_surface(world, piece);
  uint64_t blocked = 0;
  for (int32_t i = 1; i < world->liquids.count && !surface->sensor; i++) {
    const CaromLiquidDef *def = &world->liquids.at[i].def;
    blocked |= (uint64_t)((def->category & surface->mask) && (def->mask & surface->category)) << i;
  }
  return blocked;
}

// Contacts and joints are taken to push as they last did, or a loaded raft would be solved as if it
// were empty. But only as far as they balanced the other forces: the rest was a blow, and is over.
static F4 lasting_reaction(const Body *body, F4 others) {
  F4 weighted = body->reaction * body_response(body);
  float size = motion_dot(weighted, body->reaction);
  return body->reaction * clampf(-motion_dot(weighted, others) * inverse_or_zero(size), 0.0F, 1.0F);
}

// Its ground bears whatever presses a character into it.
static F4 ground_reaction(const Character *character, F4 others) {
  Vec normal = character->ground ? character->ground_normal : vec(0.0F, 0.0F);
  return motion_of(scale(normal, maxf(-dot(normal, linear_part(others)), 0.0F)), 0.0F);
}

// `last` is the liquid's force on it in the last step.
static void forecast(const LiquidStep *step, Mover *mover, F4 last) {
  const World *world = step->world;
  const Body *body = &world->bodies.at[mover->body];
  mover->asleep = body->type == CAROM_DYNAMIC && !body->slot;
  if (body->type == CAROM_DYNAMIC && body->slot) {
    const Character *character = character_of(world, mover->body);
    F4 applied = body->force + body->push +
                 motion_of(scale(world->header.def.gravity, body->mass * body->gravity_scale), 0);
    applied += character ? motion_of(scale(character->pull, body->mass), 0.0F) : splat(0.0F);
    mover->applied = applied;
    mover->reaction = character && body->joints == NO_END
                          ? ground_reaction(character, applied + last)
                          : lasting_reaction(body, applied + last);
    mover->response = body_response(body);
    mover->last_acceleration = mover->response * (applied + last + body->reaction);
    mover->acceleration = finite_or_zero4(mover->response * (applied + mover->reaction));
  }
  mover->start_velocity = body->velocity;
  mover->velocity = body->velocity + mover->acceleration * step->dt;
}

static Mover mover_for(const LiquidStep *step, int32_t index, const WetBody *wet) {
  const Body *body = &step->world->bodies.at[index];
  Mover mover = {.frame = body->frame, .box = box_empty(), .body = index, .coupling = -1};
  mover.support = wet && wet->state != WET_NEAR ? wet->support : 1.0F;
  forecast(step, &mover, wet && wet->state == WET_TOUCHED ? wet->force : splat(0.0F));
  F4 off = displacement_from(wet ? wet->anchor : body->frame, body);
  float range = body->type == CAROM_DYNAMIC ? step->width : 0.0F;
  mover.moved =
      !wet || furthest_move(off, body->max_extent) > ANCHOR_RANGE * range ||
      absf(dot(linear_part(off), unit(linear_part(wet->mean_force)))) > BOBBING_RANGE * range;
  mover.mean_force = wet ? wet->mean_force : splat(0.0F);
  mover.anchor = mover.moved ? body->frame : wet->anchor;
  // A body that has been put clear of where it was has not passed through what lies between.
  Transform seen = wet ? wet->frame : body->frame;
  Vec lag = sub(body->frame.position, seen.position);
  Vec turn = unrotate(seen.rotation, body->frame.rotation);
  if (turn.x > 0.0F && length(lag) <= body_length(body) + step->width) {
    mover.frame = seen;
    // The sine is near enough to the angle, since what is left is made up in the next step.
    mover.lag = motion_of(lag, turn.y);
  }
  return mover;
}

static bool add_mover(LiquidStep *step, int32_t index, const WetBody *wet) {
  LiquidWork *work = step->work;
  if (!PUSH(work->movers, mover_for(step, index, wet))) {
    return false;
  }
  work->mover_of.at[index] = work->movers.count - 1;
  return true;
}

bool widen_lookup(IndexTable *table, int32_t count) {
  if (!RESERVE(*table, count)) {
    return false;
  }
  while (table->count < count) {
    APPEND(*table, 0);
  }
  return true;
}

bool movers_begin(LiquidStep *step) {
  World *world = step->world;
  LiquidWork *work = step->work;
  work->movers.count = work->touched.count = 0;
  Transform fixed = {.rotation = {1.0F, 0.0F}};
  bool fits = widen_lookup(&work->mover_of, world->bodies.count) &&
              widen_lookup(&work->solid_of, world->pieces.count) &&
              PUSH(work->movers, (Mover){.frame = fixed, .end = fixed, .settled = true});
  for (int32_t i = 0; fits && i < world->wet_bodies.count; i++) {
    const WetBody *wet = &world->wet_bodies.at[i];
    int32_t index = pool_find(&world->body_pool, wet->body);
    const Body *body = &world->bodies.at[index];
    if (body->type != CAROM_STATIC && !work->mover_of.at[index]) {
      fits = add_mover(step, index, wet);
      Mover *mover = &work->movers.at[work->mover_of.at[index]];
      mover->resting = fits && wet->state == WET_RESTING;
      step->reach = maxf(step->reach, 2.0F * furthest_move(mover->lag, body->max_extent));
    }
  }
  return fits;
}

void settle_mover(const LiquidStep *step, Mover *mover) {
  if (!mover->settled) {
    // What holds a body will undo most of what the liquid does to it. To move its walls by that,
    // and back again in the next step, would stir the liquid.
    bool held = any_lane(step->world->bodies.at[mover->body].reaction != 0.0F) && step->first;
    F4 final = held ? mover->start_velocity : mover->velocity;
    F4 travel = mover->lag + (mover->start_velocity + final) * (0.5F * step->dt);
    travel = clamp4(finite_or_zero4(travel), splat(-CAROM_MAX_SIZE), splat(CAROM_MAX_SIZE));
    mover->end.position = add(mover->frame.position, linear_part(travel));
    mover->end.rotation = travel[2] == 0.0F
                              ? mover->frame.rotation
                              : unit(rotate(mover->frame.rotation, rotation_of(travel[2])));
    mover->settled = true;
  }
}

static void forget_solids(LiquidWork *work) {
  for (int32_t i = 0; i < work->solids.count; i++) {
    work->solid_of.at[work->solids.at[i].piece] = 0;
  }
  work->solids.count = work->edges.count = 0;
}

void movers_advance(LiquidStep *step) {
  LiquidWork *work = step->work;
  forget_solids(work);
  work->touched.count = 0;
  for (int32_t i = 1; i < work->movers.count; i++) {
    Mover *mover = &work->movers.at[i];
    settle_mover(step, mover);
    mover->frame = mover->end;
    mover->start_velocity = mover->velocity;
    mover->velocity += mover->acceleration * step->dt;
    mover->lag = splat(0.0F);
    mover->pool = 0;
    mover->settled = false;
  }
}

static WetBody wet_body_of(LiquidStep *step, Mover *mover, float dt) {
  settle_mover(step, mover);
  F4 force = clamp4(finite_or_zero4((mover->impulse - unheld_impulse(mover, dt)) / dt),
                    splat(-CAROM_MAX_FORCE), splat(CAROM_MAX_FORCE));
  F4 mean = finite_or_zero4(mover->mean_force +
                            (force - mover->mean_force) * (dt / (dt + AVERAGING_TIME)));
  WetBody wet = {mover->end,
                 force,
                 mean,
                 mover->anchor,
                 mover->box,
                 body_handle(step->world, mover->body),
                 mover->touched ? WET_TOUCHED : WET_NEAR,
                 mover->support,
                 0};
  if (mover->support_weight > 0.0F) {
    wet.support = clampf(finite_or_zero(mover->support_sum / mover->support_weight), 0.0F, 1.0F);
  }
  return wet;
}

bool movers_finish(LiquidStep *step, float dt) {
  World *world = step->world;
  LiquidWork *work = step->work;
  forget_solids(work);
  int32_t kept = 0;
  for (int32_t i = 0; i < world->wet_bodies.count; i++) {
    WetBody wet = world->wet_bodies.at[i];
    if (wet.state == WET_RESTING) {
      int32_t mover = work->movers.count > 1 ? work->mover_of.at[wet.body & SLOT_MASK] : 0;
      wet.signature = mover && work->movers.at[mover].touched ? 0 : wet.signature;
      world->wet_bodies.at[kept++] = wet;
    }
  }
  world->wet_bodies.count = kept;
  bool fits = true;
  for (int32_t i = 1; i < work->movers.count; i++) {
    Mover *mover = &work->movers.at[i];
    WetBody wet = wet_body_of(step, mover, dt);
    work->mover_of.at[mover->body] = 0;
    if (mover->touched) {
      body_push(world, mover->body, wet.force * dt);
    }
    mover->wet = -1;
    if (mover->near && !mover->resting && vec_bounded(wet.frame.position, CAROM_MAX_COORDINATE)) {
      bool added = PUSH(world->wet_bodies, wet);
      mover->wet = added ? world->wet_bodies.count - 1 : -1;
      fits &= added;
    }
  }
  return fits;
}

static bool add_solid(LiquidStep *step, int32_t piece) {
  const World *world = step->world;
  LiquidWork *work = step->work;
  int32_t index = world->pieces.at[piece].body;
  const Body *body = &world->bodies.at[index];
  const Hull *hull = &world->hulls.at[piece];
  Solid solid = {.piece = piece,
                 .first_edge = work->edges.count,
                 .blocks = blocked_liquids(world, piece),
                 .thin = is_thin(hull),
                 .round = hull->count == 1};
  Transform origin = body_origin(body);
  if (body->type != CAROM_STATIC && solid.blocks) {
    if (!work->mover_of.at[index] && !add_mover(step, index, NULL)) {
      return false;
    }
    solid.mover = work->mover_of.at[index];
    Transform frame = work->movers.at[solid.mover].frame;
    origin = (Transform){to_world(frame, neg(body->local_center)), frame.rotation};
  }
  float skin = step->width * (solid.thin ? LINE_OVERLAP : SOLID_SKIN);
  if (solid.blocks &&
      !add_outline(&work->edges, hull, origin, skin, CURVE_TOLERANCE * step->width)) {
    return false;
  }
  solid.box = box_grow(hull_box(hull, origin), skin + CURVE_TOLERANCE * step->width);
  solid.end_edge = work->edges.count;
  if (!PUSH(work->solids, solid)) {
    return false;
  }
  work->solid_of.at[piece] = work->solids.count;
  return true;
}

void find_solids(LiquidStep *step, Box box) {
  LiquidWork *work = step->work;
  BroadPhase *broad_phase = &step->world->broad_phase;
  broad_phase_find(broad_phase, ALL_TREES, box_grow(box, step->reach));
  work->found.count = 0;
  if (!RESERVE(work->found, broad_phase->found.count)) {
    step->failed = true;
    return;
  }
  for (int32_t i = 0; i < broad_phase->found.count; i++) {
    work->found.at[i] = (uint64_t)broad_phase->found.at[i];
  }
  sort_keys(work->found.at, broad_phase->found.count);
  for (int32_t i = 0; i < broad_phase->found.count; i++) {
    int32_t piece = key_low(work->found.at[i]);
    if (!work->solid_of.at[piece] && !add_solid(step, piece)) {
      step->failed = true;
      return;
    }
    int32_t solid = work->solid_of.at[piece] - 1;
    if (work->solids.at[solid].blocks & step->liquids) {
      APPEND(work->found, make_key((uint32_t)piece, (uint32_t)solid));
    }
  }
}

const Solid *solid_at(const LiquidWork *work, Vec point, int32_t liquid) {
  for (int32_t k = 0; k < work->found.count; k++) {
    const Solid *solid = &work->solids.at[key_low(work->found.at[k])];
    bool inside = !solid->thin && solid->blocks >> liquid & 1;
    for (int32_t i = solid->first_edge; inside && i < solid->end_edge; i++) {
      Edge edge = work->edges.at[i];
      inside = cross(sub(edge.to, edge.from), sub(point, edge.from)) >= 0.0F;
    }
    if (inside) {
      return solid;
    }
  }
  return NULL;
}

float first_crossing(const LiquidStep *step, Vec from, Vec to, int32_t liquid, int32_t body,
                     bool own_lines, Vec *normal) {
  const LiquidWork *work = step->work;
  Vec path = sub(to, from);
  float first = HUGE_FLOAT;
  for (int32_t k = 0; k < work->found.count; k++) {
    const Solid *solid = &work->solids.at[key_low(work->found.at[k])];
    bool stops = solid->blocks >> liquid & 1 &&
                 ((solid->thin && own_lines) || step->world->pieces.at[solid->piece].body != body);
    for (int32_t i = solid->first_edge; stops && i < solid->end_edge; i++) {
      Edge edge = work->edges.at[i];
      Vec along = sub(edge.to, edge.from);
      float before = cross(along, sub(from, edge.from));
      float after = cross(along, sub(to, edge.from));
      if ((solid->thin || before < 0.0F) && (before < 0.0F) != (after < 0.0F) &&
          (cross(path, sub(edge.from, from)) < 0.0F) != (cross(path, sub(edge.to, from)) < 0.0F) &&
          before / (before - after) < first) {
        first = before / (before - after);
        *normal = unit(scale(left_of(along), after - before));
      }
    }
  }
  return first;
}

const Solid *nearest_solid(LiquidStep *step, Vec *point, float reach, int32_t mover) {
  const LiquidWork *work = step->work;
  const Solid *nearest = NULL;
  Vec from = *point;
  find_solids(step, box_grow(box_at(from), reach));
  for (int32_t k = 0; k < work->found.count; k++) {
    const Solid *solid = &work->solids.at[key_low(work->found.at[k])];
    bool counts = solid->blocks >> step->commonest & 1 && (!mover || solid->mover == mover);
    for (int32_t i = solid->first_edge; counts && i < solid->end_edge; i++) {
      Vec way = way_to_segment(from, work->edges.at[i].from, work->edges.at[i].to);
      if (dot(way, way) < reach * reach) {
        reach = length(way);
        nearest = solid;
        *point = add(from, way);
      }
    }
  }
  return nearest;
}

void push_mover(Mover *mover, F4 impulse) {
  mover->impulse += impulse;
  mover->velocity += yield_to(mover, impulse);
}

NOINLINE void touch_mover(LiquidStep *step, int32_t index, Vec point) {
  LiquidWork *work = step->work;
  Mover *mover = &work->movers.at[index];
  int32_t pool = 1 + (int32_t)(step->pool - work->pools.at);
  assert(index > 0);
  bool first = !mover->touched;
  mover->near = mover->touched = true;
  mover->box = box_union(mover->box, box_at(point));
  if (mover->pool == pool) {
    return;
  }
  mover->pool = pool;
  mover->fall = scale(liquid_acceleration(step->world, step->commonest, point), step->dt);
  // It stays awake for as long as the pool does.
  if (step->world->bodies.at[mover->body].type == CAROM_DYNAMIC) {
    wake(step->world, mover->body);
  }
  if (mover->asleep) {
    forecast(step, mover, splat(0.0F));
  }
  if (first) {
    find_holds(step, mover);
  }
  step->failed |= !PUSH(work->touched, index);
}
