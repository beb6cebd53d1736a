// One sweep of a line that both checks a polygon and cuts it into triangles. Rings may touch, at
// points or along edges, as long as no two edges cross and every place is wound once or not at all.
#ifndef CAROM_GEOMETRY_PLANE_SWEEP_H
#define CAROM_GEOMETRY_PLANE_SWEEP_H

#include "geometry/mesh.h"
#include "geometry/outline.h"

/// Fills an empty mesh, which the caller frees even after a failure. Returns a CaromError.
int32_t sweep_triangulate(const Outline *outline, Mesh *mesh);

#endif
