#include "query/search.h"

bool filter_takes(const World *world, const CaromFilter *filter, int32_t piece) {
  const CaromSurface *surface = piece_surface(world, piece);
  if (!filter) {
    return !surface->sensor;
  }
  for (int32_t i = 0; i < filter->ignore_count; i++) {
    if ((filter->ignore[i] & SLOT_MASK) == world->pieces.at[piece].body) {
      return false;
    }
  }
  // The full mask takes even a shape of no category.
  return (filter->sensors || !surface->sensor) &&
         (filter->mask == UINT32_MAX || (filter->mask & surface->category));
}

bool find_pieces(World *world, Box box, const CaromFilter *filter) {
  const IndexTable *found = &world->broad_phase.found;
  broad_phase_find(&world->broad_phase, ALL_TREES, box);
  world->keys.count = 0;
  if (!RESERVE(world->keys, found->count)) {
    return false;
  }
  for (int32_t i = 0; i < found->count; i++) {
    if (filter_takes(world, filter, found->at[i])) {
      APPEND(world->keys, make_key(world->pieces.at[found->at[i]].shape, found->at[i]));
    }
  }
  sort_keys(world->keys.at, world->keys.count);
  return true;
}

Touch touch_piece(const World *world, int32_t piece, const Hull *hull, Transform frame) {
  return touch_of(&world->hulls.at[piece], piece_frame(world, piece), hull, frame);
}

bool add_result(World *world, const void *result, size_t bytes) {
  assert(bytes % sizeof(uint32_t) == 0);
  int32_t words = (int32_t)(bytes / sizeof(uint32_t));
  if (!RESERVE_MORE(world->results, words)) {
    return false;
  }
  __builtin_memcpy(world->results.at + world->results.count, result, bytes);
  world->results.count += words;
  return true;
}

bool add_candidate(World *world, int32_t piece, Vec point, Vec normal, float fraction) {
  CaromCastHit hit = {piece, point, normal, fraction};
  return add_result(world, &hit, sizeof hit);
}

bool add_hit(World *world, int32_t piece, Vec point, Vec normal, float fraction) {
  return add_candidate(world, shape_handle(world, world->pieces.at[piece].shape), point, normal,
                       fraction);
}

bool keep_nearest_hits(World *world, bool all) {
  int32_t words = sizeof(CaromCastHit) / sizeof(uint32_t);
  int32_t count = world->results.count / words;
  if (count == 0 || !RESERVE(world->keys, count) || !RESERVE(world->results, 2 * count * words)) {
    return count == 0;
  }
  // They wait in the upper half, in the order of their pieces, which then settles ties.
  CaromCastHit *hits = (CaromCastHit *)world->results.at;
  CaromCastHit *waiting = hits + count;
  uint64_t *keys = world->keys.at;
  for (int32_t i = 0; i < count; i++) {
    keys[i] = make_key(hits[i].shape, i);
  }
  sort_keys(keys, count);
  for (int32_t i = 0; i < count; i++) {
    waiting[i] = hits[key_low(keys[i])];
    keys[i] = make_key(all ? world->pieces.at[waiting[i].shape].shape : 0, i);
  }
  sort_keys(keys, count);
  int32_t kept = 0;
  for (int32_t i = 0; i < count;) {
    uint64_t least = UINT64_MAX;
    for (int32_t shape = key_high(keys[i]); i < count && key_high(keys[i]) == shape; i++) {
      uint64_t key = make_key(float_rank(waiting[key_low(keys[i])].fraction), key_low(keys[i]));
      least = key < least ? key : least;
    }
    keys[kept++] = least;
  }
  sort_keys(keys, kept);
  world->results.count = 0;
  for (int32_t i = 0; i < kept; i++) {
    const CaromCastHit *hit = &waiting[key_low(keys[i])];
    add_hit(world, hit->shape, hit->point, hit->normal, maxf(0.0F, hit->fraction));
  }
  return true;
}
