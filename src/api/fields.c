// Force fields, and the sums that a lesson reads.
#include "state/fields.h"

#include "api/handles.h"
#include "forces/totals.h"
#include "step/diagram.h"

CaromHandle carom_field_create(CaromHandle world, const CaromFieldDef *def,
                               const CaromGeometry *area) {
  World *found = find_world(world);
  int32_t index = found ? field_write(found, 0, def, true, area) : CAROM_BAD_WORLD;
  return index < 0 ? index : found->field_pool.at[index].handle;
}

int32_t carom_field_destroy(CaromHandle world, CaromHandle field) {
  Found found = find_field(world, field);
  if (found.index < 0) {
    return found.index;
  }
  field_destroy(found.world, found.index);
  return CAROM_OK;
}

int32_t carom_field_read(CaromHandle world, CaromHandle field, CaromFieldDef *out) {
  Found found = view_field(world, field);
  if (found.index < 0 || !out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  *out = found.world->fields.at[found.index].def;
  return CAROM_OK;
}

int32_t carom_field_write(CaromHandle world, CaromHandle field, const CaromFieldDef *def,
                          int32_t reshape, const CaromGeometry *area) {
  Found found = find_field(world, field);
  if (found.index < 0) {
    return found.index;
  }
  return mini(field_write(found.world, found.index, def, reshape, reshape ? area : NULL), CAROM_OK);
}

// Body 0 stands for all.
static Found one_or_all(Found found, CaromHandle body) {
  return (Found){found.world, found.world && !body ? 0 : found.index};
}

int32_t carom_read_totals(CaromHandle world, CaromHandle body, CaromTotals *out) {
  Found found = one_or_all(view_body(world, body), body);
  if (found.index < 0 || !out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  *out = sum_motion(found.world, found.index);
  return CAROM_OK;
}

int32_t carom_read_stored_energy(CaromHandle world, CaromStoredEnergy *out) {
  const World *found = view_world(world);
  if (!found || !out) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  return sum_stored_energy(found, out) ? CAROM_OK : CAROM_NO_MEMORY;
}

int32_t carom_query_forces(CaromHandle world, CaromHandle body) {
  Found found = one_or_all(find_body(world, body), body);
  if (found.index < 0) {
    return found.index;
  }
  found.world->results.count = 0;
  return query_forces(found.world, found.index)
             ? found.world->results.count / (int32_t)(sizeof(CaromForce) / sizeof(uint32_t))
             : CAROM_NO_MEMORY;
}

int32_t carom_query_reactions(CaromHandle world) {
  World *found = find_world(world);
  if (!found) {
    return CAROM_BAD_WORLD;
  }
  found->results.count = 0;
  return query_reactions(found) ? found->header.joint_count : CAROM_NO_MEMORY;
}
