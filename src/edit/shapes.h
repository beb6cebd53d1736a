// Adds, changes and removes the shapes of a body that is in the world already. Each call wakes only
// what the shape is near, and its cost does not depend on the body's other shapes. One that can
// fail changes nothing if it does.
#ifndef CAROM_EDIT_SHAPES_H
#define CAROM_EDIT_SHAPES_H

#include "state/world.h"

/// Checks the shapes and cuts them into `cut`, `cut_labels`, `cut_maps` and `cut_ends`. Returns a
/// CaromError, which also goes to the place in `out` of the shape at fault, unless `out` is null.
int32_t cut_shapes(World *world, const CaromShapeDef *defs, int32_t count, CaromHandle *out);
/// Gives those shapes to a body between body_start and body_finish, once world_reserve has room.
void add_cut_shapes(World *world, int32_t body, const CaromShapeDef *defs, int32_t count,
                    CaromHandle *out);
/// Frees the scratch of those shapes, if it is large.
void release_cut(World *world);

/// Returns the shape, or a CaromError, like the next two.
int32_t shape_add(World *world, int32_t body, const CaromShapeDef *def);
int32_t shape_set_geometry(World *world, int32_t shape, const CaromGeometry *geometry);
/// For a cell and a tile that the map has.
int32_t shape_set_tile(World *world, int32_t shape, int32_t cell, int32_t tile);
void shape_remove(World *world, int32_t shape);
/// Returns a CaromError.
int32_t shape_set_surface(World *world, int32_t shape, const CaromSurface *surface);

#endif
