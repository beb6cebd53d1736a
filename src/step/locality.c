#include "step/locality.h"

#include "base/sort.h"
#include "state/contacts.h"

// Fewer contacts than this stay in the cache in any order.
#define FEWEST_CONTACTS 32768
// They are sorted no more often than this, and only once this share of them is new.
#define STEPS_BETWEEN_SORTS 64
#define NEW_SHARE 16
// A cell is this many girths wide.
#define CELL_GIRTHS 8.0F

// Puts a 0 before each of the low 16 bits.
static uint32_t spread_bits(float coordinate) {
  uint32_t bits = (uint32_t)(int32_t)clampf(coordinate, -1e9F, 1e9F) & 0xffffU;
  bits = (bits | bits << 8) & 0x00ff00ffU;
  bits = (bits | bits << 4) & 0x0f0f0f0fU;
  bits = (bits | bits << 2) & 0x33333333U;
  return (bits | bits << 1) & 0x55555555U;
}

// Morton's order of the cells.
static void list_by_place(const World *world, uint64_t *keys, int32_t count) {
  float sizes = 0.0F;
  for (int32_t i = 0; i < count; i++) {
    sizes += world->contacts.at[i].size;
  }
  float per_cell = (float)count / (CELL_GIRTHS * maxf(sizes, SLOP));
  for (int32_t i = 0; i < count; i++) {
    Vec cell = scale(world->bodies.at[world->contacts.at[i].body[1]].frame.at, per_cell);
    keys[i] = make_key(spread_bits(cell.x) | spread_bits(cell.y) << 1, (uint32_t)i);
  }
  sort_keys(keys, count);
}

APART bool tidy_contacts(World *world) {
  WorldHeader *header = &world->header;
  int32_t count = header->active_contacts;
  header->steps_unsorted = mini(header->steps_unsorted, STEPS_BETWEEN_SORTS) + 1;
  if (count < FEWEST_CONTACTS || header->steps_unsorted < STEPS_BETWEEN_SORTS ||
      header->new_contacts < (uint32_t)count / NEW_SHARE) {
    return true;
  }
  if (!RESERVE(world->keys, count)) {
    return false;
  }
  uint64_t *keys = world->keys.at;
  list_by_place(world, keys, count);
  // Each cycle of the permutation is followed once, and its keys are marked as in place.
  for (int32_t start = 0; start < count; start++) {
    int32_t place = start;
    while (key_low(keys[place]) != start) {
      int32_t source = key_low(keys[place]);
      contact_swap(world, place, source);
      keys[place] = (uint64_t)place;
      place = source;
    }
    keys[place] = (uint64_t)place;
  }
  header->steps_unsorted = 0;
  header->new_contacts = 0;
  return true;
}
