#include "liquid/grid.h"

#include "liquid/cut_cell.h"
#include "liquid/tile_edges.h"
#include "liquid/tiles.h"

// In cells: a shorter opening is shut.
#define LEAST_LINK 0.01F

static bool build_tile(LiquidStep *step, const Tile *tile) {
  LiquidWork *work = step->work;
  bool fits = list_tile_edges(step, tile);
  uint64_t cut = 0;
  for (int32_t i = 0; i < work->tile_edges.count; i++) {
    cut |= work->tile_edges.at[i].cells;
  }
  Vec corner = scale(vec((float)tile->x, (float)tile->y), TILE_CELLS);
  Cell *cell = &work->cells.at[tile->first_cell];
  for (uint64_t rest = tile->active; fits && rest; rest &= rest - 1, cell++) {
    int32_t bit = __builtin_ctzll(rest);
    Vec place = vec((float)(bit & 7), (float)(bit >> 3));
    cell->first_node = work->nodes.count;
    cell->first_opening = work->openings.count;
    if (!RESERVE_MORE(work->nodes, 1)) {
      return false;
    }
    GridNode *node = &work->nodes.at[work->nodes.count];
    clear_row(node, sizeof *node);
    node->links = (I4){NODE_UNBUILT, NODE_UNBUILT, NODE_UNBUILT, NODE_UNBUILT};
    node->cell = add(corner, place);
    node->first_particle = cell[0].first_particle;
    node->end_particle = cell[1].first_particle;
    if (cut >> bit & 1) {
      GridNode whole = *node;
      fits = cut_grid_cell(step, bit, &whole);
    } else {
      work->nodes.count +=
          work->planes.count == 0 || !is_in_solid(work, add(place, vec(0.5F, 0.5F)), -1, -1);
    }
  }
  cell->first_node = work->nodes.count;
  cell->first_opening = work->openings.count;
  return fits;
}

// A cell's openings. One that no edge passes through has only the one that is asked for.
typedef struct {
  const Opening *at;
  int32_t count;
} Openings;

static Openings face_cell(LiquidWork *work, const Cell *cell, int32_t side, Opening *whole) {
  for (int32_t node = cell[0].first_node; node < cell[1].first_node; node++) {
    work->nodes.at[node].links[side] = NODE_WALL;
  }
  int32_t count = cell[1].first_opening - cell[0].first_opening;
  *whole = (Opening){0.0F, 1.0F, cell->first_node, side};
  return count ? (Openings){work->openings.at + cell->first_opening, count}
               : (Openings){whole, cell[1].first_node - cell[0].first_node};
}

static void offer_link(GridNode *node, int32_t side, int32_t other, float open) {
  if (open > node->open[side]) {
    node->links[side] = other;
    node->open[side] = open;
  }
}

// Finds it from `first` on, or adds it. Null if memory cannot grow.
static Bypass *bypass_between(LiquidWork *work, int32_t first, int32_t low, int32_t high,
                              int32_t axis) {
  int32_t i = first;
  while (i < work->bypasses.count &&
         (work->bypasses.at[i].low != low || work->bypasses.at[i].high != high)) {
    i++;
  }
  return i < work->bypasses.count || PUSH(work->bypasses, (Bypass){low, high, axis, 0})
             ? &work->bypasses.at[i]
             : NULL;
}

// Lists every opening between the two as a bypass, and then drops those that have become links.
static NOINLINE bool link_cut_cells(LiquidWork *work, const Cell *low, const Cell *high,
                                    int32_t axis) {
  int32_t side = 2 * axis;
  Opening wholes[2];
  Openings lows = face_cell(work, low, side, &wholes[0]);
  Openings highs = face_cell(work, high, side + 1, &wholes[1]);
  int32_t first = work->bypasses.count;
  for (const Opening *a = lows.at; a < lows.at + lows.count; a++) {
    for (const Opening *b = highs.at; a->side == side && b < highs.at + highs.count; b++) {
      float open = minf(a->high, b->high) - maxf(a->low, b->low);
      // No particle can pass between two walls that are so near.
      bool crack = open < 2.0F * WALL_CLEARANCE && a->low > 0.0F && a->high < 1.0F;
      if (b->side != side + 1 || open < LEAST_LINK || crack) {
        continue;
      }
      Bypass *bypass = bypass_between(work, first, a->node, b->node, axis);
      if (!bypass) {
        return false;
      }
      open = bypass->open += open;
      offer_link(&work->nodes.at[a->node], side, b->node, open);
      offer_link(&work->nodes.at[b->node], side + 1, a->node, open);
    }
  }
  int32_t kept = first;
  for (int32_t i = first; i < work->bypasses.count; i++) {
    Bypass bypass = work->bypasses.at[i];
    GridNode *a = &work->nodes.at[bypass.low];
    GridNode *b = &work->nodes.at[bypass.high];
    bool forward = a->links[side] == bypass.high;
    bool back = b->links[side + 1] == bypass.low;
    if (!(forward && back)) {
      // A link that is not returned still serves the particles, but carries no flow of its own.
      a->open[side] = forward ? 0.0F : a->open[side];
      b->open[side + 1] = back ? 0.0F : b->open[side + 1];
      work->bypasses.at[kept++] = bypass;
    }
  }
  work->bypasses.count = kept;
  return true;
}

