// Turns a polygon's rings into a list of directed edges for the plane sweep, each with the solid on
// its left.
#ifndef CAROM_GEOMETRY_OUTLINE_H
#define CAROM_GEOMETRY_OUTLINE_H

#include "base/vec.h"

/// The solid lies to the left, from ends[0] to ends[1].
typedef struct {
  Vec ends[2];
  bool hole;
} OutlineEdge;

/// The edges of closed rings, in any order.
typedef struct {
  OutlineEdge *edges;
  int32_t count;
} Outline;

/// Appends a ring of either winding: the first is the border and the others are holes. `corners`
/// is room for `count` points. False if the ring has no area.
bool outline_add_ring(Outline *outline, const Vec *points, int32_t count, Vec *corners);
/// The same outline, written to `room`, with its long edges in parts. It grows by under a half.
Outline outline_divide(const Outline *whole, OutlineEdge *room);
/// Lists the different points in order along the outline's longer axis, and returns their count.
/// `numbers` gets the places of each edge's two ends. `keys` is room for one key an edge.
int32_t outline_number_points(const Outline *outline, uint64_t *keys, Vec *points,
                              int32_t *numbers);

#endif
