// Divides a shape's boundary into the curved sides of six-node triangles. Each side's two ends and
// its middle lie on the boundary, and every sharp corner is the end of a side.
#ifndef CAROM_SOFT_BOUNDARY_H
#define CAROM_SOFT_BOUNDARY_H

#include "base/table.h"
#include "geometry/outline.h"

/// A shape's rings, one after another and each in order, with the material on the left.
typedef struct {
  TABLE(OutlineEdge) edges;
  float area, perimeter;
} Boundary;

typedef struct {
  TABLE(OutlineEdge) chords;
  TABLE(Vec) middles;
} Sides;

/// Checks the geometry, and returns a CaromError. The caller frees the edges even after a failure.
int32_t boundary_make(const CaromGeometry *geometry, Boundary *boundary);
/// Replaces `sides` with ones of about two spacings. Returns a CaromError, which is CAROM_TOO_LARGE
/// as soon as they have more nodes than a soft body may.
int32_t boundary_divide(const Boundary *boundary, float spacing, Sides *sides);

/// Twice the area over the perimeter: a strip's width, or a disc's radius.
INLINE float thickness_of(const Boundary *boundary) {
  return 2.0F * boundary->area / boundary->perimeter;
}

#endif
