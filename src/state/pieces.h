// Makes and frees the convex pieces of shapes. Each piece is in its body's list and in one list of
// its shape, and counts in its body's mass. Callers have called world_reserve.
#ifndef CAROM_STATE_PIECES_H
#define CAROM_STATE_PIECES_H

#include "state/world.h"

/// Where each of a shape's lists of pieces starts: one list, or one for each block of a tile map.
typedef struct {
  int32_t *first;
  int32_t count;
} PieceLists;

PieceLists piece_lists(const World *world, int32_t shape);
#define EACH_PIECE_IN(piece, world, all)                                                           \
  for (PieceLists rest = (all); rest.count > 0; rest.count--, rest.first++)                        \
    for (int32_t piece = *rest.first; (piece) != 0; (piece) = (world)->pieces.at[piece].sibling)
#define EACH_PIECE_OF_SHAPE(piece, world, shape)                                                   \
  EACH_PIECE_IN(piece, world, piece_lists(world, shape))

/// Gives a piece to each hull in this range of `cut` that has none, and lists them all in the
/// shape.
void add_pieces(World *world, int32_t shape, int32_t start, int32_t end);

/// Puts one piece in the broad phase, as proxies_fit does for a whole body.
void fit_proxy(World *world, int32_t piece);
/// Takes a piece out of its body's list and mass. The caller takes it out of its shape's list.
void unlink_piece(World *world, int32_t piece);
/// For an unlinked piece that has no contacts.
void free_piece(World *world, int32_t piece);

#endif
