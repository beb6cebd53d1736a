// Finds the world and the row that a handle names, and refuses a stale one. All worlds share one
// table of handles.
#ifndef CAROM_API_HANDLES_H
#define CAROM_API_HANDLES_H

#include "state/checks.h"
#include "state/world.h"

/// Takes the world over. If memory cannot grow, destroys it and returns CAROM_NO_MEMORY.
CaromHandle adopt_world(World *world);
/// Frees a live handle. The caller destroys the world.
void disown_world(CaromHandle handle);
/// Null for a handle that is not live.
World *find_world(CaromHandle handle);

/// A world and a row in it. If either handle is not live, `index` is the negative error.
typedef struct {
  World *world;
  int32_t index;
} Found;

Found find_body(CaromHandle world, CaromHandle body);
Found find_shape(CaromHandle world, CaromHandle shape);
Found find_joint(CaromHandle world, CaromHandle joint);
Found find_field(CaromHandle world, CaromHandle field);

#endif
