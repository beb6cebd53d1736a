// Circles, boxes, capsules, chains and tiles, and their areas against closed forms.
#include "cut_check.h"

static HullTable hulls;

static int32_t cut(CaromGeometry geometry) {
  hulls.count = 0;
  return cut_geometry(&geometry, &hulls);
}

static void check_one_hull(CaromGeometry geometry, int32_t corners, double area, double second) {
  geometry.offset = vec(random_between(-3, 3), random_between(-3, 3));
  geometry.angle = random_between(-10, 10);
  CHECK(cut(geometry) == CAROM_OK && hulls.count == 1 && hulls.at[0].count == corners);
  checked_area(&hulls);
  HullArea got = hull_area(&hulls.at[0]);
  CHECK_NEAR(got.area, area, 2e-5 * area);
  CHECK_NEAR(got.spread, second / area, 2e-5 * second / area);
  CHECK_NEAR(length(sub(got.center, geometry.offset)), 0.0, 1e-5);
}

// A core of w by h: a cross of rectangles, and four quarter discs.
static void check_rounded(CaromGeometry geometry, int32_t corners, double w, double h) {
  double r = geometry.radius;
  double wide = w + 2 * r;
  double tall = h + 2 * r;
  double disc = PI * r * r;
  double cross_second = (wide * h * (wide * wide + h * h) + w * tall * (w * w + tall * tall) -
                         w * h * (w * w + h * h)) /
                        12;
  double disc_second = disc * (r * r / 2 + (w * w + h * h) / 4 + 4 * r * (w + h) / (3 * PI));
  check_one_hull(geometry, corners, w * h + 2 * r * (w + h) + disc, cross_second + disc_second);
}

static void test_areas(void) {
  for (int32_t round = 0; round < 500; round++) {
    float r = random_between(0.1F, 2);
    float w = random_between(0.2F, 5);
    float h = random_between(0.2F, 5);
    check_rounded((CaromGeometry){.kind = CAROM_CIRCLE, .radius = r}, 1, 0, 0);
    check_rounded((CaromGeometry){.kind = CAROM_CAPSULE, .length = h, .radius = r}, 2, 0, h);
    check_rounded((CaromGeometry){.kind = CAROM_BOX, .width = w, .height = h}, 4, w, h);
    CaromGeometry box = {.kind = CAROM_BOX, .width = w + 2 * r, .height = h + 2 * r, .radius = r};
    check_rounded(box, 4, w, h);
    box.width = 2 * r * 1.0000001F;
    check_rounded(box, 2, 0, h);
    box.height = 2 * r;
    check_rounded(box, 1, 0, 0);
  }
}

static void test_triangle_areas(void) {
  for (int32_t round = 0; round < 500; round++) {
    Vec a = vec(random_between(-5, -1), random_between(-5, -1));
    Vec b = vec(random_between(1, 5), random_between(-5, -1));
    Vec c = vec(random_between(-1, 1), random_between(1, 5));
    Hull hull = hull_make((Vec[]){a, b, c}, 3, 0.0F);
    HullArea got = hull_area(&hull);
    Vec sides = vec(length(sub(a, b)), length(sub(b, c)));
    CHECK_NEAR(got.area, 0.5 * doubled_area(a, b, c), 1e-4);
    CHECK_NEAR(length(sub(got.center, scale(add(a, add(b, c)), 1.0F / 3))), 0, 1e-5);
    CHECK_NEAR(got.spread, (dot(sides, sides) + dot(sub(c, a), sub(c, a))) / 36, 1e-4);
  }
}

static void test_trapezium_center(void) {
  Hull hull = hull_make((Vec[]){{-2, 0}, {2, 0}, {1, 3}, {-1, 3}}, 4, 0.0F);
  CHECK_NEAR(hull_area(&hull).area, 9, 1e-5);
  CHECK_NEAR(hull_area(&hull).center.y, 4.0 / 3, 1e-5);
}

