#include "liquid/forces.h"

#include "forces/laws.h"
#include "liquid/stage.h"
#include "query/queries.h"

// A blast's bubble has this share of its radius, and at least this many spacings.
#define BUBBLE_SHARE 0.2F
#define LEAST_BUBBLE 3.0F
// The last ripples of a pool would take minutes to die, and keep it from sleep. So slow motion
// loses this share of itself in a second, which fades to none at a speed of this times the root of
// gravity times a cell's width: 11 cm/s by default.
#define STILLING_RATE 0.25F
#define STILLING_SPEED 0.11F

Vec liquid_acceleration(const World *world, int32_t liquid, Vec point) {
  Vec sum = world->header.def.gravity;
  EACH_FIELD(field, world) {
    if (field->def.mask & world->liquids.at[liquid].def.category) {
      sum = add(sum, field_acceleration(world, field, point, world->liquid_space.at->spacing));
    }
  }
  return linear_part(clamp4(finite_or_zero4(motion_of(sum, 0.0F)), splat(-CAROM_MAX_ACCELERATION),
                            splat(CAROM_MAX_ACCELERATION)));
}

// 1 over the square of the speed at which stilling has faded out, or next to infinite with no fall.
INLINE float stilling_scale(const LiquidStep *step, Vec fall) {
  return 1.0F / (STILLING_SPEED * STILLING_SPEED * length(fall) / step->dt * step->width + 1e-20F);
}

void accelerate_particles(LiquidStep *step) {
  const World *world = step->world;
  Particle *particles = step->work->sorted.at;
  F4 *nudges = step->work->nudges.at;
  bool uniform = world->header.field_count == 0;
  Vec fall = scale(world->header.def.gravity, step->dt);
  F4 gain = pair_of(vec(0.0F, 0.0F), fall);
  F4 scaling = splat(stilling_scale(step, fall));
  F4 loss = (F4){0.0F, 0.0F, STILLING_RATE, STILLING_RATE} * step->dt;
  float most = uniform ? dot(fall, fall) : 0.0F;
  for (int32_t i = step->pool->first_particle, end = step->pool->end_particle; i < end; i++) {
    Particle *particle = &particles[i];
    if (!uniform) {
      fall =
          scale(liquid_acceleration(world, particle->tag.liquid, position_of(particle)), step->dt);
      gain = pair_of(vec(0.0F, 0.0F), fall);
      scaling = splat(stilling_scale(step, fall));
      most = maxf(most, dot(fall, fall));
    }
    F4 motion = particle->motion;
    F4 squares = motion * motion;
    F4 slowness =
        max4(1.0F - (squares + SHUFFLE(squares, squares, 1, 0, 3, 2)) * scaling, splat(0.0F));
    particle->motion = motion - motion * (loss * slowness) + gain;
    nudges[i] = gain;
  }
  step->fall = rootf(most);
}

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
