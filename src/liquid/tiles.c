#include "liquid/tiles.h"

#include <string.h>

#define CELL_BITS 6
#define WEST_COLUMN 0x0101010101010101U
#define EAST_COLUMN 0x8080808080808080U
#define LEAST_SLOTS 64

static int32_t *slot_for(const LiquidWork *work, int32_t x, int32_t y) {
  uint32_t mask = (uint32_t)work->tile_slots.count - 1;
  uint32_t hash = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U;
  for (hash ^= hash >> 16;; hash++) {
    int32_t *slot = &work->tile_slots.at[hash & mask];
    if (!*slot || (work->tiles.at[*slot - 1].x == x && work->tiles.at[*slot - 1].y == y)) {
      return slot;
    }
  }
}

Tile *tile_at(const LiquidWork *work, int32_t x, int32_t y) {
  int32_t slot = *slot_for(work, x, y);
  return slot ? &work->tiles.at[slot - 1] : NULL;
}

static bool rehash(LiquidWork *work, int32_t slots) {
  if (!RESERVE(work->tile_slots, slots)) {
    return false;
  }
  work->tile_slots.count = slots;
  memset(work->tile_slots.at, 0, (size_t)slots * sizeof(int32_t));
  for (int32_t i = 0; i < work->tiles.count; i++) {
    *slot_for(work, work->tiles.at[i].x, work->tiles.at[i].y) = i + 1;
  }
  return true;
}

bool clear_tiles(LiquidWork *work) {
  work->tiles.count = 0;
  return rehash(work, maxi(work->tile_slots.count / 2, LEAST_SLOTS));
}

int32_t claim_tile(LiquidWork *work, int32_t x, int32_t y) {
  int32_t *slot = slot_for(work, x, y);
  if (*slot) {
    return *slot - 1;
  }
  int32_t index = work->tiles.count;
  if (!PUSH(work->tiles, (Tile){.x = x, .y = y, .pool = index})) {
    return -1;
  }
  *slot = index + 1;
  bool roomy = 2 * index < work->tile_slots.count || rehash(work, 2 * work->tile_slots.count);
  return roomy ? index : -1;
}

static bool find_homes(LiquidStep *step) {
  LiquidWork *work = step->work;
  int32_t *homes = work->homes.at;
  int32_t last_x = INT32_MAX;
  int32_t last_y = 0;
  int32_t tile = 0;
  for (int32_t i = 0; i < step->count; i++) {
    I4 cell = floor_index(in_cells(step, step->particles[i].motion));
    int32_t x = cell[0];
    int32_t y = cell[1];
    if (((x >> 3) ^ last_x) | ((y >> 3) ^ last_y)) {
      last_x = x >> 3;
      last_y = y >> 3;
      tile = claim_tile(work, last_x, last_y);
      if (tile < 0) {
        return false;
      }
    }
    int32_t bit = (y & 7) * TILE_CELLS + (x & 7);
    work->tiles.at[tile].occupied |= (uint64_t)1 << bit;
    homes[i] = tile << CELL_BITS | bit;
  }
  return true;
}

// Makes the cells round the occupied ones active, and joins the tiles that this reaches.
static bool dilate(LiquidWork *work, int32_t index) {
  Tile own = work->tiles.at[index];
  uint64_t cells = own.occupied;
  uint64_t columns[3] = {(cells & WEST_COLUMN) << 7,
                         cells | (cells & ~EAST_COLUMN) << 1 | (cells & ~WEST_COLUMN) >> 1,
                         (cells & EAST_COLUMN) >> 7};
#pragma GCC unroll 1
  for (int32_t x = 0; x < 3; x++) {
    uint64_t wide = columns[x];
    uint64_t rows[3] = {wide << 56, wide | wide << 8 | wide >> 8, wide >> 56};
#pragma GCC unroll 1
    for (int32_t y = 0; y < 3; y++) {
      int32_t other = rows[y] ? claim_tile(work, own.x + x - 1, own.y + y - 1) : index;
      if (other < 0) {
        return false;
      }
      work->tiles.at[other].active |= rows[y];
      join_roots(&work->tiles.at->pool, sizeof(Tile), index, other);
    }
  }
  return true;
}

