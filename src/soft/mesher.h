// Fills a shape with six-node triangles: a Delaunay triangulation of its boundary's sides, with
// corners added inside until the triangles are small enough, and then smoothed.
#ifndef CAROM_SOFT_MESHER_H
#define CAROM_SOFT_MESHER_H

#include "state/soft_rows.h"

/// The nodes have their `rest`, `share` and `next`.
typedef struct {
  TABLE(SoftNode) nodes;
  TABLE(SoftElement) elements;
  int32_t outline_count;
  float area, spacing;
} SoftMesh;

/// A `spacing` of 0 chooses one. Returns a CaromError. The caller frees the tables of a mesh that
/// was empty, even after a failure.
int32_t mesh_soft_body(const CaromGeometry *geometry, float spacing, SoftMesh *mesh);

#endif
