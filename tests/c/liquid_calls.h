// The calls of calls.h that concern liquids.
#ifndef CAROM_TESTS_LIQUID_CALLS_H
#define CAROM_TESTS_LIQUID_CALLS_H

#include "geometry/cut.h"
#include "tape.h"
#include "world_check.h"

#define MOST_LIQUIDS 3
// No area is filled once there are this many, or if it could hold many more, so that steps are
// quick.
#define MOST_TEST_PARTICLES 80

static inline CaromHandle any_liquid(Tape *tape, CaromHandle world) {
  const Pool *pool = &find_world(world)->liquid_pool;
  return pool->count ? next_handle(tape, pool) : 0;
}

static inline CaromLiquidDef next_liquid(Tape *tape, const World *world) {
  CaromLiquidDef def = {.spacing = next_float(tape, 0.15F, 0.4F)};
  if (world->liquid_space.count && !is_wild(tape)) {
    def.spacing = world->liquid_space.at->spacing;
  }
  def.density = next_float(tape, 0.5F, 20.0F);
  def.viscosity = seldom(tape, 0.0F, 5.0F);
  def.category = 1 + next_byte(tape) % 3;
  def.mask = one_in(tape, 4) ? (uint32_t)next_byte(tape) % 4 : UINT32_MAX;
  return def;
}

static inline bool is_small_fill(const World *world, const CaromGeometry *area) {
  HullTable hulls = {0};
  Box box = box_at(vec(0.0F, 0.0F));
  cut_geometry(area, &hulls);
  for (int32_t i = 0; i < hulls.count; i++) {
    box = box_union(box, hull_box(&hulls.at[i], (Transform){.rotation = {1.0F, 0.0F}}));
  }
  table_free(&hulls.raw);
  return world->particles.count < MOST_TEST_PARTICLES &&
         rough_length(sub(box_high(box), box_low(box))) < 24.0F * world->liquid_space.at->spacing;
}

static inline int32_t call_liquid(Tape *tape, CaromHandle world) {
  const World *own = find_world(world);
  GeometryStore store;
  CaromLiquidDef def = next_liquid(tape, own);
  CaromGeometry area = next_geometry(tape, &store);
  CaromParticle particle = {.position = next_vec(tape, 4.0F)};
  particle.velocity = one_in(tape, 2) ? next_vec(tape, 10.0F) : vec(0.0F, 0.0F);
  CaromHandle liquid = any_liquid(tape, world);
  switch (own->liquid_space.count ? next_byte(tape) % 12 : 0) {
  case 0:
    return own->liquids.count > MOST_LIQUIDS && own->liquid_space.count
               ? carom_liquid_destroy(world, liquid)
               : carom_liquid_create(world, &def);
  case 1:
    return carom_liquid_write(world, liquid, &def);
  case 2:
    return carom_liquid_add(world, liquid, &particle, 1);
  case 3:
    return carom_liquid_drain(world, liquid, &area, particle.position.x, particle.position.y);
  case 4:
    return one_in(tape, 3) ? carom_liquid_destroy(world, liquid) : CAROM_OK;
  default:
    return is_small_fill(own, &area) ? carom_liquid_fill(world, liquid, &area, &particle)
                                     : CAROM_OK;
  }
}

static inline int32_t call_read_liquid(Tape *tape, CaromHandle world) {
  GeometryStore store;
  CaromLiquidInfo info;
  CaromHandle liquid = any_liquid(tape, world);
  CaromGeometry area = next_geometry(tape, &store);
  float blend = next_float(tape, 0.0F, 1.0F);
  int32_t count = carom_liquid_read(world, liquid, &info);
  CHECK(carom_liquid_query_area(world, liquid, &area, 0.0F, 0.0F) <= maxi(count, 0));
  count = carom_liquid_read_particles(world, liquid, one_in(tape, 2), blend, 1.0F, 1.0F);
  for (int32_t i = 0; i < 2 * count; i++) {
    CHECK(isfinite(((const float *)carom_world_results(world))[i]));
  }
  int32_t loops = carom_liquid_read_surface(world, liquid, blend, 1.0F, 1.0F);
  const int32_t *word = carom_world_results(world);
  for (int32_t i = 0; i < loops; i++, word += 1 + 2 * *word) {
    for (int32_t k = 1; k <= 2 * *word; k++) {
      CHECK(isfinite(((const float *)word)[k]));
    }
  }
  return loops;
}

#endif
