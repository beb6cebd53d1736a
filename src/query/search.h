// What all queries share. None changes the state, and none depends on the order in which a tree
// gives its leaves: candidates are sorted, or compared by keys that end in the piece's slot.
#ifndef CAROM_QUERY_SEARCH_H
#define CAROM_QUERY_SEARCH_H

#include "base/sort.h"
#include "geometry/manifold.h"
#include "state/world.h"

INLINE Transform piece_frame(const World *world, int32_t piece) {
  return body_origin(&world->bodies.at[world->pieces.at[piece].body]);
}
INLINE Transform frame_at(Vec point) { return (Transform){point, vec(1.0F, 0.0F)}; }

/// A null filter takes every shape but sensors.
bool filter_takes(const World *world, const CaromFilter *filter, int32_t piece);
/// Sets `keys` to (shape, piece), in order, for the pieces whose proxies overlap the box. False if
/// memory cannot grow.
bool find_pieces(World *world, Box box, const CaromFilter *filter);

/// From the piece to a hull in this frame.
Touch touch_piece(const World *world, int32_t piece, const Hull *hull, Transform frame);

/// Appends to `results`. False if memory cannot grow.
bool add_result(World *world, const void *result, size_t bytes);
bool add_hit(World *world, int32_t piece, Vec point, Vec normal, float fraction);
/// A hit that names its piece instead of a shape, for the next function.
bool add_candidate(World *world, int32_t piece, Vec point, Vec normal, float fraction);
/// Turns the candidates into hits, nearest first: one for each shape, or without `all` only one. A
/// negative fraction comes first, and becomes 0.
bool keep_nearest_hits(World *world, bool all);

#endif
