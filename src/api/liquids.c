// Liquids.
#include "liquid/liquids.h"

#include "api/handles.h"
#include "liquid/areas.h"
#include "liquid/surface.h"
#include "liquid/work.h"

CaromHandle carom_liquid_create(CaromHandle world, const CaromLiquidDef *def) {
  World *found = find_world(world);
  int32_t index = found ? liquid_create(found, def) : CAROM_BAD_WORLD;
  return index < 0 ? index : found->liquid_pool.at[index].handle;
}

int32_t carom_liquid_destroy(CaromHandle world, CaromHandle liquid) {
  Found found = find_liquid(world, liquid);
  if (found.index >= 0) {
    liquid_destroy(found.world, found.index);
  }
  return mini(found.index, CAROM_OK);
}

int32_t carom_liquid_read(CaromHandle world, CaromHandle liquid, CaromLiquidInfo *out) {
  Found found = view_liquid(world, liquid);
  if (found.index < 0) {
    return found.index;
  }
  const Liquid *row = &found.world->liquids.at[found.index];
  if (out) {
    *out = (CaromLiquidInfo){row->def, is_liquid_awake(found.world, found.index)};
  }
  return row->count;
}

int32_t carom_liquid_write(CaromHandle world, CaromHandle liquid, const CaromLiquidDef *def) {
  Found found = find_liquid(world, liquid);
  return found.index < 0 ? found.index : liquid_write(found.world, found.index, def);
}

static bool is_particle(CaromParticle particle) {
  return is_place(particle.position) && vec_bounded(particle.velocity, CAROM_MAX_SPEED);
}

int32_t carom_liquid_add(CaromHandle world, CaromHandle liquid, const CaromParticle *particles,
                         int32_t count) {
  Found found = find_liquid(world, liquid);
  if (found.index < 0 || !particles || count < 0) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  for (int32_t i = 0; i < count; i++) {
    if (!is_particle(particles[i])) {
      return CAROM_BAD_VALUE;
    }
  }
  int32_t error = reserve_particles(found.world, count);
  for (int32_t i = 0; !error && i < count; i++) {
    add_particle(found.world, found.index, pair_of(particles[i].position, particles[i].velocity));
  }
  return error;
}

int32_t carom_liquid_fill(CaromHandle world, CaromHandle liquid, const CaromGeometry *area,
                          const CaromParticle *at) {
  Found found = find_liquid(world, liquid);
  if (found.index < 0 || !area || !at || !is_particle(*at)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  return fill_area(found.world, found.index, area, at->position, at->velocity);
}

static int32_t count_or_drain(CaromHandle world, CaromHandle liquid, const CaromGeometry *area,
                              Vec position, bool drain) {
  Found found = (drain ? find_liquid : view_liquid)(world, liquid);
  if (found.index < 0 || !area || !is_place(position)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  return count_in_area(found.world, found.index, area, position, drain);
}

int32_t carom_liquid_drain(CaromHandle world, CaromHandle liquid, const CaromGeometry *area,
                           float x, float y) {
  return count_or_drain(world, liquid, area, vec(x, y), true);
}

int32_t carom_liquid_query_area(CaromHandle world, CaromHandle liquid, const CaromGeometry *area,
                                float x, float y) {
  return count_or_drain(world, liquid, area, vec(x, y), false);
}

int32_t carom_liquid_read_particles(CaromHandle world, CaromHandle liquid, int32_t velocities,
                                    float blend, float scale_x, float scale_y) {
  Found found = view_liquid(world, liquid);
  if (found.index < 0 || !within(blend, 0.0F, 1.0F)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  World *own = found.world;
  int32_t count = own->liquids.at[found.index].count;
  if (!RESERVE(own->results, 2 * count)) {
    return CAROM_NO_MEMORY;
  }
  own->results.count = 2 * count;
  for (int32_t i = 0; i < own->particles.count; i++) {
    const Particle *particle = &own->particles.at[i];
    if (particle->tag.liquid == found.index) {
      Vec value = velocities ? velocity_of(particle) : blended_position(particle, blend);
      ((Vec *)own->results.at)[particle->tag.rank] =
          vec(value.x * scale_x + 0.0F, value.y * scale_y + 0.0F);
    }
  }
  return count;
}

int32_t carom_liquid_read_surface(CaromHandle world, CaromHandle liquid, float blend, float scale_x,
                                  float scale_y) {
  Found found = view_liquid(world, liquid);
  if (found.index < 0 || !within(blend, 0.0F, 1.0F)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  found.world->results.count = 0;
  return trace_surface(found.world, found.index, blend, vec(scale_x, scale_y));
}
