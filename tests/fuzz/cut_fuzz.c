// libFuzzer target: any geometry is refused, or cut into convex hulls with the polygon's area.
#include "base/memory.h"
#include "cut_check.h"

#include <string.h>

#define HEADER_BYTES 8
#define MOST_POINTS 512
#define MOST_RINGS 4

// Coarse grids make points coincide and line up; tenths nearly line up; raw floats are hostile.
static int32_t read_points(const uint8_t *data, size_t size, int32_t style, Vec *points) {
  size_t stride = style == 3 ? sizeof(Vec) : 2;
  int32_t count = 0;
  for (; size >= stride && count < MOST_POINTS; data += stride, size -= stride, count++) {
    int32_t mask = style == 0 ? 7 : 255;
    points[count] =
        scale(vec((float)(data[0] & mask), (float)(data[1] & mask)), style == 2 ? 0.1F : 1.0F);
    if (style == 3) {
      memcpy(&points[count], data, stride);
    }
  }
  return count;
}

// Rounding moves each hull's corners by a few last places of the largest coordinate.
static double area_tolerance(const CaromGeometry *polygon) {
  double largest = length(polygon->offset);
  for (int32_t i = 0; i < polygon->count; i++) {
    largest = maxf((float)largest, length(polygon->points[i]));
  }
  return 1e-6 * polygon->count * largest * (largest + 1.0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < HEADER_BYTES) {
    return 0;
  }
  Vec points[MOST_POINTS] = {0};
  int32_t sizes[MOST_RINGS];
  int32_t rings = 1 + data[1] % MOST_RINGS;
  sizes[0] = read_points(data + HEADER_BYTES, size - HEADER_BYTES, data[0] % 4, points);
  for (int32_t ring = 1; ring < rings; ring++) {
    sizes[ring] = mini(data[1 + ring] % 16, sizes[0]);
    sizes[0] -= sizes[ring];
  }
  CaromGeometry geometry = polygon_of(points, sizes, rings);
  geometry.angle = (float)data[5];
  geometry.offset.x = (float)(data[6] * data[6]);
  if (data[0] >= 224) {
    geometry.kind = data[0] / 4 % 8 + data[1] % 2 - 1;
    geometry.width = geometry.from = points[0].x;
    geometry.height = geometry.length = geometry.to = points[0].y;
    geometry.radius = points[1].x;
    geometry.loop = data[2] & 1;
    geometry.smooth = data[2] & 2;
  }
  // The same geometry may be a tile of a legend.
  uint16_t cells[MOST_POINTS];
  CaromTileMap map = {.cell_size = {1.0F + (float)data[3], 0.5F},
                      .columns = data[2],
                      .rows = data[4] * 2 / maxi(data[2], 1),
                      .legend_count = 1,
                      .cells = cells,
                      .legend = &(CaromTileShape){.shape.geometry = geometry, .tile = 2}};
  for (int32_t i = 0; i < MOST_POINTS; i++) {
    cells[i] = data[i % size] % 3;
  }
  if (data[1] >= 224) {
    geometry = (CaromGeometry){.kind = CAROM_TILES, .tiles = &map};
  }
  HullTable hulls = {0};
  memory_set_limit(data[7] < 192 ? 0 : 256 * (data[7] - 191));
  int32_t error = cut_geometry(&geometry, &hulls);
  double area = checked_area(&hulls);
  CHECK(error == CAROM_OK || hulls.count == 0);
  if (error == CAROM_OK && geometry.kind == CAROM_POLYGON) {
    CHECK_NEAR(area, polygon_area(&geometry), area_tolerance(&geometry));
  }
  table_free(&hulls.raw);
  CHECK(memory_used() == 0);
  return 0;
}
