// Random hulls, and the distance between two by brute force in doubles.
#ifndef CAROM_TESTS_HULL_CHECK_H
#define CAROM_TESTS_HULL_CHECK_H

#include "base/trig.h"
#include "check.h"
#include "geometry/hull.h"
#include "geometry/orient.h"

static inline Vec random_vec(float most) {
  float x = random_between(-most, most);
  return vec(x, random_between(-most, most));
}

static inline Transform random_frame(float most) {
  Vec at = random_vec(most);
  return (Transform){at, rotation_of(random_between(-PI, PI))};
}

/// Points on an ellipse; half of the hulls are rounded, and all circles.
static inline Hull random_hull(void) {
  int32_t count = 1 + random_below(HULL_CORNERS);
  Vec size = add(vec(0.6F, 0.6F), random_vec(0.4F));
  Vec corners[HULL_CORNERS];
  for (int32_t i = 0; i < count; i++) {
    Vec ray = rotation_of(2.0F * PI * ((float)i + random_between(0.0F, 0.8F)) / (float)count);
    corners[i] = vec(size.x * ray.x, size.y * ray.y);
  }
  return hull_make(corners, count, count == 1 || random_below(2) ? random_between(0.05F, 0.5F) : 0);
}

static inline double distance_to_segment(Vec point, Vec start, Vec end) {
  double x = (double)end.x - start.x;
  double y = (double)end.y - start.y;
  double along = ((double)point.x - start.x) * x + ((double)point.y - start.y) * y;
  double share = along <= 0.0 ? 0.0 : __builtin_fmin(along / (x * x + y * y), 1.0);
  return __builtin_hypot(start.x + share * x - point.x, start.y + share * y - point.y);
}

typedef struct {
  double nearest; // of the other's corners to an edge
  double apart;   // along the best face's normal
} OneSided;

static inline OneSided measure_from(const Hull *hull, Transform frame, const Hull *other,
                                    Transform pose) {
  OneSided result = {HUGE_FLOAT, -HUGE_FLOAT};
  for (int32_t i = 0; i < hull->count; i++) {
    Vec start = to_world(frame, hull_corner(hull, i));
    Vec end = to_world(frame, hull_corner(hull, hull_next(hull, i)));
    double apart = HUGE_FLOAT;
    for (int32_t j = 0; j < other->count; j++) {
      Vec corner = to_world(pose, hull_corner(other, j));
      result.nearest = __builtin_fmin(result.nearest, distance_to_segment(corner, start, end));
      apart =
          hull->count == 1
              ? -HUGE_FLOAT
              : __builtin_fmin(apart, doubled_area(end, start, corner) / length(sub(end, start)));
    }
    result.apart = __builtin_fmax(result.apart, apart);
  }
  return result;
}

/// The distance, or the negative of the least move that parts them.
static inline double true_separation(const Hull *a, Transform frame_a, const Hull *b,
                                     Transform frame_b) {
  OneSided from_a = measure_from(a, frame_a, b, frame_b);
  OneSided from_b = measure_from(b, frame_b, a, frame_a);
  double apart = __builtin_fmax(from_a.apart, from_b.apart);
  bool cores_overlap = apart < 0.0 && a->count + b->count > 3;
  double cores = cores_overlap ? apart : __builtin_fmin(from_a.nearest, from_b.nearest);
  return cores - a->radius - b->radius;
}

static inline double separation_to_point(const Hull *hull, Transform frame, Vec point) {
  return true_separation(hull, frame, &(Hull){.count = 1}, (Transform){point, {1.0F, 0.0F}});
}

#endif
