// Makes and frees the rows of shapes, with their tile maps. The maps lie end to end in one table,
// and each of their parts has the surface that its shape and its own overrides give.
#ifndef CAROM_STATE_SHAPES_H
#define CAROM_STATE_SHAPES_H

#include "state/world.h"

/// Without pieces, in room that the caller reserved.
int32_t shape_create(World *world, int32_t body, const CaromSurface *surface);
/// With any pieces that it has, which must have no contacts.
void shape_destroy(World *world, int32_t index);
/// Swaps the map of a shape that has no pieces for a copy of `map`, or for none. The caller has
/// reserved room in `tile_maps`.
void shape_set_map(World *world, int32_t index, const TileMap *map);
/// Only stores it. The caller sees to mass and contacts.
void shape_store_surface(World *world, int32_t index, const CaromSurface *surface);

#endif
