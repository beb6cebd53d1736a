// The one convex form that the engine collides: a core of one to eight corners, thickened by a
// radius. One corner is a circle, and two are a capsule or a thin segment.
#ifndef CAROM_GEOMETRY_HULL_H
#define CAROM_GEOMETRY_HULL_H

#include "base/box.h"
#include "base/table.h"

#define HULL_CORNERS 8

typedef enum {
  CURVE_JOINED = 1, // to another piece at corner 0; the next bit is for corner 1
  CURVE_ARC = 4,
  CURVE_ALL = 7,
} CurveFlags;

/// Corners run anticlockwise, and normal i points out of the edge from corner i to the next. Spare
/// lanes repeat corner and normal 0, so that four-lane loops need no mask. An arc of a curve has
/// the apex of its tangents in one of them, so that its box and its extents hold it.
typedef struct {
  Vec4 corners[2], normals[2];
  Vec middle; // the mean of the corners
  float radius;
  uint8_t count;
  uint8_t curve; // CurveFlags, if it is a segment that geometry/curve.h has bent
  int16_t bend;
} Hull;

static_assert(sizeof(Hull) == 4 * sizeof(Vec4) + sizeof(F4),
              "hulls are hashed and compared as bytes");

typedef TABLE(Hull) HullTable;

#define POINT_HULL ((const Hull){.count = 1})

typedef struct {
  float area;
  Vec center;
  float spread; // the second moment about `center`, over the area
} HullArea;

INLINE Vec hull_corner(const Hull *hull, int32_t i) {
  const float *x = (const float *)hull->corners + i + (i & LANES);
  return vec(x[0], x[LANES]);
}
INLINE Vec hull_normal(const Hull *hull, int32_t i) {
  const float *x = (const float *)hull->normals + i + (i & LANES);
  return vec(x[0], x[LANES]);
}
INLINE int32_t hull_next(const Hull *hull, int32_t i) { return i + 1 < hull->count ? i + 1 : 0; }

/// `corners` are convex and anticlockwise, and no two neighbours are equal.
Hull hull_make(const Vec *corners, int32_t count, float radius);
/// Exact, with the rounded border.
HullArea hull_area(const Hull *hull);
/// The radius of the largest circle about `middle` that fits inside.
float hull_min_extent(const Hull *hull);
/// How far the furthest corner of the core lies from `point`.
float hull_max_extent(const Hull *hull, Vec point);

/// How far the hull extends along a unit `direction`, in its own frame.
INLINE float hull_extent(const Hull *hull, Vec direction) {
  Vec4 along = splat_vec(direction);
  F4 extents = max4(dot4(hull->corners[0], along), dot4(hull->corners[1], along));
  return greatest4(extents)[0] + hull->radius;
}

INLINE Box hull_box(const Hull *hull, Transform frame) {
  if (hull->count == 1) {
    return box_grow(box_at(to_world(frame, hull->middle)), hull->radius);
  }
  Vec4 turn = splat_vec(frame.rotation);
  Vec4 first = rotate4(turn, hull->corners[0]);
  Vec4 rest = hull->count > LANES ? rotate4(turn, hull->corners[1]) : first;
  Quad sides = transpose(min4(first.x, rest.x), min4(first.y, rest.y), -max4(first.x, rest.x),
                         -max4(first.y, rest.y));
  Box core = min4(min4(sides.x, sides.y), min4(sides.z, sides.w));
  return box_grow(core, hull->radius) + box_at(frame.position);
}

#endif
