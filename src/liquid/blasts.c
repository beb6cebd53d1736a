#include "liquid/forces.h"
#include "liquid/stage.h"
#include "query/queries.h"

// A blast's bubble has this share of its radius, and at least this many spacings.
#define BUBBLE_SHARE 0.2F
#define LEAST_BUBBLE 3.0F

bool aim_liquid_blast(World *world, const CaromBlast *blast) {
  LiquidWork *work = liquid_work(world);
  bool fits = work && RESERVE(work->homes, world->particles.count);
  for (int32_t i = 0; fits && i < world->particles.count; i++) {
    const Particle *particle = &world->particles.at[i];
    Vec point = position_of(particle);
    bool reached = length(sub(point, blast->position)) < blast->radius && blast->impulse != 0.0F &&
                   (world->liquids.at[particle->tag.liquid].def.category & blast->mask);
    // The ray stops short, since a blast is often on a wall's surface.
    if (reached && blast->occlude) {
      fits = cast_ray(world, point, lerp(point, blast->position, 0.99F), false, NULL);
    }
    work->homes.at[i] = reached && world->results.count == 0;
    world->results.count = 0;
  }
  return fits;
}

// A liquid cannot be pushed outwards from a point unless a bubble opens there. So the particles at
// the heart of the blast are left out of the next solve.
static void blast_particle(const World *world, const CaromBlast *blast, Particle *particle) {
  float bubble = maxf(BUBBLE_SHARE * blast->radius, LEAST_BUBBLE * world->liquid_space.at->spacing);
  Vec away = sub(position_of(particle), blast->position);
  float speed = blast->impulse * (1.0F - length(away) / blast->radius) /
                world->liquids.at[particle->tag.liquid].def.density;
  Vec gain = scale(unit(away), clampf(speed, -CAROM_MAX_SPEED, CAROM_MAX_SPEED));
  particle->motion =
      clamp4(particle->motion + pair_of(vec(0.0F, 0.0F), gain), -MOTION_LIMITS, MOTION_LIMITS);
  particle->pressure = length(away) < bubble && speed > 0.0F ? BOILING : particle->pressure;
}

void blast_liquids(World *world, const CaromBlast *blast) {
  for (int32_t i = 0, next = 0; i <= world->ponds.count; i++) {
    Pond awake = {.count = world->particles.count - next};
    Pond *pond = i < world->ponds.count ? &world->ponds.at[i] : &awake;
    for (int32_t end = next + pond->count; next < end; next++) {
      if (world->liquid_work->homes.at[next]) {
        blast_particle(world, blast, &world->particles.at[next]);
        pond->signature = 0;
      }
    }
  }
}
