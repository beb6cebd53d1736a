#include "liquid/tile_edges.h"

#include "liquid/cut_cell.h"
#include "liquid/solids.h"
#include "liquid/tiles.h"

// In cells: a seal reaches this far past both sides of its gap.
#define SEAL_OVERLAP 0.03F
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

static uint64_t cells_along(Vec from, Vec to) {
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

static bool do_cross(const GridEdge *a, const GridEdge *b) {
  Vec first = sub(a->to, a->from);
  Vec second = sub(b->to, b->from);
  return cross(first, sub(b->from, a->from)) * cross(first, sub(b->to, a->from)) <= 0.0F &&
         cross(second, sub(a->from, b->from)) * cross(second, sub(a->to, b->from)) <= 0.0F;
}

// Small bodies hold nothing back, and a heap of them would have very many gaps.
static bool can_seal(const LiquidStep *step, const GridEdge *edge) {
  const Solid *solid = &step->work->solids.at[edge->solid];
  return !solid->mover ||
         body_length(&step->world->bodies.at[step->work->movers.at[solid->mover].body]) >
             step->width;
}

// Liquid would flow for ever, on the grid, through a gap that no particle can pass. So a line
// closes the gap between a corner and the nearest other solid, as a part of the corner's own.
static bool seal_corner(LiquidStep *step, const Tile *tile, GridEdge own, Vec corner,
                        int32_t edges) {
  LiquidWork *work = step->work;
  Vec gap = {0};
  float least = 2.0F * WALL_CLEARANCE;
  uint64_t near = cells_along(sub(corner, vec(least, least)), add(corner, vec(least, least))) |
                  cells_along(add(corner, vec(least, -least)), add(corner, vec(-least, least)));
  for (int32_t i = 0; i < edges; i++) {
    const GridEdge *other = &work->tile_edges.at[i];
    if (other->cells & near && other->solid != own.solid) {
      Vec way = way_to_segment(corner, other->from, other->to);
      if (length(way) < least && !do_cross(&own, other) && can_seal(step, other)) {
        least = length(way);
        gap = way;
      }
    }
  }
  if (is_zero(gap) || is_in_solid(work, corner, own.solid, -1)) {
    return true;
  }
  Vec from = add_scaled(corner, unit(gap), -SEAL_OVERLAP);
  Vec to = add_scaled(add(corner, gap), unit(gap), SEAL_OVERLAP);
  return PUSH(work->tile_edges,
              (GridEdge){from, to, own.solid, SEAL, 0, cells_along(from, to) & tile->active});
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
  Box within = box_between(vec(-0.5F, -0.5F), vec(TILE_CELLS + 0.5F, TILE_CELLS + 0.5F));
  for (int32_t i = 0, edges = work->tile_edges.count; fits && edges > 1 && i < edges; i++) {
    GridEdge edge = work->tile_edges.at[i];
    const Solid *solid = &work->solids.at[edge.solid];
    // A short edge is part of a curve, and would only be sealed to the next.
    bool cornered = !solid->round && length(sub(edge.to, edge.from)) > 2.0F * WALL_CLEARANCE;
    for (int32_t end = 0; end <= solid->thin && cornered && can_seal(step, &edge); end++) {
      Vec corner = end ? edge.to : edge.from;
      fits = fits && (!box_contains(within, box_at(corner)) ||
                      seal_corner(step, tile, edge, corner, edges));
    }
  }
  return fits;
}
