// Brute-force judges of a cut, shared by the tests and the fuzzer.
#ifndef CAROM_TESTS_CUT_CHECK_H
#define CAROM_TESTS_CUT_CHECK_H

#include "check.h"
#include "geometry/cut.h"
#include "geometry/orient.h"

static inline CaromGeometry polygon_of(const Vec *points, const int32_t *sizes, int32_t rings) {
  CaromGeometry polygon = {
      .kind = CAROM_POLYGON, .points = points, .ring_sizes = sizes, .ring_count = rings};
  for (int32_t ring = 0; ring < rings; ring++) {
    polygon.count += sizes[ring];
  }
  return polygon;
}

static inline double ring_area(const Vec *ring, int32_t count) {
  double doubled = 0.0;
  for (int32_t i = 2; i < count; i++) {
    doubled += doubled_area(ring[0], ring[i - 1], ring[i]);
  }
  return 0.5 * doubled;
}

static inline double polygon_area(const CaromGeometry *polygon) {
  double area = 0.0;
  const Vec *ring = polygon->points;
  for (int32_t i = 0; i < polygon->ring_count; ring += polygon->ring_sizes[i++]) {
    area += (i == 0 ? 1.0 : -1.0) * __builtin_fabs(ring_area(ring, polygon->ring_sizes[i]));
  }
  return area;
}

/// Checks that every hull is strictly convex and has area, and returns the area of their cores.
static inline double checked_area(const HullTable *hulls) {
  double area = 0.0;
  for (int32_t h = 0; h < hulls->count; h++) {
    const Hull *hull = &hulls->at[h];
    CHECK(hull->count >= 1 && hull->count <= HULL_CORNERS);
    CHECK(hull->count == 2 || hull_area(hull).area > 0.0F);
    Vec corners[HULL_CORNERS];
    for (int32_t i = 0; i < hull->count; i++) {
      corners[i] = hull_corner(hull, i);
      CHECK_NEAR(length(hull_normal(hull, i)), hull->count > 1, 1e-6);
      for (int32_t ahead = 2; ahead < hull->count; ahead++) {
        Vec other = hull_corner(hull, (i + ahead) % hull->count);
        CHECK(orient(corners[i], hull_corner(hull, hull_next(hull, i)), other) > 0);
      }
    }
    area += ring_area(corners, hull->count);
  }
  return area;
}

/// How many hulls have the point inside their cores.
static inline int32_t hulls_over(const HullTable *hulls, Vec point) {
  int32_t over = 0;
  for (int32_t h = 0; h < hulls->count; h++) {
    const Hull *hull = &hulls->at[h];
    bool inside = true;
    for (int32_t i = 0; i < hull->count && inside; i++) {
      inside = orient(hull_corner(hull, i), hull_corner(hull, hull_next(hull, i)), point) > 0;
    }
    over += inside;
  }
  return over;
}

/// How often the outline winds round the point, less how often the holes do.
static inline int32_t winding_at(const CaromGeometry *polygon, Vec point) {
  int32_t winding = 0;
  const Vec *ring = polygon->points;
  for (int32_t r = 0; r < polygon->ring_count; ring += polygon->ring_sizes[r++]) {
    int32_t count = polygon->ring_sizes[r];
    int32_t sign = (ring_area(ring, count) < 0.0) == (r > 0) ? 1 : -1;
    for (int32_t i = 0; i < count; i++) {
      Vec from = ring[i];
      Vec to = ring[(i + 1) % count];
      int32_t rise = (to.y > point.y) - (from.y > point.y);
      winding += rise == orient(from, to, point) ? sign * rise : 0;
    }
  }
  return winding;
}

#endif
