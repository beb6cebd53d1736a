#include "state/ignored.h"

#include "base/sort.h"
#include "state/contacts.h"
#include "state/sleep.h"

#include <string.h>

bool are_ignored(const World *world, int32_t a, int32_t b) {
  int32_t place = lower_bound(&world->ignored, make_key(a, b));
  return place < world->ignored.count && world->ignored.at[place] == make_key(a, b);
}

// Adds the pair, both ways round, or takes it away.
static void list_pair(World *world, int32_t a, int32_t b, bool listed) {
  KeyTable *pairs = &world->ignored;
  for (int32_t side = 0; side < 2; side++) {
    uint64_t key = side ? make_key(b, a) : make_key(a, b);
    int32_t place = lower_bound(pairs, key);
    uint64_t *at = pairs->at + place;
    if (listed) {
      memmove(at + 1, at, (pairs->count++ - place) * sizeof *at);
      *at = key;
    } else {
      memmove(at, at + 1, (--pairs->count - place) * sizeof *at);
    }
  }
  geometry_changed(world);
}

bool set_ignored(World *world, int32_t a, int32_t b, bool ignored) {
  assert(a != b);
  if (ignored == are_ignored(world, a, b)) {
    return true;
  }
  if (ignored && !RESERVE_MORE(world->ignored, 2)) {
    return false;
  }
  list_pair(world, a, b, ignored);
  // The ground has many contacts, so the one that moves is worked on.
  bool flip = world->bodies.at[a].type == CAROM_STATIC || world->bodies.at[b].type == CAROM_DYNAMIC;
  int32_t body = flip ? b : a;
  int32_t other = flip ? a : b;
  wake(world, other);
  wake_around(world, body);
  if (ignored) {
    end_contacts_between(world, &world->bodies.at[body], other, 0);
  } else {
    find_pairs_between(world, body, other);
  }
  return true;
}

void forget_ignored(World *world, int32_t body) {
  const KeyTable *pairs = &world->ignored;
  for (int32_t place = 0; (place = lower_bound(pairs, make_key(body, 0))) < pairs->count &&
                          key_high(pairs->at[place]) == body;) {
    list_pair(world, body, key_low(pairs->at[place]), false);
  }
}
