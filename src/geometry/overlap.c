#include "geometry/overlap.h"

// An arc is halved until its ends are this alike, as a cosine: 32 chords in a circle.
#define CHORD_COSINE 0.98F
// An outline has at most 72 chords of two points each, and a cut adds one point.
#define MOST_POINTS 320

typedef struct {
  int32_t count;
  Vec points[MOST_POINTS];
} Polygon;

static void add_point(Polygon *polygon, Vec point) {
  if (polygon->count < MOST_POINTS) {
    polygon->points[polygon->count++] = point;
  }
}

// Each chord carries a triangle of 4/3 its segment's height, which has the segment's area.
// NOLINTNEXTLINE(misc-no-recursion): four levels deep
static void add_arc(Polygon *polygon, Vec center, float radius, Vec from, Vec to, int32_t levels) {
  Vec middle = unit(dot(from, to) > 0.0F ? add(from, to) : right_of(sub(to, from)));
  if (dot(from, to) < CHORD_COSINE && levels > 0) {
    add_arc(polygon, center, radius, from, middle, levels - 1);
    add_arc(polygon, center, radius, middle, to, levels - 1);
    return;
  }
  add_point(polygon, add_scaled(center, middle, radius * (4.0F - dot(from, middle)) / 3.0F));
  add_point(polygon, add_scaled(center, to, radius));
}

// A circle's outline does not turn with it, so that it feels no torque.
static void trace(Polygon *polygon, const Hull *hull, Transform frame) {
  bool circle = hull->count == 1;
  Vec from = circle ? vec(1.0F, 0.0F) : rotate(frame.rotation, hull_normal(hull, hull->count - 1));
  polygon->count = 0;
  for (int32_t i = 0; i < hull->count + circle; i++) {
    Vec corner = to_world(frame, hull_corner(hull, i));
    Vec to = circle ? neg(from) : rotate(frame.rotation, hull_normal(hull, i));
    if (!circle) {
      add_point(polygon, add_scaled(corner, from, hull->radius));
    }
    if (hull->radius > 0.0F) {
      add_arc(polygon, corner, hull->radius, from, to, 4);
    }
    from = to;
  }
}

// Sutherland and Hodgman's clipping: keeps what is behind the line through `at`.
static void clip(const Polygon *whole, Vec at, Vec normal, Polygon *kept) {
  Vec last = whole->points[whole->count - 1];
  float before = dot(sub(last, at), normal);
  kept->count = 0;
  for (int32_t i = 0; i < whole->count; i++) {
    Vec point = whole->points[i];
    float height = dot(sub(point, at), normal);
    if ((height > 0.0F) != (before > 0.0F)) {
      add_point(kept, lerp(last, point, before / (before - height)));
    }
    if (height <= 0.0F) {
      add_point(kept, point);
    }
    last = point;
    before = height;
  }
}

void add_overlap(AreaMoments *sum, const Hull *a, Transform frame_a, const Hull *b,
                 Transform frame_b) {
  Polygon border;
  Polygon parts[2];
  Polygon *part = parts;
  trace(part, a, frame_a);
  trace(&border, b, frame_b);
  for (int32_t i = 0; i < border.count && part->count > 0; i++) {
    Vec at = border.points[i];
    Vec edge = sub(border.points[(i + 1) % border.count], at);
    Vec normal = unit(right_of(edge));
    // An edge that is all rounding has no direction, and one that passes `a` by cuts nothing.
    if (rough_length(edge) > 1e-5F * rough_length(at) &&
        hull_extent(a, unrotate(frame_a.rotation, normal)) >
            dot(sub(at, frame_a.position), normal)) {
      Polygon *kept = &parts[part == parts];
      clip(part, at, normal, kept);
      part = kept;
      sum->partial |= part->count > 0;
    }
  }
  for (int32_t i = 0; i < part->count; i++) {
    Vec from = part->points[i];
    Vec to = part->points[(i + 1) % part->count];
    float area = 0.5F * cross(from, sub(to, from));
    sum->area += area;
    sum->first = add_scaled(sum->first, add(from, to), area / 3.0F);
    sum->polar += area / 6.0F * (dot(from, add(from, to)) + dot(to, to));
  }
}

bool hull_holds(const Hull *hull, Vec point) {
  bool in_core = hull->count > 2;
  for (int32_t i = 0; i < hull->count; i++) {
    Vec from = sub(point, hull_corner(hull, i));
    Vec edge = sub(hull_corner(hull, hull_next(hull, i)), hull_corner(hull, i));
    float along = clampf(dot(from, edge) * inverse_or_zero(dot(edge, edge)), 0.0F, 1.0F);
    if (length(add_scaled(from, edge, -along)) <= hull->radius) {
      return true;
    }
    in_core &= dot(from, hull_normal(hull, i)) <= 0.0F;
  }
  return in_core;
}
