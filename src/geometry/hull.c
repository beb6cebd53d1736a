#include "geometry/hull.h"

Hull hull_make(const Vec *corners, int32_t count, float radius) {
  assert(count >= 1 && count <= HULL_CORNERS);
  Hull hull = {.radius = radius, .count = (uint8_t)count};
  Vec sum = vec(0.0F, 0.0F);
  for (int32_t place = 0; place < HULL_CORNERS; place++) {
    int32_t i = place < count ? place : 0;
    Vec edge = sub(corners[hull_next(&hull, i)], corners[i]);
    set_lane_vec(&hull.corners[place / LANES], place % LANES, corners[i]);
    set_lane_vec(&hull.normals[place / LANES], place % LANES, unit(right_of(edge)));
    sum = add(sum, sub(corners[i], corners[0]));
  }
  hull.middle = add_scaled(corners[0], sum, 1.0F / (float)count);
  return hull;
}

// The area with its first and second moments about the hull's middle. Doubles keep a large hull's
// fourth powers in range.
typedef struct {
  double area, x, y, second;
} Moments;

static void add_part(Moments *sum, double area, Vec center, double own_second) {
  sum->area += area;
  sum->x += area * center.x;
  sum->y += area * center.y;
  sum->second += own_second + area * dot(center, center);
}

static void add_triangle(Moments *sum, Vec a, Vec b) {
  double area = 0.5 * ((double)a.x * b.y - (double)a.y * b.x);
  Vec side = sub(b, a);
  double squared_sides = (double)dot(a, a) + dot(b, b) + dot(side, side);
  add_part(sum, area, scale(add(a, b), 1.0F / 3.0F), area * squared_sides / 36.0);
}

static void add_border_strip(Moments *sum, Vec a, Vec b, Vec normal, float radius) {
  double span = length(sub(b, a));
  double area = span * radius;
  Vec center = add_scaled(lerp(a, b, 0.5F), normal, 0.5F * radius);
  add_part(sum, area, center, area * (span * span + (double)radius * radius) / 12.0);
}

// The angle, from 0 to pi, between two unit vectors. Halving it five times brings it to where the
// arctangent's series is exact enough.
static double angle_between(Vec from, Vec to) {
  double sine = length(sub(to, from));
  double cosine = length(add(to, from));
  for (int32_t i = 0; i < 4; i++) {
    cosine += __builtin_sqrt(sine * sine + cosine * cosine);
  }
  double t = sine / cosine;
  return 32.0 * t * (1.0 - t * t * (1.0 / 3.0 - t * t * (1.0 / 5.0 - t * t / 7.0)));
}

static void add_corner_sector(Moments *sum, Vec corner, Vec from, Vec to, double radius) {
  double area = 0.5 * angle_between(from, to) * radius * radius;
  Vec chord = right_of(sub(to, from));
  double third_cube = radius * radius * radius / 3.0;
  add_part(sum, area, corner, 0.5 * area * radius * radius + 2.0 * third_cube * dot(corner, chord));
  sum->x += third_cube * chord.x;
  sum->y += third_cube * chord.y;
}

HullArea hull_area(const Hull *hull) {
  float radius = hull->radius;
  if (hull->count == 1) {
    return (HullArea){PI * radius * radius, hull->middle, 0.5F * radius * radius};
  }
  Moments sum = {0};
  for (int32_t i = 0; i < hull->count; i++) {
    int32_t next = hull_next(hull, i);
    Vec a = sub(hull_corner(hull, i), hull->middle);
    Vec b = sub(hull_corner(hull, next), hull->middle);
    if (hull->count > 2) {
      add_triangle(&sum, a, b);
    }
    if (radius > 0.0F) {
      add_border_strip(&sum, a, b, hull_normal(hull, i), radius);
      add_corner_sector(&sum, b, hull_normal(hull, i), hull_normal(hull, next), radius);
    }
  }
  if (!(sum.area > 0.0)) {
    return (HullArea){0.0F, hull->middle, 0.0F};
  }
  Vec shift = vec((float)(sum.x / sum.area), (float)(sum.y / sum.area));
  // Rounding must not move a symmetric hull's centre off its middle.
  if (length(shift) < 1e-6F * (hull_max_extent(hull, hull->middle) + radius)) {
    shift = vec(0.0F, 0.0F);
  }
  float spread = maxf((float)(sum.second / sum.area) - dot(shift, shift), 0.0F);
  return (HullArea){(float)sum.area, add(hull->middle, shift), spread};
}

float hull_min_extent(const Hull *hull) {
  float core = hull->count > 2 ? HUGE_FLOAT : 0.0F;
  for (int32_t i = 0; i < hull->count; i++) {
    core = minf(core, dot(hull_normal(hull, i), sub(hull_corner(hull, i), hull->middle)));
  }
  return maxf(core, 0.0F) + hull->radius;
}

float hull_max_extent(const Hull *hull, Vec point) {
  float extent = 0.0F;
  for (int32_t i = 0; i < hull->count; i++) {
    extent = maxf(extent, length(sub(hull_corner(hull, i), point)));
  }
  return extent;
}
