// Finds the world and the row that a handle names, and refuses a stale one. All worlds share one
// table of handles.
//
// The contact hook calls in while a step runs. So each find_ function refuses a world in mid-step,
// and a call that only reads what is true then uses the view_ function in its place.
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
World *view_world(CaromHandle handle);

/// A world and a row in it. If either handle is not live, `index` is the negative error.
typedef struct {
  World *world;
  int32_t index;
} Found;

/// The row in the pool that lies at `pool_offset` in a world, which may be null.
Found find_row(World *world, size_t pool_offset, CaromHandle handle);

Found find_body(CaromHandle world, CaromHandle body);
Found find_shape(CaromHandle world, CaromHandle shape);
Found find_joint(CaromHandle world, CaromHandle joint);
Found find_liquid(CaromHandle world, CaromHandle liquid);
Found find_field(CaromHandle world, CaromHandle field);
Found view_body(CaromHandle world, CaromHandle body);
Found view_shape(CaromHandle world, CaromHandle shape);
Found view_joint(CaromHandle world, CaromHandle joint);
Found view_liquid(CaromHandle world, CaromHandle liquid);
Found view_field(CaromHandle world, CaromHandle field);

#endif
