// Polygons against brute force: what is accepted is covered exactly once, and what is refused is
// refused for the right reason.
#include "base/memory.h"
#include "base/trig.h"
#include "cut_check.h"

static HullTable hulls;
static Vec points[CAROM_MAX_POINTS + 1];
static int32_t sizes[CAROM_MAX_POINTS];

static int32_t cut(const CaromGeometry *polygon) {
  hulls.count = 0;
  return cut_geometry(polygon, &hulls);
}

static Vec point_near(const CaromGeometry *polygon) {
  Vec a = polygon->points[random_below(polygon->count)];
  Vec b = polygon->points[random_below(polygon->count)];
  Vec jitter = vec(random_between(-0.3F, 0.3F), random_between(-0.3F, 0.3F));
  return add(lerp(a, b, random_between(0.0F, 1.0F)), jitter);
}

static void check_cover(const CaromGeometry *polygon, int32_t samples) {
  double area = polygon_area(polygon);
  CHECK_NEAR(checked_area(&hulls), area, 2e-6 * area);
  for (int32_t i = 0; i < samples; i++) {
    Vec point = point_near(polygon);
    // A point on an edge between two hulls is inside neither.
    CHECK(hulls_over(&hulls, point) == winding_at(polygon, point) ||
          hulls_over(&hulls, add(point, vec(1e-4F, 3e-4F))) == winding_at(polygon, point));
  }
}

static void check_cut(const Vec *ring, const int32_t *counts, int32_t rings, int32_t most_hulls) {
  CaromGeometry polygon = polygon_of(ring, counts, rings);
  CHECK(cut(&polygon) == CAROM_OK);
  CHECK(hulls.count <= most_hulls);
  check_cover(&polygon, 100);
}

static void check_refused(const Vec *ring, const int32_t *counts, int32_t rings, int32_t error) {
  CaromGeometry polygon = polygon_of(ring, counts, rings);
  CHECK(cut(&polygon) == error);
  CHECK(hulls.count == 0);
}

#define POINTS(...) ((const Vec[]){__VA_ARGS__})
#define SIZES(...) (const int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}) / 4
// clang-format off
#define SQUARE(x, y, side) {x, y}, {(x) + (side), y}, {(x) + (side), (y) + (side)}, {x, (y) + (side)}
// clang-format on

static void test_orient_is_exact(void) {
  for (int32_t i = 0; i < 1000; i++) {
    float tiny = random_between(1.0F, 2.0F) * 1e-20F;
    float far = random_between(1.0F, 1e6F);
    Vec a = vec(far, far);
    Vec b = vec(-3.0F, -3.0F);
    CHECK(orient(vec(tiny, tiny), b, a) == 0);
    CHECK(orient(vec(tiny, 2.0F * tiny), b, a) == 1);
    CHECK(orient(vec(tiny, 0.5F * tiny), b, a) == -1);
  }
}

static void test_drawn_shapes(void) {
  check_cut(POINTS({0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}), SIZES(6), 2);
  check_cut(POINTS({0, 0}, {0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 0}, {0, 0}), SIZES(7), 2);
  check_cut(POINTS({1, 0}, {2, 0}, {2, 0}, {2, 1}, {2, 2}, {0, 2}, {0, 0}, {1, 0}), SIZES(8), 1);
  check_cut(POINTS(SQUARE(0, 0, 3), SQUARE(1, 1, 1)), SIZES(4, 4), 5);
  // A spike; a keyhole; holes that touch a corner, an edge and each other.
  check_cut(POINTS({0, 0}, {2, 0}, {2, 1}, {5, 1}, {2, 1}, {2, 2}, {0, 2}), SIZES(7), 1);
  check_cut(POINTS(SQUARE(0, 0, 3), {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}), SIZES(10), 5);
  check_cut(POINTS(SQUARE(0, 0, 3), {0, 0}, {2, 1}, {1, 2}), SIZES(4, 3), 4);
  check_cut(POINTS(SQUARE(0, 0, 3), SQUARE(1, 0, 1)), SIZES(4, 4), 3);
  check_cut(POINTS(SQUARE(0, 0, 4), SQUARE(1, 1, 1), SQUARE(2, 2, 1)), SIZES(4, 4, 4), 8);
}

