#include "motion/coloring.h"

// The last of the kept colours are for constraints with what cannot move. Bit 0 is no colour.
#define ANCHORED_COLORS 0xFF000000U
#define FREE_COLORS (~ANCHORED_COLORS & ~1U)
static_assert(KEPT_COLORS == 31, "each has a bit");

NOINLINE bool coloring_begin(Coloring *coloring, int32_t slots) {
  int32_t count = coloring->items.count;
  if (!RESERVE(coloring->bodies, slots + 2) || !RESERVE(coloring->newcomers, count + 1)) {
    return false;
  }
  BodyColors *bodies = coloring->bodies.at;
  const ColoredItem *items = coloring->items.at;
  uint64_t *newcomers = coloring->newcomers.at;
  int32_t fresh = 0;
  for (int32_t i = 0; i < count; i++) {
    assert(is_below(color_of(&items[i]), KEPT_COLORS + 1) && items[i].slot[1] > 0);
    newcomers[fresh] = make_key(0, (uint32_t)i);
    fresh += items[i].rank < 2;
  }
  coloring->newcomers.count = fresh;
  if (fresh == 0) {
    return true;
  }
  clear_row(bodies, sizeof(F4) * (uint32_t)(slots / 2 + 1));
  for (const ColoredItem *item = items; item < items + count; item++) {
    uint32_t bit = 1U << color_of(item);
    BodyColors *pair[2] = {&bodies[item->slot[0]], &bodies[item->slot[1]]};
    pair[0]->taken |= bit;
    pair[1]->taken |= bit;
  }
  return true;
}

// Each draws its place from what the last constraints of its two bodies drew, so that nothing else
// in the world has a say. Only those that share a body need to draw differently. The first two of
// each body keep their order, which gives a column two colours in turn, and that converges best.
void coloring_shuffle(Coloring *coloring) {
  BodyColors *bodies = coloring->bodies.at;
  uint64_t *keys = coloring->newcomers.at;
  for (int32_t i = 0; i < coloring->newcomers.count; i++) {
    const int32_t *slots = coloring->items.at[key_low(keys[i])].slot;
    BodyColors *a = &bodies[slots[!slots[0]]];
    BodyColors *b = &bodies[slots[1]];
    uint32_t drawn[2] = {a->drawn, b->drawn};
    bool in_column = (drawn[0] | drawn[1]) < 2;
    uint32_t mixed = (drawn[0] + 2 * drawn[1]) * 0x9E3779B1U;
    mixed = (mixed ^ mixed >> 15) | 1U << 31;
    a->drawn = in_column ? drawn[0] + 1 : mixed;
    b->drawn = in_column ? drawn[1] + 1 : mixed;
    keys[i] = make_key(in_column ? (uint32_t)i : mixed, (uint32_t)key_low(keys[i]));
  }
  for (int32_t i = 0; i < coloring->newcomers.count; i++) {
    const int32_t *slots = coloring->items.at[key_low(keys[i])].slot;
    bodies[slots[0]].overflow = bodies[slots[1]].overflow = 0;
  }
  sort_keys(keys, coloring->newcomers.count);
}

// Beyond the kept colours, each constraint comes after the last of either body. Odd ones are for
// what cannot move.
INLINE int32_t choose_color(BodyColors *bodies, const ColoredItem *item) {
  bool anchored = !item->slot[0];
  BodyColors *a = &bodies[item->slot[anchored]];
  BodyColors *b = &bodies[item->slot[1]];
  uint32_t free = (anchored ? ANCHORED_COLORS : FREE_COLORS) & ~(a->taken | b->taken);
  if (free) {
    a->taken |= free & -free;
    b->taken |= free & -free;
    return first_lane(free);
  }
  int32_t last = maxi(maxi(a->overflow, b->overflow), KEPT_COLORS);
  return a->overflow = b->overflow = (last | 1) + 1 + anchored;
}

NOINLINE bool coloring_finish(Coloring *coloring) {
  ColoredItem *items = coloring->items.at;
  int32_t count = coloring->items.count;
  int32_t ranks = 2 * KEPT_COLORS + 2;
  for (int32_t i = 0; i < coloring->newcomers.count; i++) {
    ColoredItem *item = &items[key_low(coloring->newcomers.at[i])];
    item->rank += 2 * choose_color(coloring->bodies.at, item);
    ranks = maxi(ranks, item->rank + 1);
  }
  if (!RESERVE(coloring->ends, ranks + LANES) || !RESERVE(coloring->sorted, count)) {
    return false;
  }
  int32_t *ends = coloring->ends.at;
  clear_row(ends, sizeof(I4) * (uint32_t)(ranks / LANES + 1));
  for (int32_t i = 0; i < count; i++) {
    ends[items[i].rank + 1]++;
  }
  for (int32_t rank = 1; rank < ranks; rank++) {
    ends[rank] += ends[rank - 1];
  }
  ColoredItem *sorted = coloring->sorted.at;
  for (int32_t i = 0; i < count; i++) {
    sorted[ends[items[i].rank]++] = items[i];
  }
  coloring->sorted.count = count;
  return true;
}
