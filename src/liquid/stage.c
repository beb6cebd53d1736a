#include "liquid/stage.h"

#include "liquid/buried.h"
#include "liquid/forces.h"
#include "liquid/grid.h"
#include "liquid/ponds.h"
#include "liquid/pressure.h"
#include "liquid/solids.h"
#include "liquid/spacing.h"
#include "liquid/tiles.h"
#include "liquid/transfer.h"
#include "liquid/viscosity.h"
#include "liquid/walls.h"
#include "state/bodies.h"

// Noise in the particles' velocities and in their spread dies away at this rate a second, which is
// 30% in a step of 1/60 s. Less leaves a pool restless, and more makes it syrupy.
#define RELAXATION_RATE 25.7F
// A sub-step is at most this share of the root of a cell's width over gravity. The shortest ripple
// that the grid can hold grows without bound at about twice that.
#define LONGEST_SUBSTEP 0.45F
// With cells so small that this many are too few, liquids run slow.
#define MOST_SUBSTEPS 16

static void take_census(LiquidStep *step) {
  const World *world = step->world;
  LiquidPool *pool = step->pool;
  const Particle *particles = step->work->sorted.at;
  ParticleTag first = particles[pool->first_particle].tag;
  uint32_t differences = 0;
  for (int32_t i = pool->first_particle; i < pool->end_particle; i++) {
    differences |= tag_bits(particles[i].tag) ^ tag_bits(first);
  }
  step->liquids = (uint64_t)1 << first.liquid;
  step->commonest = first.liquid;
  step->any_calm = first.calm > 0;
  pool->calm = first.calm;
  if (differences >> RANK_BITS) {
    int32_t counts[1 << LIQUID_BITS] = {0};
    for (int32_t i = pool->first_particle; i < pool->end_particle; i++) {
      ParticleTag tag = particles[i].tag;
      step->liquids |= (uint64_t)1 << tag.liquid;
      step->commonest =
          ++counts[tag.liquid] > counts[step->commonest] ? tag.liquid : step->commonest;
      step->any_calm |= tag.calm > 0;
      pool->calm = mini(pool->calm, tag.calm);
    }
  }
  step->density = world->liquids.at[step->commonest].def.density;
  step->mixed = step->viscous = step->failed = false;
  for (uint64_t rest = step->liquids; rest; rest &= rest - 1) {
    const CaromLiquidDef *def = &world->liquids.at[__builtin_ctzll(rest)].def;
    step->mixed |= def->density != step->density;
    step->viscous |= def->viscosity > 0.0F;
  }
}

static bool step_pool(LiquidStep *step) {
  take_census(step);
  if (!build_grid(step)) {
    return false;
  }
  accelerate_particles(step);
  space_particles(step);
  particles_to_grid(step);
  if (!apply_pressure(step, false) ||
      (step->viscous && !(apply_viscosity(step) && apply_pressure(step, true)))) {
    return false;
  }
  grid_to_particles(step);
  free_buried(step);
  stop_at_walls(step);
  return !step->failed;
}

static bool run_substep(LiquidStep *step, int32_t ticks) {
  LiquidWork *work = step->work;
  if (!sort_particles(step)) {
    return false;
  }
  disturb_reached_ponds(step);
  bool fits = true;
  for (int32_t i = 0; i < work->pools.count; i++) {
    LiquidPool *pool = step->pool = &work->pools.at[i];
    pool->first_touched = work->touched.count;
    bool solved = step_pool(step);
    pool->end_touched = work->touched.count;
    if (solved) {
      count_calm(step, ticks);
    } else {
      for (int32_t k = pool->first_particle; k < pool->end_particle; k++) {
        step->particles[k] = work->sorted.at[k];
        step->particles[k].motion = motion_of(position_of(&work->sorted.at[k]), 0.0F);
      }
      fits = false;
    }
  }
  return fits;
}

static bool step_awake(World *world, LiquidWork *work, float dt, int32_t ticks) {
  const LiquidSpace *space = world->liquid_space.at;
  int32_t asleep = sleeping_particles(world);
  float width = CELL_SPACINGS * space->spacing;
  float needed = dt * rootf(length(world->header.def.gravity) / width) / LONGEST_SUBSTEP;
  int32_t substeps = 1 + (int32_t)minf(needed, MOST_SUBSTEPS - 1);
  LiquidStep step = {.world = world,
                     .work = work,
                     .particles = world->particles.count ? world->particles.at + asleep : NULL,
                     .count = world->particles.count - asleep,
                     .corner = space->corner,
                     .width = width,
                     .per_width = 1.0F / width,
                     .dt = dt / maxf((float)substeps, needed)};
  step.relaxation = RELAXATION_RATE * step.dt / (1.0F + RELAXATION_RATE * step.dt);
  bool fits = movers_begin(&step);
  for (int32_t i = 0; fits && step.count > 0 && i < substeps; i++) {
    step.first = i == 0;
    step.round = (space->round + (uint32_t)i) & 3;
    if (!step.first) {
      movers_advance(&step);
    }
    fits = run_substep(&step, step.first ? ticks : 0);
  }
  fits &= movers_finish(&step, dt);
  return fits && (step.count == 0 || make_ponds(&step));
}

NOINLINE void liquids_step(World *world, float dt) {
  LiquidSpace *space = world->liquid_space.at;
  LiquidWork *work = liquid_work(world);
  assert(world->liquid_space.count == 1);
  space->clock += dt * TICKS_PER_SECOND;
  int32_t ticks = (int32_t)space->clock;
  space->clock -= (float)ticks;
  space->round = (space->round + 1) & 3;
  if (!work || !review_ponds(world, work, dt) || !step_awake(world, work, dt, ticks)) {
    world->out_of_memory = true;
  }
}

void liquids_hold(World *world, float dt) {
  for (int32_t i = 0; i < world->wet_bodies.count; i++) {
    const WetBody *wet = &world->wet_bodies.at[i];
    body_push(world, pool_find(&world->body_pool, wet->body), wet->force * dt);
  }
}

Vec liquid_force(const World *world, int32_t body, Vec *arm) {
  F4 sum = splat(0.0F);
  for (int32_t i = 0; i < world->wet_bodies.count; i++) {
    const WetBody *wet = &world->wet_bodies.at[i];
    sum += wet->body == body_handle(world, body) ? wet->force : splat(0.0F);
  }
  Vec force = linear_part(sum);
  float reach = body_length(&world->bodies.at[body]);
  *arm =
      scale(right_of(unit(force)), clampf(sum[2] * inverse_or_zero(length(force)), -reach, reach));
  return force;
}
