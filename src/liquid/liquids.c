#include "liquid/liquids.h"

#include "liquid/ponds.h"
#include "liquid/stage.h"
#include "state/sleep.h"

// In cells. The grid lies off the round numbers where people put walls, and off the lattice.
#define GRID_CORNER vec(-0.3713F, -0.2371F)

int32_t liquid_create(World *world, const CaromLiquidDef *def) {
  if (!is_liquid_def(def) ||
      (world->liquid_space.count && def->spacing != world->liquid_space.at->spacing)) {
    return CAROM_BAD_VALUE;
  }
  if (world->liquid_pool.count && pool_live_count(&world->liquid_pool) == CAROM_MAX_LIQUIDS) {
    return CAROM_TOO_LARGE;
  }
  if (!RESERVE(world->liquid_space, 1) || !POOL_RESERVE(world->liquid_pool, world->liquids, 1)) {
    return CAROM_NO_MEMORY;
  }
  if (!world->liquid_space.count) {
    APPEND(world->liquid_space,
           (LiquidSpace){def->spacing, .corner = scale(GRID_CORNER, CELL_SPACINGS * def->spacing)});
  }
  int32_t index = pool_take(&world->liquid_pool, &world->liquids.raw);
  world->liquids.at[index] = (Liquid){*def, 0};
  return index;
}

// Calls for a step of each pond that holds some of the liquid.
static void disturb_liquid(World *world, int32_t index) {
  const Particle *particle = world->particles.at;
  for (int32_t i = 0; i < world->ponds.count; i++) {
    Pond *pond = &world->ponds.at[i];
    for (int32_t left = pond->count; left > 0; left--, particle++) {
      pond->signature = particle->tag.liquid == index ? 0 : pond->signature;
    }
  }
}

int32_t liquid_write(World *world, int32_t index, const CaromLiquidDef *def) {
  CaromLiquidDef *own = &world->liquids.at[index].def;
  if (!is_liquid_def(def) || def->spacing != own->spacing) {
    return CAROM_BAD_VALUE;
  }
  if (def->density != own->density || def->viscosity != own->viscosity ||
      def->category != own->category || def->mask != own->mask) {
    disturb_liquid(world, index);
  }
  *own = *def;
  return CAROM_OK;
}

void liquid_destroy(World *world, int32_t index) {
  remove_particles(world, index, NULL);
  world->liquids.at[index] = (Liquid){0};
  pool_give(&world->liquid_pool, index);
  if (pool_live_count(&world->liquid_pool) == 0) {
    for (int32_t i = 0; i < world->wet_bodies.count; i++) {
      if (world->wet_bodies.at[i].state == WET_RESTING) {
        wake(world, pool_find(&world->body_pool, world->wet_bodies.at[i].body));
      }
    }
    world->liquid_space.count = world->ponds.count = world->wet_bodies.count = 0;
  }
}

bool is_liquid_awake(const World *world, int32_t index) {
  int32_t next = 0;
  for (int32_t i = 0; i <= world->ponds.count; i++) {
    const Pond *pond = i < world->ponds.count ? &world->ponds.at[i] : NULL;
    int32_t end = pond ? next + pond->count : world->particles.count;
    for (; next < end && !(pond && pond->signature); next++) {
      if (world->particles.at[next].tag.liquid == index) {
        return true;
      }
    }
    next = end;
  }
  return false;
}

int32_t reserve_particles(World *world, int32_t more) {
  assert(more >= 0);
  if (more > CAROM_MAX_PARTICLES - world->particles.count) {
    return CAROM_TOO_MANY_PARTICLES;
  }
  return RESERVE_MORE(world->particles, more) ? CAROM_OK : CAROM_NO_MEMORY;
}

void add_particle(World *world, int32_t index, F4 motion) {
  ParticleTag tag = {.rank = (uint32_t)world->liquids.at[index].count++, .liquid = (uint32_t)index};
  APPEND(world->particles, (Particle){motion, linear_part(motion), 0.0F, tag});
}

// A pond that loses every particle stays until the next step, to let go of its bodies.
int32_t remove_particles(World *world, int32_t index, int32_t *doomed) {
  Liquid *liquid = &world->liquids.at[index];
  int32_t survivors = 0;
  for (int32_t rank = 0; doomed && rank < liquid->count; rank++) {
    doomed[rank] = doomed[rank] ? -1 : survivors++;
  }
  Particle *particles = world->particles.at;
  int32_t kept = 0;
  for (int32_t i = 0, next = 0; survivors < liquid->count && i <= world->ponds.count; i++) {
    Pond awake = {.count = world->particles.count - next};
    Pond *pond = i < world->ponds.count ? &world->ponds.at[i] : &awake;
    for (int32_t end = next + pond->count; next < end; next++) {
      Particle particle = particles[next];
      int32_t rank = particle.tag.rank;
      rank = particle.tag.liquid != index ? rank : (doomed ? doomed[rank] : -1);
      if (rank < 0) {
        pond->count--;
        pond->signature = 0;
      } else {
        particle.tag.rank = (uint32_t)rank;
        particles[kept++] = particle;
      }
    }
  }
  int32_t removed = liquid->count - survivors;
  world->particles.count -= removed;
  liquid->count = survivors;
  return removed;
}

// The same corner of a pattern that repeats, but near the origin.
static Vec shifted_corner(Vec corner, Vec offset, double period) {
  double x = (double)corner.x + offset.x;
  double y = (double)corner.y + offset.y;
  return vec((float)(x - period * __builtin_rint(x / period)),
             (float)(y - period * __builtin_rint(y / period)));
}

INLINE Vec shifted(Vec point, Vec offset) {
  return linear_part(clamp4(motion_of(add(point, offset), 0.0F), splat(-CAROM_MAX_COORDINATE),
                            splat(CAROM_MAX_COORDINATE)));
}

bool note_sound_ponds(World *world) {
  LiquidWork *work = liquid_work(world);
  bool fits = work && RESERVE(work->homes, world->ponds.count);
  for (int32_t i = 0; fits && i < world->ponds.count; i++) {
    const Pond *pond = &world->ponds.at[i];
    work->homes.at[i] = pond->signature == pond_signature(world, pond->box);
  }
  return fits;
}

void shift_liquids(World *world, Vec offset) {
  LiquidSpace *space = world->liquid_space.at;
  assert(world->liquid_space.count == 1);
  space->lattice = shifted_corner(space->lattice, offset, space->spacing);
  space->corner =
      shifted_corner(space->corner, offset, TILE_CELLS * CELL_SPACINGS * space->spacing);
  for (int32_t i = 0; i < world->particles.count; i++) {
    Particle *particle = &world->particles.at[i];
    particle->motion = pair_of(shifted(position_of(particle), offset), velocity_of(particle));
    particle->before = shifted(particle->before, offset);
  }
  for (int32_t i = 0; i < world->ponds.count; i++) {
    Pond *pond = &world->ponds.at[i];
    pond->box += box_at(offset);
    pond->signature = world->liquid_work->homes.at[i] ? pond_signature(world, pond->box) : 0;
  }
  for (int32_t i = 0; i < world->wet_bodies.count; i++) {
    WetBody *wet = &world->wet_bodies.at[i];
    wet->frame.position = shifted(wet->frame.position, offset);
    wet->anchor.position = shifted(wet->anchor.position, offset);
    wet->box += box_at(offset);
  }
}
