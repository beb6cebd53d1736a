#include "edit/shapes.h"

#include "api/handles.h"
#include "query/queries.h"
#include "state/softs.h"

static bool is_soft_shape(Found found) {
  return found.world->bodies.at[found.world->shapes.at[found.index].body].flags & BODY_SOFT;
}

CaromHandle carom_shape_create(CaromHandle world, CaromHandle body, const CaromShapeDef *def) {
  Found found = find_body(world, body);
  if (found.index > 0 && (found.world->bodies.at[found.index].flags & BODY_SOFT)) {
    return CAROM_IS_SOFT;
  }
  int32_t shape = found.index < 0 ? found.index : shape_add(found.world, found.index, def);
  return shape < 0 ? shape : shape_handle(found.world, shape);
}

int32_t carom_shape_destroy(CaromHandle world, CaromHandle shape) {
  Found found = find_shape(world, shape);
  if (found.index < 0 || is_soft_shape(found)) {
    return found.index < 0 ? found.index : CAROM_IS_SOFT;
  }
  shape_remove(found.world, found.index);
  return CAROM_OK;
}

CaromHandle carom_shape_read(CaromHandle world, CaromHandle shape, CaromSurface *out) {
  Found found = view_shape(world, shape);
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
  if (is_soft_shape(found) && !is_soft_surface(surface)) {
    return CAROM_IS_SOFT;
  }
  return shape_set_surface(found.world, found.index, surface);
}

int32_t carom_shape_set_geometry(CaromHandle world, CaromHandle shape,
                                 const CaromGeometry *geometry) {
  Found found = find_shape(world, shape);
  if (found.index < 0 || !geometry) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  if (is_soft_shape(found)) {
    return CAROM_IS_SOFT;
  }
  const Character *character = character_of(found.world, found.world->shapes.at[found.index].body);
  if (character && character->shape == shape) {
    return CAROM_BAD_VALUE;
  }
  return mini(shape_set_geometry(found.world, found.index, geometry), CAROM_OK);
}

static Found as_map(Found found) {
  bool is_other = found.index > 0 && !found.world->shapes.at[found.index].tile_map;
  return is_other ? (Found){found.world, CAROM_BAD_VALUE} : found;
}

int32_t carom_shape_set_tile(CaromHandle world, CaromHandle shape, int32_t column, int32_t row,
                             int32_t tile) {
  Found found = as_map(find_shape(world, shape));
  if (found.index < 0) {
    return found.index;
  }
  const TileMap *map = shape_map(found.world, found.index);
  if (!is_below(column, map->columns) || !is_below(row, map->rows) ||
      !is_below(tile, map->tile_count)) {
    return CAROM_BAD_VALUE;
  }
  return mini(shape_set_tile(found.world, found.index, row * map->columns + column, tile),
              CAROM_OK);
}

int32_t carom_shape_find_tile(CaromHandle world, CaromHandle shape, float x, float y,
                              float normal_x, float normal_y) {
  Found found = as_map(view_shape(world, shape));
  Vec point = vec(x, y);
  Vec normal = vec(normal_x, normal_y);
  if (found.index < 0 || !vec_bounded(point, 8.0F * CAROM_MAX_COORDINATE) ||
      !vec_bounded(normal, HUGE_FLOAT)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  return 1 + find_tile(found.world, found.index, point, unit(normal));
}
