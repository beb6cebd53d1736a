#include "geometry/tiles.h"

static bool is_full(const CaromGeometry *tiles, int32_t row, int32_t column) {
  int32_t cell = row * tiles->columns + column;
  return column >= 0 && column < tiles->columns && cell >= 0 && cell < tiles->count &&
         tiles->cells[cell] != 0;
}

// Where the run that starts at `column` ends; `column` itself if none starts there.
static int32_t run_end(const CaromGeometry *tiles, int32_t row, int32_t column, int32_t most) {
  int32_t end = column;
  if (!is_full(tiles, row, column - 1)) {
    while (end <= most && is_full(tiles, row, end)) {
      end++;
    }
  }
  return end;
}

static void cut_row(const CaromGeometry *tiles, int32_t row, HullSink *sink) {
  for (int32_t left = 0; left < tiles->columns; left++) {
    int32_t right = run_end(tiles, row, left, tiles->columns);
    if (right > left && run_end(tiles, row - 1, left, right) != right) {
      int32_t bottom = row + 1;
      while (run_end(tiles, bottom, left, right) == right) {
        bottom++;
      }
      sink_add_rectangle(sink, scale(vec((float)left, (float)-bottom), tiles->width),
                         scale(vec((float)right, (float)-row), tiles->width), 0.0F);
    }
    left = right;
  }
}

int32_t cut_tiles(const CaromGeometry *tiles, HullSink *sink) {
  if (tiles->count > CAROM_MAX_TILES) {
    return CAROM_TOO_LARGE;
  }
  if (tiles->count < 0 || !within(tiles->width, CAROM_MIN_SIZE, CAROM_MAX_SIZE)) {
    return CAROM_BAD_VALUE;
  }
  if (tiles->count == 0) {
    return CAROM_OK;
  }
  if (!tiles->cells || tiles->columns <= 0 || tiles->count % tiles->columns != 0) {
    return CAROM_BAD_VALUE;
  }
  int32_t rows = tiles->count / tiles->columns;
  if ((float)maxi(rows, tiles->columns) * tiles->width > CAROM_MAX_SIZE) {
    return CAROM_TOO_LARGE;
  }
  for (int32_t row = 0; row < rows && !sink->out_of_memory; row++) {
    cut_row(tiles, row, sink);
  }
  return CAROM_OK;
}
