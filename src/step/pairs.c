#include "step/pairs.h"

#include "base/sort.h"
#include "collide/filter.h"
#include "state/contacts.h"

// A pair is new if its boxes overlap now and did not last time, so no table of pairs is needed.
static bool list_new_pairs(World *world, int32_t piece) {
  const Proxy *proxies = world->proxies.at;
  const Proxy *own = &proxies[piece];
  uint32_t trees = own->tree == TREE_STATIC ? ALL_TREES & ~(1U << TREE_STATIC) : ALL_TREES;
  broad_phase_find(&world->broad_phase, trees, own->box);
  const IndexTable *found = &world->broad_phase.found;
  if (!RESERVE_MORE(world->keys, found->count)) {
    return false;
  }
  for (int32_t i = 0; i < found->count; i++) {
    int32_t other = found->at[i];
    // Two pieces that both moved find each other.
    bool known = (proxies[other].listed & (other <= piece)) |
                 box_overlaps(own->paired, proxies[other].paired);
    if (!known && pair_kind(world, piece, other) != PAIR_NONE) {
      APPEND(world->keys, make_key((uint32_t)mini(piece, other), (uint32_t)maxi(piece, other)));
    }
  }
  return true;
}

NOINLINE bool find_pairs(World *world, Stage *stage) {
  KeyTable *pairs = &world->keys;
  pairs->count = 0;
  for (int32_t i = 0; i < world->moved.count; i++) {
    int32_t piece = world->moved.at[i];
    if (world->proxies.at[piece].tree != TREE_NONE && !list_new_pairs(world, piece)) {
      return false;
    }
  }
  if (!RESERVE_MORE(world->contacts, pairs->count) ||
      !RESERVE(stage->roles, world->contacts.count + pairs->count)) {
    return false;
  }
  for (int32_t i = 0; i < world->moved.count; i++) {
    Proxy *proxy = &world->proxies.at[world->moved.at[i]];
    proxy->paired = proxy->box;
    proxy->listed = false;
  }
  world->moved.count = 0;
  // Sorted, so that the trees' shapes have no say in the order.
  sort_keys(pairs->at, pairs->count);
  for (int32_t i = 0; i < pairs->count; i++) {
    contact_create(world, key_high(pairs->at[i]), key_low(pairs->at[i]));
  }
  return true;
}
