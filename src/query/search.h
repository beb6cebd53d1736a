// What all queries share. None changes the state, and none depends on the order in which a tree
// gives its leaves: candidates are sorted, or compared by keys that end in the piece's slot.
#ifndef CAROM_QUERY_SEARCH_H
#define CAROM_QUERY_SEARCH_H

#include "base/sort.h"
#include "state/world.h"

INLINE Transform piece_frame(const World *world, int32_t piece) {
  return body_origin(&world->bodies.at[world->pieces.at[piece].body]);
}
INLINE Transform frame_at(Vec point) { return (Transform){point, vec(1.0F, 0.0F)}; }
INLINE bool has_seams(const World *world, int32_t piece) {
  return world->shapes.at[world->pieces.at[piece].shape].pieces > 1;
}

/// A null filter takes every shape but sensors.
bool filter_takes(const World *world, const CaromFilter *filter, int32_t piece);
/// Sets `keys` to (shape, piece), in order, for the pieces whose proxies overlap the box. False if
/// memory cannot grow.
bool find_pieces(World *world, Box box, const CaromFilter *filter);

/// Whether a polygon or tile of this piece's shape holds the point, borders included.
bool shape_holds(World *world, int32_t piece, Vec point);
/// How much further off a hit is to be ranked. At a seam an inner face is as near as the outer one,
/// and must lose to it.
float inner_face_handicap(World *world, int32_t piece, Vec point, Vec normal, Vec direction);

/// Appends to `results`. False if memory cannot grow.
bool add_result(World *world, const void *result, size_t bytes);
bool add_hit(World *world, int32_t piece, Vec point, Vec normal, float fraction);

#endif