static void test_bad_values(void) {
  const float bad[] = {-1.0F, 2e6F, __builtin_nanf(""), __builtin_inff()};
  for (int32_t i = 0; i < 4; i++) {
    const CaromGeometry refused[] = {
        {.kind = CAROM_CIRCLE, .radius = bad[i]},
        {.kind = CAROM_CIRCLE, .radius = 1, .offset = {0, 2e6F * bad[i]}},
        {.kind = CAROM_CIRCLE, .radius = 1, .angle = 2e6F * bad[i]},
        {.kind = CAROM_BOX, .width = bad[i], .height = 1},
        {.kind = CAROM_BOX, .width = 1, .height = bad[i]},
        {.kind = CAROM_BOX, .width = 1, .height = 1, .radius = bad[i]},
        {.kind = CAROM_BOX, .width = 1, .height = 2, .radius = 0.51F},
        {.kind = CAROM_CAPSULE, .length = bad[i], .radius = 1},
        {.kind = CAROM_CAPSULE, .length = 1},
        {.kind = CAROM_TILES, .tiles = &(CaromTileMap){.cell_size = {bad[i], 1}}},
        {.kind = CAROM_TILES,
         .tiles = &(CaromTileMap){.cell_size = {1, 1}, .columns = i - 2, .rows = i % 2 ? 1 : -1}},
        {.kind = CAROM_CHAIN, .count = 2},
        {.kind = CAROM_TILES},
        {.kind = -1},
    };
    for (size_t j = 0; j < sizeof refused / sizeof *refused; j++) {
      CHECK(cut(refused[j]) == CAROM_BAD_VALUE && hulls.count == 0);
    }
  }
  CHECK(cut((CaromGeometry){.kind = CAROM_TILES,
                            .tiles = &(CaromTileMap){.columns = CAROM_MAX_TILES, .rows = 2}}) ==
        CAROM_TOO_LARGE);
  CHECK(cut((CaromGeometry){.kind = CAROM_CHAIN, .count = CAROM_MAX_POINTS + 1}) ==
        CAROM_TOO_LARGE);
}

static void test_chains(void) {
  const Vec points[] = {{0, 0}, {0, 0}, {1, 0}, {1, 0}, {1, 1}, {0, 0}};
  const int32_t open_segments[] = {0, 0, 0, 1, 1, 2, 3};
  const int32_t closed_segments[] = {0, 0, 0, 1, 1, 3, 3};
  for (int32_t i = 0; i < 14; i++) {
    int32_t segments = (i % 2 ? closed_segments : open_segments)[i / 2];
    CaromGeometry chain = {.kind = CAROM_CHAIN, .loop = i % 2, .points = points, .count = i / 2};
    CHECK(cut(chain) == (segments > 0 ? CAROM_OK : CAROM_NO_AREA) && hulls.count == segments);
    for (int32_t h = 0; h < segments; h++) {
      CHECK(hulls.at[h].count == 2 && hulls.at[h].radius == 0.0F);
      CHECK(h == 0 || is_zero(sub(hull_corner(&hulls.at[h - 1], 1), hull_corner(&hulls.at[h], 0))));
    }
  }
}

static void test_tiles(void) {
  uint16_t cells[144];
  for (int32_t round = 0; round < 600; round++) {
    int32_t columns = 1 + random_below(12);
    int32_t count = columns * (1 + random_below(12));
    int32_t full = 0;
    for (int32_t i = 0; i < count; i++) {
      cells[i] = random_below(5) < round % 6;
      full += cells[i] != 0;
    }
    CaromTileMap map = {
        .cell_size = {0.5F, 0.5F}, .columns = columns, .rows = count / columns, .cells = cells};
    CaromGeometry tiles = {.kind = CAROM_TILES, .tiles = &map};
    CHECK(cut(tiles) == CAROM_OK);
    CHECK(full < count || hulls.count == (count / columns + BLOCK_ROWS - 1) / BLOCK_ROWS);
    CHECK_NEAR(checked_area(&hulls), 0.25 * full, 0);
    for (int32_t i = 0; i < count; i++) {
      int32_t row = i / columns;
      Vec middle = vec(0.25F + 0.5F * (float)(i % columns), -0.25F - 0.5F * (float)row);
      CHECK(hulls_over(&hulls, middle) == (cells[i] != 0));
    }
  }
}

int main(void) {
  test_areas();
  test_triangle_areas();
  test_trapezium_center();
  test_bad_values();
  test_chains();
  test_tiles();
  table_free(&hulls.raw);
  return 0;
}