static void test_refusals(void) {
  check_refused(POINTS({0, 0}, {1, 1}), SIZES(2), CAROM_NO_AREA);
  check_refused(POINTS({0, 0}, {1, 1}, {3, 3}, {2, 2}), SIZES(4), CAROM_NO_AREA);
  check_refused(POINTS({0.1F, 0.3F}, {0.2F, 0.6F}, {0.3F, 0.9F}, {0.7F, 2.1F}), SIZES(4),
                CAROM_NO_AREA);
  check_refused(POINTS(SQUARE(0, 0, 1), SQUARE(0, 0, 1)), SIZES(4, 4), CAROM_NO_AREA);
  check_refused(POINTS(SQUARE(0, 0, 1e-30F)), SIZES(4), CAROM_NO_AREA);
  check_refused(POINTS({0, 0}, {1, 1}, {1, 0}, {0, 1}), SIZES(4), CAROM_SELF_CROSSING);
  check_refused(POINTS({0, 0}, {1, 1}, {2, 2}, {2, 0}, {1, 1}, {0, 2}), SIZES(6),
                CAROM_SELF_CROSSING);
  check_refused(POINTS({0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}), SIZES(5), CAROM_SELF_CROSSING);
  check_refused(POINTS(SQUARE(0, 0, 1), SQUARE(0, 0, 1)), SIZES(8), CAROM_SELF_CROSSING);
  check_refused(POINTS(SQUARE(0, 0, 4), SQUARE(-1, 1, 2)), SIZES(4, 4), CAROM_SELF_CROSSING);
  check_refused(POINTS(SQUARE(0, 0, 4), SQUARE(5, 1, 2)), SIZES(4, 4), CAROM_BAD_HOLE);
  check_refused(POINTS(SQUARE(1, 1, 1), SQUARE(0, 0, 4)), SIZES(4, 4), CAROM_BAD_HOLE);
  check_refused(POINTS(SQUARE(0, 0, 5), SQUARE(1, 1, 3), SQUARE(2, 2, 1)), SIZES(4, 4, 4),
                CAROM_BAD_HOLE);
  check_refused(POINTS({0, 0}, {1, 0}, {0, __builtin_nanf("")}), SIZES(3), CAROM_BAD_VALUE);
  check_refused(POINTS({0, 0}, {1, 0}, {0, 2e6F}), SIZES(3), CAROM_BAD_VALUE);
  check_refused(points, SIZES(5, -1), CAROM_BAD_VALUE);
  check_refused(points, SIZES(CAROM_MAX_POINTS + 1), CAROM_TOO_LARGE);
}

static bool has_crossing(const CaromGeometry *polygon) {
  Vec ends[32] = {0};
  int32_t first = 0;
  for (int32_t ring = 0; ring < polygon->ring_count; first += sizes[ring++]) {
    for (int32_t i = 0; i < sizes[ring]; i++) {
      // An edge runs on through a point that lies in line.
      Vec from = points[first + i];
      Vec to = points[first + (i + 1) % sizes[ring]];
      Vec after = points[first + (i + 2) % sizes[ring]];
      bool runs_on = orient(from, to, after) == 0 && dot(sub(to, from), sub(after, to)) > 0.0F;
      ends[first + i] = runs_on ? after : to;
    }
  }
  for (int32_t i = 0; i < first; i++) {
    for (int32_t j = 0; j < i; j++) {
      if (orient(points[i], ends[i], points[j]) * orient(points[i], ends[i], ends[j]) < 0 &&
          orient(points[j], ends[j], points[i]) * orient(points[j], ends[j], ends[i]) < 0) {
        return true;
      }
    }
  }
  return false;
}

static bool is_badly_wound(const CaromGeometry *polygon) {
  for (int32_t i = 0; i < 1000000; i++) {
    int32_t winding = winding_at(polygon, point_near(polygon));
    if (winding < 0 || winding > 1) {
      return true;
    }
  }
  return false;
}

// On a small grid nearly every polygon touches itself or has points in line.
static void test_grid_polygons(void) {
  int32_t accepted = 0;
  for (int32_t round = 0; round < 60000; round++) {
    int32_t grid = 3 + round % 3;
    sizes[0] = 3 + random_below(7);
    sizes[1] = 3;
    CaromGeometry polygon = polygon_of(points, sizes, 1 + round % 2);
    for (int32_t i = 0; i < polygon.count; i++) {
      points[i] = vec((float)random_below(grid), (float)random_below(grid));
    }
    int32_t error = cut(&polygon);
    if (error == CAROM_OK) {
      accepted++;
      check_cover(&polygon, 20);
    } else if (error != CAROM_NO_AREA) {
      CHECK(has_crossing(&polygon) || is_badly_wound(&polygon));
    }
  }
  CHECK(accepted > 5000);
}

