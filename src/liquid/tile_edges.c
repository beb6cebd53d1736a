#include "liquid/tile_edges.h"

#include "liquid/cut_cell.h"
#include "liquid/seals.h"
#include "liquid/solids.h"
#include "liquid/tiles.h"

// An edge is listed for the cells that it passes this near, and each of them clips it exactly.
#define EDGE_MARGIN (0.6F * MOST_SHEAR)

// In cells from the tile's corner, and in doubles, since an edge may be kilometres long.
typedef struct {
  double x, y;
} FarPoint;

static FarPoint from_tile(const LiquidStep *step, const Tile *tile, Vec point) {
  return (FarPoint){((double)point.x - step->corner.x) * step->per_width - 8.0 * tile->x,
                    ((double)point.y - step->corner.y) * step->per_width - 8.0 * tile->y};
}

// Shortens an edge to within a cell of the tile along one axis. False if nothing is left.
static bool clip_far(double *from, double *to, double *from_other, double *to_other) {
  const double limits[2] = {-1.0, TILE_CELLS + 1.0};
#pragma GCC unroll 1
  for (int32_t end = 0; end < 2; end++) {
    double sign = end ? 1.0 : -1.0;
    double from_over = sign * (*from - limits[end]);
    double to_over = sign * (*to - limits[end]);
    if (from_over > 0.0 && to_over > 0.0) {
      return false;
    }
    if (from_over > 0.0 || to_over > 0.0) {
      double other = *from_other + (*to_other - *from_other) * from_over / (from_over - to_over);
      *(from_over > 0.0 ? from : to) = limits[end];
      *(from_over > 0.0 ? from_other : to_other) = other;
    }
  }
  return true;
}

uint64_t cells_along(Vec from, Vec to) {
  float low = minf(from.y, to.y) - EDGE_MARGIN;
  float high = maxf(from.y, to.y) + EDGE_MARGIN;
  float rise = to.y - from.y;
  I4 rows = floor_index((F4){low, high});
  uint64_t cells = 0;
  for (int32_t row = maxi(rows[0], 0); row <= mini(rows[1], TILE_CELLS - 1); row++) {
    F4 shares = {0.0F, 1.0F};
    if (absf(rise) > EDGE_MARGIN) {
      shares = ((F4){-EDGE_MARGIN, 1.0F + EDGE_MARGIN} + ((float)row - from.y)) / rise;
    }
    F4 ends = from.x + clamp4(shares, splat(0.0F), splat(1.0F)) * (to.x - from.x);
    I4 columns = floor_index(
        (F4){minf(ends[0], ends[1]) - EDGE_MARGIN, maxf(ends[0], ends[1]) + EDGE_MARGIN});
    // Columns run from -2 to 9.
    uint64_t span =
        (((uint64_t)2 << (columns[1] + 2)) - ((uint64_t)1 << (columns[0] + 2))) >> 2 & 0xFF;
    cells |= span << (row * TILE_CELLS);
  }
  return cells;
}

static bool add_tile_edge(LiquidWork *work, const Tile *tile, FarPoint a, FarPoint b, int32_t solid,
                          int32_t index) {
  if (!clip_far(&a.x, &b.x, &a.y, &b.y) || !clip_far(&a.y, &b.y, &a.x, &b.x)) {
    return true;
  }
  Vec from = vec((float)a.x, (float)a.y);
  Vec to = vec((float)b.x, (float)b.y);
  GridEdge edge = {
      from, to, solid, index, !work->solids.at[solid].thin, cells_along(from, to) & tile->active};
  return !edge.cells || PUSH(work->tile_edges, edge);
}

// Lists a solid's edges in the tile, and the planes that tell its inside there.
static bool add_tile_solid(LiquidStep *step, const Tile *tile, int32_t index) {
  LiquidWork *work = step->work;
  const Solid *solid = &work->solids.at[index];
  int32_t first_plane = work->planes.count;
  int32_t first_edge = work->tile_edges.count;
  // The first plane holds everything, for a solid that covers the whole tile.
  bool fits = solid->thin || PUSH(work->planes, (Plane){.offset = 1.0F, .solid = index});
  for (int32_t i = solid->first_edge; fits && i < solid->end_edge; i++) {
    FarPoint from = from_tile(step, tile, work->edges.at[i].from);
    FarPoint to = from_tile(step, tile, work->edges.at[i].to);
    FarPoint normal = {to.y - from.y, from.x - to.x};
    double offset = normal.x * from.x + normal.y * from.y;
    double height = 0.5 * TILE_CELLS * (normal.x + normal.y) - offset;
    double spread =
        (0.5 * TILE_CELLS + EDGE_MARGIN) * (__builtin_fabs(normal.x) + __builtin_fabs(normal.y));
    if (height > spread && !solid->thin) {
      work->planes.count = first_plane;
      work->tile_edges.count = first_edge;
      break;
    }
    if (__builtin_fabs(height) < spread) {
      Plane plane = {vec((float)normal.x, (float)normal.y), (float)offset, index};
      fits = add_tile_edge(work, tile, from, to, index, i) &&
             (solid->thin || PUSH(work->planes, plane));
    }
  }
  return fits;
}

bool list_tile_edges(LiquidStep *step, const Tile *tile) {
  LiquidWork *work = step->work;
  Box box = tile_box(step, tile);
  work->planes.count = work->tile_edges.count = 0;
  find_solids(step, box_grow(box, 0.1F * step->width));
  bool fits = !step->failed;
  for (int32_t i = 0; fits && i < work->found.count; i++) {
    int32_t index = key_low(work->found.at[i]);
    const Solid *solid = &work->solids.at[index];
    // Liquids share one grid. Where they differ in what stops them, it follows the commonest.
    if (solid->blocks >> step->commonest & 1 && box_overlaps(solid->box, box)) {
      fits = add_tile_solid(step, tile, index);
    }
  }
  return fits && add_seals(step, tile);
}
