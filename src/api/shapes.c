#include "api/shapes.h"

#include "api/handles.h"
#include "geometry/cut.h"
#include "state/mass.h"
#include "state/shapes.h"

// The scratch of a large shape is not worth keeping.
#define KEPT_HULLS 64

int32_t prepare_shapes(World *world, int32_t bodies, const CaromShapeDef *defs, int32_t count,
                       CaromHandle *out) {
  if (count < 0 || (count > 0 && !defs)) {
    return CAROM_BAD_VALUE;
  }
  if (!RESERVE(world->cut_ends, count)) {
    return CAROM_NO_MEMORY;
  }
  world->cut.count = 0;
  for (int32_t i = 0; i < count; i++) {
    int32_t error = is_surface(&defs[i].surface) ? cut_geometry(&defs[i].geometry, &world->cut)
                                                 : CAROM_BAD_VALUE;
    if (out) {
      out[i] = error;
    }
    if (error) {
      return error;
    }
    world->cut_ends.at[i] = world->cut.count;
  }
  return world_reserve(world, bodies, count, world->cut.count) ? CAROM_OK : CAROM_NO_MEMORY;
}

void add_prepared_shapes(World *world, int32_t body, const CaromShapeDef *defs, int32_t count,
                         CaromHandle *out) {
  for (int32_t i = 0, start = 0; i < count; start = world->cut_ends.at[i++]) {
    int32_t hulls = world->cut_ends.at[i] - start;
    int32_t shape =
        shape_create(world, body, &defs[i].surface, hulls ? &world->cut.at[start] : NULL, hulls);
    if (out) {
      out[i] = shape_handle(world, shape);
    }
  }
  if (world->cut.count > KEPT_HULLS) {
    table_free(&world->cut.raw);
  }
}

CaromHandle carom_shape_create(CaromHandle world, CaromHandle body, const CaromShapeDef *def) {
  Found found = find_body(world, body);
  CaromHandle shape = found.index < 0 ? found.index : prepare_shapes(found.world, 0, def, 1, NULL);
  if (shape == CAROM_OK) {
    add_prepared_shapes(found.world, found.index, def, 1, &shape);
    body_update_mass(found.world, found.index);
  }
  return shape;
}

int32_t carom_shape_destroy(CaromHandle world, CaromHandle shape) {
  Found found = find_shape(world, shape);
  if (found.index < 0) {
    return found.index;
  }
  int32_t body = found.world->shapes.at[found.index].body;
  shape_destroy(found.world, found.index);
  body_update_mass(found.world, body);
  return CAROM_OK;
}

CaromHandle carom_shape_read(CaromHandle world, CaromHandle shape, CaromSurface *out) {
  Found found = find_shape(world, shape);
  if (found.index < 0 || !out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  const Shape *row = &found.world->shapes.at[found.index];
  *out = row->surface;
  return body_handle(found.world, row->body);
}

int32_t carom_shape_write(CaromHandle world, CaromHandle shape, const CaromSurface *surface) {
  Found found = find_shape(world, shape);
  if (found.index < 0 || !is_surface(surface)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  shape_set_surface(found.world, found.index, surface);
  return CAROM_OK;
}
