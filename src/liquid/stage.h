// The liquids' part in a step. It runs once, before the bodies move, and acts on them only through
// body_push and wake.
#ifndef CAROM_LIQUID_STAGE_H
#define CAROM_LIQUID_STAGE_H

#include "state/world.h"

/// For a world that has a liquid. If memory cannot grow, it sets `out_of_memory` and leaves the
/// pools that it could not solve as they were.
void liquids_step(World *world, float dt);
/// In its place, for a copy of a world that is finding its forces: each wet body feels what it last
/// did.
void liquids_hold(World *world, float dt);

/// The mean force that liquids gave a body in the last step. `arm` gets the point on its line of
/// action that is nearest to the centre of mass.
Vec liquid_force(const World *world, int32_t body, Vec *arm);

/// The scratch, which is made when first needed. Null if memory cannot grow.
struct LiquidWork *liquid_work(World *world);
void liquid_work_free(World *world);
uint64_t liquid_work_bytes(const World *world);

#endif