INLINE bool is_whole(const Cell *cell) {
  return cell[1].first_opening == cell[0].first_opening && cell[1].first_node > cell[0].first_node;
}

static bool link_tile(LiquidWork *work, const Tile *tile, int32_t axis) {
  const Tile *next = tile_at(work, tile->x + !axis, tile->y + axis);
  uint64_t beyond = next && next->pool == tile->pool ? next->active : 0;
  uint64_t last = axis ? 0xFF00000000000000U : 0x8080808080808080U;
  int32_t stride = axis ? TILE_CELLS : 1;
  int32_t back = (TILE_CELLS - 1) * stride;
  uint64_t linked = (tile->active >> stride & ~last) | (beyond << back & last);
  GridNode *nodes = work->nodes.at;
  int32_t side = 2 * axis;
  for (uint64_t rest = tile->active & linked; rest; rest &= rest - 1) {
    int32_t bit = __builtin_ctzll(rest);
    const Cell *low = &work->cells.at[cell_index(tile, bit)];
    const Cell *high = &work->cells.at[next && last >> bit & 1 ? cell_index(next, bit - back)
                                                               : cell_index(tile, bit + stride)];
    if (is_whole(low) && is_whole(high)) {
      ((int32_t *)&nodes[low->first_node].links)[side] = high->first_node;
      ((int32_t *)&nodes[high->first_node].links)[side + 1] = low->first_node;
      ((float *)&nodes[low->first_node].open)[side] = 1.0F;
      ((float *)&nodes[high->first_node].open)[side + 1] = 1.0F;
    } else if (!link_cut_cells(work, low, high, axis)) {
      return false;
    }
  }
  return true;
}

// Gives each node the rooms of its row, from itself and the nodes below and above. A cell that has
// not been built is taken to be open.
static void spread_rooms(LiquidWork *work) {
  NodeSums *sums = work->sums.at;
  int32_t count = work->nodes.count;
  for (int32_t i = 0; i < count; i++) {
    sums[i].rooms = splat(0.0F);
  }
  F4 edge = FULL_SPREAD * FULL_SPREAD[0];
  for (int32_t i = FIRST_NODE; i < count; i++) {
    const GridNode *node = &work->nodes.at[i];
    NodeSums *own = &sums[i];
    float unbuilt =
        (float)((node->links[NORTH] == NODE_UNBUILT) + (node->links[SOUTH] == NODE_UNBUILT));
    sums[node->links[SOUTH]].rooms += node->walled ? own->east_west : edge;
    sums[node->links[NORTH]].rooms += node->walled ? own->amounts : edge;
    own->rooms += (node->walled ? own->north_south : FULL_SPREAD * FULL_SPREAD[1]) + edge * unbuilt;
    own->east_west = own->north_south = own->amounts = splat(0.0F);
  }
  clear_row(sums, FIRST_NODE * sizeof *sums);
}

NOINLINE bool build_grid(LiquidStep *step) {
  LiquidWork *work = step->work;
  const LiquidPool *pool = step->pool;
  work->walls.count = work->openings.count = work->bypasses.count = 0;
  bool fits = RESERVE(work->nodes, FIRST_NODE);
  if (fits) {
    work->nodes.count = FIRST_NODE;
    clear_row(work->nodes.at, FIRST_NODE * sizeof(GridNode));
  }
  for (int32_t i = pool->first_tile; fits && i < pool->end_tile; i++) {
    fits = build_tile(step, ordered_tile(work, i));
  }
  for (int32_t i = 2 * pool->first_tile; fits && i < 2 * pool->end_tile; i++) {
    fits = link_tile(work, ordered_tile(work, i / 2), i % 2);
  }
  int32_t count = work->nodes.count;
  if (!fits || !RESERVE(work->sums, count) || !RESERVE(work->faces, count) ||
      !RESERVE(work->wet, count) || !RESERVE(work->buckets, count)) {
    return false;
  }
  spread_rooms(work);
  return true;
}
