#include "liquid/forces.h"

#include "forces/laws.h"
#include "liquid/stage.h"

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

NOINLINE void accelerate_particles(LiquidStep *step) {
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
