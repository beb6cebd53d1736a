#include "collide/locality.h"

#include "base/sort.h"
#include "state/contacts.h"

// Fewer contacts than this stay in the cache in any order.
#define FEWEST_CONTACTS 32768
// They are sorted no more often than this, and only once this share of them is new.
#define STEPS_BETWEEN_SORTS 64
#define NEW_SHARE 16

static void list_by_body(const World *world, uint64_t *keys, int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    keys[i] = make_key((uint32_t)world->contacts.at[i].body[1], (uint32_t)i);
  }
  sort_keys(keys, count);
}

NOINLINE bool sort_contacts(World *world) {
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
  list_by_body(world, keys, count);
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
