#include "query/search.h"

#include "geometry/cast.h"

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

bool shape_holds(World *world, int32_t piece, Vec point) {
  Vec local = to_local(piece_frame(world, piece), point);
  // Rounding may leave a crack between two pieces.
  F4 crack = splat(1e-7F * length(local));
  broad_phase_find(&world->broad_phase, 1U << world->proxies.at[piece].tree, box_at(point));
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    int32_t other = world->broad_phase.found.at[i];
    const Hull *hull = &world->hulls.at[other];
    F4 first = dot4(hull->normals[0], sub4(splat_vec(local), hull->corners[0]));
    F4 rest = dot4(hull->normals[1], sub4(splat_vec(local), hull->corners[1]));
    if (world->pieces.at[other].shape == world->pieces.at[piece].shape && hull->count > 2 &&
        all_lanes(max4(first, rest) <= crack)) {
      return true;
    }
  }
  return false;
}

float inner_face_handicap(World *world, int32_t piece, Vec point, Vec normal, Vec direction) {
  float reach = 8.0F * noise_at(length(point));
  Vec onward = cross(normal, direction) > 0.0F ? left_of(normal) : right_of(normal);
  Vec probe = add_scaled(point, add_scaled(onward, normal, 0.125F), reach);
  return has_seams(world, piece) && shape_holds(world, piece, probe) ? reach : 0.0F;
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

bool add_hit(World *world, int32_t piece, Vec point, Vec normal, float fraction) {
  CaromCastHit hit = {shape_handle(world, world->pieces.at[piece].shape), point, normal, fraction};
  return add_result(world, &hit, sizeof hit);
}
