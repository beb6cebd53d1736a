// Finds the tiles and the pools that the awake particles make, and sorts the particles by cell.
#ifndef CAROM_LIQUID_TILES_H
#define CAROM_LIQUID_TILES_H

#include "liquid/work.h"

/// Fills `tiles`, `tile_order`, `cells`, `pools` and `sorted`. The order within a pool depends on
/// that pool alone. False if memory cannot grow.
bool sort_particles(LiquidStep *step);
/// Null if there is none.
Tile *tile_at(const LiquidWork *work, int32_t x, int32_t y);

/// Empties `tiles`. False if memory cannot grow.
bool clear_tiles(LiquidWork *work);
/// The index of that tile, which is made if need be, or -1 if memory cannot grow.
int32_t claim_tile(LiquidWork *work, int32_t x, int32_t y);

/// Rounds down, to no more than an index can hold.
INLINE I4 floor_index(F4 value) {
  value = clamp4(value, splat(-0x1p30F), splat(0x1p30F));
  I4 whole = __builtin_convertvector(value, I4);
  return whole + (__builtin_convertvector(whole, F4) > value);
}

#endif
