// Deals constraints into batches of four that share no dynamic body, by colouring them.
//
// The lanes solve one colour after another, so a result depends on the colours. A constraint keeps
// its colour for as long as it lasts, and new ones choose theirs in an order that their ages
// give. So the colours of a body's constraints follow from its own history, and from nothing else
// in the world.
#ifndef CAROM_MOTION_COLORING_H
#define CAROM_MOTION_COLORING_H

#include "base/sort.h"
#include "motion/context.h"

/// A contact or joint on its way to a lane. What no impulse can move has slot 0, on side 0.
typedef struct {
  int32_t index, slot[2];
  // Twice its colour, which is from 1 to KEPT_COLORS or 0 for none. One more marks the dearer kind,
  // such as a contact of two points, which then gets batches of its own.
  int32_t rank;
} ColoredItem;

typedef struct {
  uint32_t taken; // a bit for each of the kept colours
  union {
    int32_t overflow; // the last colour beyond those that one of its constraints has
    uint32_t drawn;   // while the newcomers are shuffled
  };
} BodyColors;

typedef struct {
  TABLE(ColoredItem) items;
  TABLE(ColoredItem) sorted; // by colour
  TABLE(BodyColors) bodies;  // by slot
  IndexTable ends;           // of each colour in `sorted`
  KeyTable newcomers;        // their ages, and their places in `items`
} Coloring;

/// Notes the colours that the items have, and lists those with none in `newcomers`, with ages of 0.
/// False if memory cannot grow.
bool coloring_begin(Coloring *coloring, int32_t slots);
/// Shuffles the newcomers, which stand in order of age. In that order every brick of a wall would
/// meet its neighbours the same way round, and the solve's bias would add up to a lasting flutter.
void coloring_shuffle(Coloring *coloring);
/// Colours the newcomers in the order in which they now stand, and fills `sorted`.
bool coloring_finish(Coloring *coloring);

INLINE int32_t color_of(const ColoredItem *item) { return item->rank >> 1; }

/// What to give an item as its colour in the next step.
INLINE uint32_t color_to_keep(const ColoredItem *item) {
  return color_of(item) <= KEPT_COLORS ? (uint32_t)color_of(item) : 0U;
}

INLINE bool share_body(const ColoredItem *a, const ColoredItem *b) {
  return (a->slot[1] == b->slot[1]) | (a->slot[1] == b->slot[0]) | (a->slot[0] == b->slot[1]) |
         ((a->slot[0] == b->slot[0]) & (a->slot[0] != 0));
}

/// How many of the sorted items from `first` on make a batch. Either all or none of them have slot
/// 0. A batch runs on into the next colour where that changes no body's order.
INLINE int32_t batch_size(const Coloring *coloring, int32_t first) {
  const ColoredItem *items = &coloring->sorted.at[first];
  int32_t most = mini(LANES, coloring->sorted.count - first);
  if (color_of(&items[most - 1]) == color_of(items)) {
    return most;
  }
  for (int32_t count = 1; count < most; count++) {
    bool fits = !items[count].slot[0] == !items->slot[0];
    for (int32_t i = 0; i < count; i++) {
      fits &= !share_body(&items[i], &items[count]);
    }
    if (!fits) {
      return count;
    }
  }
  return most;
}

#endif
