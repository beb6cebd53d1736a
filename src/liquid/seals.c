#include "liquid/seals.h"

#include "liquid/cut_cell.h"
#include "liquid/tile_edges.h"

// In cells: a seal reaches this far past both sides of its gap.
#define SEAL_OVERLAP 0.03F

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

// A line closes the gap between a corner and the nearest other solid, as a part of the corner's
// own.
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

NOINLINE bool add_seals(LiquidStep *step, const Tile *tile) {
  const LiquidWork *work = step->work;
  bool fits = true;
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
