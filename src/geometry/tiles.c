#include "geometry/tiles.h"

int32_t map_length(const TileMap *map) {
  size_t bytes = sizeof *map + map->part_count * sizeof(TilePart) +
                 (map->tile_count + 1 + block_count(map)) * sizeof(int32_t) +
                 sizeof(uint16_t) * map->columns * map->rows;
  return (int32_t)((bytes + sizeof(F4) - 1) / sizeof(F4));
}

int32_t check_map_counts(const TileMap *map) {
  if (!within(map->size.x, CAROM_MIN_SIZE, CAROM_MAX_SIZE) ||
      !within(map->size.y, CAROM_MIN_SIZE, CAROM_MAX_SIZE) || map->columns < 1 ||
      (map->rows | map->tile_count | map->part_count) < 0) {
    return CAROM_BAD_VALUE;
  }
  bool fits = (int64_t)map->columns * maxi(map->rows, 1) <= CAROM_MAX_TILES &&
              maxi(map->part_count, map->tile_count) <= CAROM_MAX_LEGEND + CAROM_TILE_FULL + 1 &&
              vec_bounded(vec((float)map->columns * map->size.x, (float)map->rows * map->size.y),
                          CAROM_MAX_SIZE);
  return fits ? CAROM_OK : CAROM_TOO_LARGE;
}

bool is_part_in_range(const TileMap *map, const Hull *hull) {
  return (hull_max_extent(hull, vec(0.0F, 0.0F)) + hull->radius) * maxf(map->size.x, map->size.y) <=
         CAROM_MAX_SIZE;
}

int32_t check_map_cells(const TileMap *map) {
  const uint16_t *cells = map_cells(map);
  for (int32_t cell = 0; cell < map->columns * map->rows; cell++) {
    if (cells[cell] >= map->tile_count) {
      return CAROM_BAD_VALUE;
    }
  }
  return CAROM_OK;
}

// A merged piece is its part stretched to the right and downwards.
static void cut_span(const TileMap *map, TileSpan span, HullSink *sink) {
  const int32_t *starts = map_starts(map) + map_cells(map)[span.cell];
  int32_t column = span.cell % map->columns;
  int32_t row = span.cell / map->columns;
  for (span.part = (uint16_t)starts[0]; span.part < starts[1]; span.part++) {
    const Hull *hull = &map_parts(map)[span.part].hull;
    Vec corners[HULL_CORNERS];
    for (int32_t i = 0; i < hull->count; i++) {
      // Added in this order, the corners that neighbours share round alike.
      Vec corner = hull_corner(hull, i);
      float x = (float)(column + (corner.x > 0.0F ? span.columns - 1 : 0)) + (0.5F + corner.x);
      float y = (float)(row + (corner.y < 0.0F ? span.rows - 1 : 0)) + (0.5F - corner.y);
      corners[i] = vec(x * map->size.x, 0.0F - y * map->size.y);
    }
    sink->label.span = span;
    sink_add(sink, corners, hull->count, hull->radius * minf(map->size.x, map->size.y));
  }
}

void cut_cell(const TileMap *map, int32_t cell, HullSink *sink) {
  cut_span(map, (TileSpan){.cell = cell, .columns = 1, .rows = 1}, sink);
}

// Whether the tile is one upright rectangle that reaches both ends of its cell, along x or along y.
// One that may shatter does so alone, so it joins no other.
static bool spans_cell(const TileMap *map, int32_t tile, bool along_y) {
  const int32_t *starts = map_starts(map) + tile;
  const Hull *hull = &map_parts(map)[starts[0]].hull;
  return map_parts(map)[starts[0]].surface.break_impulse < 0.0F && starts[1] - starts[0] == 1 &&
         hull->count == LANES && hull->radius == 0.0F &&
         all_lanes((hull->normals[0].x * hull->normals[0].y == 0.0F) &
                   (abs4(along_y ? hull->corners[0].y : hull->corners[0].x) == 0.5F));
}

// A bit for each cell of a block's row that holds the tile.
static uint32_t cells_holding(const uint16_t *row, int32_t columns, int32_t tile) {
  uint32_t bits = 0;
  for (int32_t column = 0; column < columns; column++) {
    bits |= (uint32_t)(row[column] == tile) << column;
  }
  return bits;
}

void cut_block(const TileMap *map, int32_t block, HullSink *sink) {
  static_assert(BLOCK_COLUMNS <= 32, "a block's row has one bit for each cell");
  int32_t left = block % blocks_across(map) * BLOCK_COLUMNS;
  int32_t top = block / blocks_across(map) * BLOCK_ROWS;
  int32_t columns = mini(BLOCK_COLUMNS, map->columns - left);
  int32_t rows = mini(BLOCK_ROWS, map->rows - top);
  const uint16_t *cells = map_cells(map);
  uint32_t done[BLOCK_ROWS] = {0};
  sink->label.block = block;
  for (int32_t row = 0; row < rows; row++) {
    int32_t first = (top + row) * map->columns + left;
    for (int32_t column = 0; column < columns; column++) {
      int32_t tile = cells[first + column];
      if (tile == CAROM_TILE_EMPTY || (done[row] >> column & 1)) {
        continue;
      }
      TileSpan span = {.cell = first + column, .columns = 1, .rows = 1};
      bool wide = spans_cell(map, tile, false);
      uint32_t run = 1U << column;
      for (; wide && column + 1 < columns && cells[first + column + 1] == tile; span.columns++) {
        run |= 1U << ++column;
      }
      // A longer run below stays whole.
      uint32_t with_ends = wide ? run | run << 1 | run >> 1 : run;
      while (row + span.rows < rows && spans_cell(map, tile, true) &&
             (cells_holding(&cells[first + span.rows * map->columns], columns, tile) & with_ends) ==
                 run) {
        done[row + span.rows++] |= run;
      }
      cut_span(map, span, sink);
    }
  }
}
