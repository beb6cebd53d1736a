// Finds the pieces that soft bodies may meet, and carries their pairs from step to step.
#ifndef CAROM_SOFT_PAIRS_H
#define CAROM_SOFT_PAIRS_H

#include "soft/scratch.h"

/// Adds the pairs of each soft mover that may leave the box for which it has them.
void cover_movers(SoftScratch *scratch);
/// Writes the pairs that are near to the state, and logs their events. The step lasted `dt`.
void store_pairs(SoftScratch *scratch, float dt);

/// The piece that stands for a soft body in a pair.
INLINE int32_t first_piece(const World *world, int32_t body) {
  return world->bodies.at[body].pieces;
}
/// By the usual filters. A soft body also passes through whatever a joint keeps from touching a
/// body that it is glued to, as a tyre does the car that its rim turns on.
bool may_touch(const World *world, int32_t soft_body, int32_t piece);
/// Whether a soft body's pieces come within `reach` of this one.
bool comes_within(const World *world, int32_t soft_body, int32_t piece, float reach);

#endif
