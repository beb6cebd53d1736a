// The calls of calls.h that concern force fields, and the measures that a lesson reads.
#ifndef CAROM_TESTS_FIELD_CALLS_H
#define CAROM_TESTS_FIELD_CALLS_H

#include "tape.h"
#include "world_check.h"

#define MOST_FIELDS 4

static inline CaromFieldDef next_field(Tape *tape) {
  CaromFieldDef def = {.kind = next_int(tape, CAROM_FIELD_FLUID + 1)};
  def.mask = one_in(tape, 4) ? (uint32_t)next_byte(tape) % 4 : UINT32_MAX;
  def.by_charge = one_in(tape, 3);
  def.position = next_vec(tape, 4.0F);
  def.force = next_vec(tape, 10.0F);
  def.flow = next_vec(tape, 3.0F);
  def.strength = next_float(tape, -9.0F, 9.0F);
  def.power = next_float(tape, -2.0F, 3.0F);
  def.linear = seldom(tape, 0.0F, 9.0F);
  def.quadratic = seldom(tape, 0.0F, 9.0F);
  def.density = next_float(tape, 0.0F, 4.0F);
  def.drag = next_float(tape, 0.0F, 4.0F);
  return def;
}

static inline int32_t call_field(Tape *tape, CaromHandle world) {
  GeometryStore store;
  CaromFieldDef def = next_field(tape);
  CaromGeometry geometry = next_geometry(tape, &store);
  const CaromGeometry *area = def.kind == CAROM_FIELD_FLUID || one_in(tape, 3) ? &geometry : NULL;
  if (one_in(tape, 2) && find_world(world)->header.field_count < MOST_FIELDS) {
    return carom_field_create(world, &def, area);
  }
  CaromHandle field = next_handle(tape, &find_world(world)->field_pool);
  return one_in(tape, 2) ? carom_field_destroy(world, field)
                         : carom_field_write(world, field, &def, one_in(tape, 2), area);
}

static inline bool is_finite_vec(Vec a) { return isfinite(a.x) && isfinite(a.y); }

static inline int32_t call_measures(Tape *tape, CaromHandle world) {
  CaromHandle body = one_in(tape, 2) ? next_handle(tape, &find_world(world)->body_pool) : 0;
  CaromFieldDef def;
  CaromTotals totals = {0};
  CaromStoredEnergy energy = {0};
  carom_field_read(world, next_handle(tape, &find_world(world)->field_pool), &def);
  carom_read_totals(world, body, &totals);
  carom_read_stored_energy(world, &energy);
  CHECK(is_finite_vec(totals.momentum) && is_finite_vec(totals.center) &&
        isfinite(totals.kinetic) && isfinite(totals.angular_momentum) &&
        isfinite(energy.potential) && isfinite(energy.elastic));
  int32_t count = carom_query_forces(world, body);
  for (int32_t i = 0; i < count; i++) {
    CaromForce force = ((const CaromForce *)carom_world_results(world))[i];
    CHECK(find_body(world, force.body).index > 0 && (!body || force.body == body) &&
          is_finite_vec(force.force) && is_finite_vec(force.point));
  }
  return count;
}

#endif
