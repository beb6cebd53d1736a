#include "geometry/polygon.h"

#include "base/memory.h"
#include "geometry/mesh.h"
#include "geometry/orient.h"
#include "geometry/plane_sweep.h"

static bool rings_add_up(const CaromGeometry *polygon) {
  if (!within((float)polygon->ring_count, 1.0F, CAROM_MAX_POINTS) || !polygon->ring_sizes) {
    return false;
  }
  int32_t left = polygon->count;
  for (int32_t ring = 0; ring < polygon->ring_count; ring++) {
    if (polygon->ring_sizes[ring] < 0 || polygon->ring_sizes[ring] > left) {
      return false;
    }
    left -= polygon->ring_sizes[ring];
  }
  return left == 0;
}

// True, with the piece added, if every other corner lies to the left of every edge.
static bool add_if_convex(const Outline *outline, HullSink *sink) {
  Vec corners[HULL_CORNERS];
  if (outline->count > HULL_CORNERS) {
    return false;
  }
  for (int32_t i = 0; i < outline->count; i++) {
    const OutlineEdge *edge = &outline->edges[i];
    corners[i] = edge->ends[0];
    for (int32_t ahead = 2; ahead < outline->count; ahead++) {
      Vec other = outline->edges[(i + ahead) % outline->count].ends[0];
      if (edge->hole || orient(edge->ends[0], edge->ends[1], other) <= 0) {
        return false;
      }
    }
  }
  sink_add(sink, corners, outline->count, 0.0F);
  return true;
}

static int32_t cut_outline(const Outline *outline, HullSink *sink) {
  Mesh mesh = {0};
  int32_t error = sweep_triangulate(outline, &mesh);
  if (!error && !mesh_to_hulls(&mesh, sink)) {
    error = CAROM_NO_MEMORY;
  }
  table_free(&mesh.points.raw);
  table_free(&mesh.sides.raw);
  return error;
}

// `room` has three edges for each point: one for the outline, and two to work in.
static int32_t cut_rings(const CaromGeometry *polygon, OutlineEdge *room, HullSink *sink) {
  Outline outline = {room, 0};
  OutlineEdge *spare = room + polygon->count;
  const Vec *points = polygon->points;
  for (int32_t ring = 0; ring < polygon->ring_count; ring++) {
    if (!outline_add_ring(&outline, points, polygon->ring_sizes[ring], (Vec *)spare)) {
      return CAROM_NO_AREA;
    }
    points += polygon->ring_sizes[ring];
  }
  if (add_if_convex(&outline, sink)) {
    return CAROM_OK;
  }
  Outline divided = outline_divide(&outline, spare);
  int32_t error = cut_outline(&divided, sink);
  // A dividing point is rounded, which can push its edge across a corner that only touched it.
  bool in_doubt = error && error != CAROM_NO_MEMORY && divided.count > outline.count;
  return in_doubt ? cut_outline(&outline, sink) : error;
}

int32_t cut_polygon(const CaromGeometry *polygon, HullSink *sink) {
  if (!rings_add_up(polygon)) {
    return CAROM_BAD_VALUE;
  }
  OutlineEdge *room = memory_take(3 * sizeof(OutlineEdge) * (uint64_t)polygon->count);
  int32_t error = room ? cut_rings(polygon, room, sink) : CAROM_NO_MEMORY;
  memory_give(room);
  return error;
}
