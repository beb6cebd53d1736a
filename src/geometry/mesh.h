// Merges a polygon's triangles into convex pieces: it flips diagonals until no triangle is
// needlessly thin, then removes every diagonal that convexity can spare.
#ifndef CAROM_GEOMETRY_MESH_H
#define CAROM_GEOMETRY_MESH_H

#include "geometry/sink.h"

#define MESH_NONE (-1)

/// A face's side. They link anticlockwise, and a diagonal is two sides that are each other's twin.
typedef struct {
  int32_t point; // where it starts
  int32_t next, previous, twin;
  bool marked; // while flipping, waiting for its turn; afterwards, gone
} MeshSide;

typedef struct {
  TABLE(Vec) points; // all different
  TABLE(MeshSide) sides;
} Mesh;

/// The points run anticlockwise. False if memory cannot grow, like the next two.
bool mesh_add_triangle(Mesh *mesh, const int32_t points[3]);
/// Pairs the twins, and flips diagonals until the triangles are Delaunay's.
bool mesh_flip(Mesh *mesh);
bool mesh_to_hulls(Mesh *mesh, HullSink *sink);

#endif
