// The checks of the liquids' tables.
#include "persist/validate.h"
#include "state/checks.h"

// No particle is this calm, so the bit can mark a rank as met.
#define RANK_MET (1U << (CALM_BITS - 1))

static bool is_finite4(F4 value) { return all_lanes(abs4(value) <= 2.0F * HUGE_FLOAT); }

static bool is_space_valid(const LiquidSpace *space) {
  float period = 32.0F * space->spacing;
  return vec_bounded(space->lattice, period) && vec_bounded(space->corner, period) &&
         within(space->clock, 0.0F, 1.0F) && space->round < 4;
}

static bool is_particle_valid(const World *world, const Particle *particle) {
  ParticleTag tag = particle->tag;
  return pool_live(&world->liquid_pool, tag.liquid) && tag.calm < RANK_MET &&
         (int32_t)tag.rank < world->liquids.at[tag.liquid].count &&
         is_place(vec(particle->motion[0], particle->motion[1])) && is_place(particle->before) &&
         vec_bounded(vec(particle->motion[2], particle->motion[3]), CAROM_MAX_SPEED) &&
         bounded(particle->pressure, HUGE_FLOAT);
}

// Each liquid's ranks have a run of the table to leave their marks in.
static bool is_each_rank_met_once(World *world, const int32_t *starts) {
  Particle *particles = world->particles.at;
  bool once = true;
  for (int32_t i = 0; i < world->particles.count; i++) {
    ParticleTag *mark = &particles[starts[particles[i].tag.liquid] + particles[i].tag.rank].tag;
    once &= !(mark->calm & RANK_MET);
    mark->calm |= RANK_MET;
  }
  for (int32_t i = 0; i < world->particles.count; i++) {
    particles[i].tag.calm &= RANK_MET - 1;
  }
  return once;
}

static bool is_force(F4 force) {
  return all_lanes(abs4(force) <= 2.0F * CAROM_MAX_FORCE) && force[3] == 0.0F;
}

static bool is_frame(Transform frame) {
  return vec_bounded(frame.position, 4.0F * CAROM_MAX_COORDINATE) &&
         within(length(frame.rotation), 0.99F, 1.01F);
}

static bool is_wet_body_valid(const WetBody *wet) {
  return is_frame(wet->frame) && is_frame(wet->anchor) && is_force(wet->force) &&
         is_force(wet->mean_force) && is_finite4(wet->box) &&
         is_below(wet->state, WET_STATES_END) && within(wet->support, 0.0F, 1.0F);
}

bool are_liquids_valid(World *world) {
  const Pool *pool = &world->liquid_pool;
  bool any = pool->count > 0 && pool_live_count(pool) > 0;
  if (pool->count > CAROM_MAX_LIQUIDS + 1 || world->liquid_space.count != any ||
      (any ? !is_space_valid(world->liquid_space.at)
           : world->ponds.count > 0 || world->wet_bodies.count > 0)) {
    return false;
  }
  int32_t starts[CAROM_MAX_LIQUIDS + 1] = {0};
  int32_t total = 0;
  bool valid = true;
  for (int32_t i = 0; valid && i < pool->count; i++) {
    const Liquid *liquid = &world->liquids.at[i];
    valid = pool_live(pool, i) ? is_below(liquid->count, CAROM_MAX_PARTICLES + 1) &&
                                     liquid->def.spacing == world->liquid_space.at->spacing
                               : liquid->count == 0;
    starts[i] = total;
    total += valid ? liquid->count : 0;
  }
  valid = valid && total == world->particles.count && total <= CAROM_MAX_PARTICLES;
  for (int32_t i = 0; valid && i < world->particles.count; i++) {
    valid = is_particle_valid(world, &world->particles.at[i]);
  }
  for (int32_t i = 0; valid && i < world->ponds.count; i++) {
    const Pond *pond = &world->ponds.at[i];
    valid = is_finite4(pond->box) && is_below(pond->count, total + 1);
    total -= valid ? pond->count : 0;
  }
  for (int32_t i = 0; valid && i < world->wet_bodies.count; i++) {
    valid = is_wet_body_valid(&world->wet_bodies.at[i]);
  }
  return valid && is_each_rank_met_once(world, starts);
}
