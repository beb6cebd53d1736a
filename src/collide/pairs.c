#include "collide/pairs.h"

#include "base/sort.h"
#include "collide/filter.h"
#include "state/contacts.h"
#include "state/sleep.h"

// A pair is new if its boxes overlap now and did not last time, so no table of pairs is needed.
static bool list_new_pairs(World *world, const int32_t *pieces, int32_t count) {
  const Proxy *proxies = world->proxies.at;
  uint32_t trees[MOST_SEARCHES];
  Box boxes[MOST_SEARCHES];
  for (int32_t i = 0; i < count; i++) {
    const Proxy *own = &proxies[pieces[i]];
    boxes[i] = own->box;
    trees[i] = own->tree == TREE_NONE
                   ? 0U
                   : ALL_TREES & ~((uint32_t)(own->tree == TREE_STATIC) << TREE_STATIC);
  }
  IndexTable *found = &world->broad_phase.found;
  if (!broad_phase_find_each(&world->broad_phase, trees, boxes, count)) {
    return false;
  }
  int32_t *hits = found->at;
  int32_t fresh = 0;
  for (int32_t i = 0, all = found->count; i < all; i++) {
    int32_t piece = pieces[hits[i] & (MOST_SEARCHES - 1)];
    int32_t other = hits[i] >> SEARCH_BITS;
    // Two pieces that both moved find each other.
    bool known = (proxies[other].listed & (other <= piece)) |
                 box_overlaps(proxies[piece].paired, proxies[other].paired);
    hits[fresh] = hits[i];
    fresh += !known;
  }
  if (!RESERVE_MORE(world->keys, fresh)) {
    return false;
  }
  for (int32_t i = 0; i < fresh; i++) {
    int32_t piece = pieces[hits[i] & (MOST_SEARCHES - 1)];
    int32_t other = hits[i] >> SEARCH_BITS;
    if (has_contact(pair_kind(world, piece, other))) {
      bool older = world->pieces.at[piece].age < world->pieces.at[other].age;
      APPEND(world->keys,
             make_key((uint32_t)(older ? piece : other), (uint32_t)(older ? other : piece)));
    }
  }
  return true;
}

// What cannot move has appeared beside a body that was there before, and that sleeps.
static bool intrudes(const World *world, const Contact *contact) {
  const Body *a = &world->bodies.at[contact->body[0]];
  const Proxy *sleeper = &world->proxies.at[contact->piece[1]];
  if (sleeper->tree != TREE_ASLEEP || a->type == CAROM_DYNAMIC ||
      (contact->flags & CONTACT_PASSIVE) || !box_overlaps(sleeper->paired, sleeper->box)) {
    return false;
  }
  Touch touch = contact_touch(world, contact);
  return touch_separation(&touch) < 0.0F;
}

NOINLINE void end_parted_contacts(World *world) {
  const Proxy *proxies = world->proxies.at;
  for (int32_t index = world->header.active_contacts - 1; index >= 0; index--) {
    const int32_t *piece = world->contacts.at[index].piece;
    if (!box_overlaps(proxies[piece[0]].paired, proxies[piece[1]].paired)) {
      contact_destroy(world, index);
    }
  }
}

static uint32_t age_of_second(const void *data, int32_t pair) {
  const World *world = data;
  return world->pieces.at[key_low(world->keys.at[pair])].age;
}

NOINLINE bool find_pairs(World *world, Table *beside, size_t row_bytes, bool may_wake) {
  KeyTable *pairs = &world->keys;
  pairs->count = 0;
  for (int32_t i = 0; i < world->moved.count; i += MOST_SEARCHES) {
    if (!list_new_pairs(world, &world->moved.at[i], mini(world->moved.count - i, MOST_SEARCHES))) {
      return false;
    }
  }
  if (!RESERVE_MORE(world->contacts, pairs->count) || !RESERVE_MORE(*pairs, pairs->count + 1) ||
      !table_reserve(beside, world->contacts.count + pairs->count, row_bytes)) {
    return false;
  }
  // In order of age, so that neither slots nor the trees' shapes have a say in the bodies' lists.
  uint64_t *order = &pairs->at[pairs->count];
  for (int32_t i = 0; i < pairs->count; i++) {
    order[i] = make_key(world->pieces.at[key_high(pairs->at[i])].age, (uint32_t)i);
  }
  sort_keys_then_by(order, pairs->count, age_of_second, world);
  int32_t intruded = 0;
  for (int32_t i = 0; i < pairs->count; i++) {
    uint64_t pair = pairs->at[key_low(order[i])];
    int32_t index = contact_create(world, key_high(pair), key_low(pair));
    if (may_wake && intrudes(world, &world->contacts.at[index])) {
      order[intruded++] = (uint64_t)world->contacts.at[index].body[1];
    }
  }
  for (int32_t i = 0; i < world->moved.count; i++) {
    Proxy *proxy = &world->proxies.at[world->moved.at[i]];
    proxy->paired = proxy->box;
    proxy->listed = false;
  }
  world->header.paired_anew |= world->moved.count > 0;
  world->moved.count = 0;
  for (int32_t i = 0; i < intruded; i++) {
    wake(world, key_low(order[i]));
  }
  return true;
}