// Sorts the keys by a new high half, keeping their present order where that is equal.
static void sort_tiles_by(LiquidWork *work, size_t field) {
  uint64_t *order = work->tile_order.at;
  int32_t *tiles = (int32_t *)work->found.at;
  for (int32_t i = 0; i < work->tiles.count; i++) {
    tiles[i] = key_low(order[i]);
    uint32_t value = *(const uint32_t *)((const char *)&work->tiles.at[tiles[i]] + field);
    order[i] = make_key(value ^ 0x80000000U, (uint32_t)i);
  }
  sort_keys(order, work->tiles.count);
  for (int32_t i = 0; i < work->tiles.count; i++) {
    order[i] = (uint64_t)tiles[key_low(order[i])];
  }
}

// Pools are numbered by where their lowest tiles are, since that order decides which of two pushes
// a body first.
static bool order_tiles(LiquidWork *work) {
  Tile *tiles = work->tiles.at;
  int32_t count = work->tiles.count;
  if (!RESERVE(work->tile_order, count) || !RESERVE(work->found, count)) {
    return false;
  }
  for (int32_t i = 0; i < count; i++) {
    work->tile_order.at[i] = (uint64_t)i;
    tiles[i].pool = find_root(&tiles->pool, sizeof(Tile), i);
    tiles[i].first_cell = -1;
  }
  sort_tiles_by(work, offsetof(Tile, x));
  sort_tiles_by(work, offsetof(Tile, y));
  int32_t pools = 0;
  for (int32_t i = 0; i < count; i++) {
    Tile *tile = ordered_tile(work, i);
    int32_t *number = &tiles[tile->pool].first_cell;
    *number = *number < 0 ? pools++ : *number;
    tile->pool = *number;
  }
  if (pools > 1) {
    sort_tiles_by(work, offsetof(Tile, pool));
  }
  work->pools.count = 0;
  if (!RESERVE(work->pools, pools)) {
    return false;
  }
  int32_t cells = 0;
  for (int32_t i = 0; i < count; i++) {
    Tile *tile = ordered_tile(work, i);
    if (tile->pool == work->pools.count) {
      APPEND(work->pools, (LiquidPool){.first_tile = i});
    }
    work->pools.at[tile->pool].end_tile = i + 1;
    tile->first_cell = cells;
    cells += __builtin_popcountll(tile->active);
  }
  bool fits = RESERVE(work->cells, cells + 1);
  work->cells.count = fits ? cells : 0;
  return fits;
}

// A counting sort, which keeps the order within a cell.
static void deal_particles(LiquidStep *step) {
  LiquidWork *work = step->work;
  Cell *cells = work->cells.at;
  int32_t *homes = work->homes.at;
  memset(cells, 0, (size_t)(work->cells.count + 1) * sizeof(Cell));
  for (int32_t i = 0; i < step->count; i++) {
    homes[i] = cell_index(&work->tiles.at[homes[i] >> CELL_BITS], homes[i] & 63);
    cells[homes[i]].first_particle++;
  }
  for (int32_t i = 0, total = 0; i <= work->cells.count; i++) {
    cells[i].first_particle = total += cells[i].first_particle;
  }
  Particle *sorted = work->sorted.at;
  for (int32_t i = step->count - 1; i >= 0; i--) {
    copy_row(&sorted[--cells[homes[i]].first_particle], &step->particles[i], sizeof(Particle));
  }
  for (int32_t i = work->pools.count - 1, end = step->count; i >= 0; i--) {
    LiquidPool *pool = &work->pools.at[i];
    pool->end_particle = end;
    pool->first_particle = end =
        cells[ordered_tile(work, pool->first_tile)->first_cell].first_particle;
  }
}

bool sort_particles(LiquidStep *step) {
  LiquidWork *work = step->work;
  if (!RESERVE(work->homes, step->count) || !RESERVE(work->sorted, step->count) ||
      !RESERVE(work->nudges, step->count) || !clear_tiles(work) || !find_homes(step)) {
    return false;
  }
  for (int32_t i = 0, occupied = work->tiles.count; i < occupied; i++) {
    if (!dilate(work, i)) {
      return false;
    }
  }
  if (!order_tiles(work)) {
    return false;
  }
  deal_particles(step);
  return true;
}