static void add_star(Vec *out, int32_t count, Vec center, float least, float most) {
  for (int32_t i = 0; i < count; i++) {
    Vec ray = rotation_of(2.0F * PI * (float)i / (float)count);
    out[i] = add_scaled(center, ray, random_between(least, most));
  }
}

static void test_stars_with_holes(void) {
  for (int32_t round = 0; round < 300; round++) {
    int32_t rings = 1 + round % 5;
    int32_t count = sizes[0] = 8 + random_below(100);
    add_star(points, count, vec(0, 0), 6.0F, 20.0F);
    for (int32_t ring = 1; ring < rings; count += sizes[ring++]) {
      sizes[ring] = 3 + random_below(12);
      add_star(points + count, sizes[ring], scale(rotation_of(1.57F * (float)ring), 3.0F), 0.3F,
               2.0F);
    }
    check_cut(points, sizes, rings, count);
  }
}

static void test_convex_outlines(void) {
  for (int32_t count = 3; count <= 48; count++) {
    add_star(points, count, vec(3, 1), 2.0F, 2.0F);
    check_cut(points, &count, 1, count <= HULL_CORNERS ? 1 : count / 3);
  }
}

static void test_largest_outlines(void) {
  const int32_t most = CAROM_MAX_POINTS;
  for (int32_t i = 0; i < most - 2; i++) {
    int32_t step = (i + 1) / 2;
    points[i] = vec(i & 2 ? 1.0F : 30000.0F, (float)(step - i % 2));
  }
  points[most - 2] = vec(0.0F, points[most - 3].y);
  points[most - 1] = vec(0.0F, 0.0F);
  check_cut(points, &most, 1, most / 2); // a comb

  for (int32_t i = 0; i < most / 2; i++) {
    float angle = 0.05F * (float)i;
    points[i] = scale(rotation_of(angle), 10.0F + angle);
    points[most - 1 - i] = scale(rotation_of(angle), 13.0F + angle);
  }
  check_cut(points, &most, 1, most * 3 / 5); // a spiral

  add_star(points, most, vec(0, 0), 100.0F, 100.0F);
  check_cut(points, &most, 1, most / 2);

  sizes[0] = 4;
  add_star(points, 4, vec(35, 35), 80.0F, 80.0F);
  for (int32_t hole = 0, count = 4; hole < 4900; hole++, count += 4) {
    int32_t row = hole / 70;
    sizes[hole + 1] = 4;
    add_star(points + count, 4, vec((float)(hole % 70), (float)row), 0.2F, 0.45F);
  }
  check_cut(points, sizes, 4901, most);
}

// A body on the ground must not be near the boxes of many pieces.
static void test_landscape_pieces_are_local(void) {
  const int32_t count = 5000;
  for (int32_t i = 0; i < count - 2; i++) {
    points[i] =
        vec(0.5F * (float)i, 3.0F * rotation_of(0.1F * (float)i).y + random_between(0, 0.2F));
  }
  points[count - 2] = vec(points[count - 3].x, -10.0F);
  points[count - 1] = vec(0.0F, -10.0F);
  check_cut(points, &count, 1, count);
  for (int32_t i = 0; i < count; i += 50) {
    Box body = box_grow(box_at(points[i]), 0.5F);
    int32_t near = 0;
    for (int32_t h = 0; h < hulls.count; h++) {
      near += box_overlaps(body, hull_box(&hulls.at[h], (Transform){{0, 0}, {1, 0}}));
    }
    CHECK(near <= 20);
  }
}

static void test_failing_memory(void) {
  const int32_t count = 60;
  add_star(points, count, vec(0, 0), 1.0F, 3.0F);
  CaromGeometry polygon = polygon_of(points, &count, 1);
  int32_t error = CAROM_NO_MEMORY;
  for (uint64_t limit = 1; error != CAROM_OK; limit += 40) {
    table_free(&hulls.raw);
    CHECK(memory_used() == 0);
    memory_set_limit(limit);
    error = cut(&polygon);
    CHECK(error == CAROM_OK || (error == CAROM_NO_MEMORY && hulls.count == 0));
  }
  memory_set_limit(0);
  check_cover(&polygon, 100);
}

int main(void) {
  test_orient_is_exact();
  test_drawn_shapes();
  test_refusals();
  test_grid_polygons();
  test_stars_with_holes();
  test_convex_outlines();
  test_largest_outlines();
  test_landscape_pieces_are_local();
  test_failing_memory();
  table_free(&hulls.raw);
  return 0;
}
