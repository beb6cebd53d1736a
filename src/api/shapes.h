// Adds shapes in two phases. The first does all that can fail and changes no state, so a fault in
// any shape leaves the world as it was.
#ifndef CAROM_API_SHAPES_H
#define CAROM_API_SHAPES_H

#include "state/world.h"

/// Checks and cuts the shapes, and makes room for them and for `bodies` more. `out` may be null.
int32_t prepare_shapes(World *world, int32_t bodies, const CaromShapeDef *defs, int32_t count,
                       CaromHandle *out);
void add_prepared_shapes(World *world, int32_t body, const CaromShapeDef *defs, int32_t count,
                         CaromHandle *out);

#endif
