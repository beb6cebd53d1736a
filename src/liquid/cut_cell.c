#include "liquid/cut_cell.h"

// Lengths are in cells. A cell's edges are sheared until none is nearer than this to the vertical,
// so that each has a slab of its own.
#define LEAST_LEAN 1e-3F
#define SNAP 2e-6F
#define LATER (1 << 30)
// Trapezoids that share less than this are not connected: rounding may have made it.
#define LEAST_OVERLAP 0.01F
// A region whose openings add up to less is left out.
#define LEAST_OPENING 0.02F

bool is_in_solid(const LiquidWork *work, Vec point, int32_t skipped, int32_t also_skipped) {
  const Plane *planes = work->planes.at;
  for (int32_t i = 0; i < work->planes.count;) {
    int32_t solid = planes[i].solid;
    bool inside = solid != skipped && solid != also_skipped;
    for (; i < work->planes.count && planes[i].solid == solid; i++) {
      inside = inside && dot(planes[i].normal, point) < planes[i].offset;
    }
    if (inside) {
      return true;
    }
  }
  return false;
}

static float height_at(const GridEdge *edge, float x) {
  float share = (x - edge->from.x) / (edge->to.x - edge->from.x);
  return edge->from.y + share * (edge->to.y - edge->from.y);
}

// Narrows a range of an edge's length to where one coordinate is within the cell.
static Vec clip_range(Vec range, float start, float change) {
  if (change == 0.0F) {
    return start >= 0.0F && start < 1.0F ? range : vec(1.0F, 0.0F);
  }
  float enters = -start / change;
  float leaves = (1.0F - start) / change;
  return vec(maxf(range.x, minf(enters, leaves)), minf(range.y, maxf(enters, leaves)));
}

// Where an edge is cut off, rounding must not leave it just short of the cell's side.
static Vec cut_end(Vec start, Vec change, float share) {
  F4 point = motion_of(add_scaled(start, change, share), 0.0F);
  return linear_part(pick(point > 1.0F - SNAP, splat(1.0F), keep(point >= SNAP, point)));
}

// How the cell's edges are placed in it.
typedef struct {
  Vec corner; // in the tile
  float shear;
} CellFrame;

INLINE Vec into_cell(CellFrame frame, Vec point) {
  point = sub(point, frame.corner);
  return vec(point.x + frame.shear * (point.y - 0.5F), point.y);
}

static float choose_shear(const LiquidWork *work) {
  float shear = 0.0F;
  for (int32_t i = 0; i < work->cell_edges.count && shear < MOST_SHEAR - LEAST_LEAN; i++) {
    Vec along = sub(work->cell_edges.at[i].to, work->cell_edges.at[i].from);
    if (absf(along.x + shear * along.y) < LEAST_LEAN * absf(along.y)) {
      shear += 2.0F * LEAST_LEAN;
      i = -1;
    }
  }
  return shear;
}

// Leaves each edge running from left to right. Those that share a corner keep the same bits there.
static void clip_edges(LiquidWork *work, CellFrame frame) {
  int32_t kept = 0;
  for (int32_t i = 0; i < work->cell_edges.count; i++) {
    GridEdge edge = work->cell_edges.at[i];
    Vec start = into_cell(frame, edge.from);
    Vec end = into_cell(frame, edge.to);
    Vec change = sub(end, start);
    Vec range = clip_range(clip_range(vec(0.0F, 1.0F), start.x, change.x), start.y, change.y);
    end = range.y < 1.0F ? cut_end(start, change, range.y) : end;
    start = range.x > 0.0F ? cut_end(start, change, range.x) : start;
    bool flip = change.x < 0.0F;
    edge.from = flip ? end : start;
    edge.to = flip ? start : end;
    edge.inside = flip ? -edge.inside : edge.inside;
    if (range.x < range.y && edge.from.x < edge.to.x) {
      work->cell_edges.at[kept++] = edge;
    }
  }
  work->cell_edges.count = kept;
}

// Floats from 0 to 1 sort as their bits do.
typedef union {
  float value;
  uint32_t bits;
} FloatBits;

static bool add_event(LiquidWork *work, float x) {
  return !(x > 0.0F && x < 1.0F) || PUSH(work->events, (FloatBits){x}.bits);
}

// Lists the right side of each slab.
static bool find_events(LiquidWork *work) {
  work->events.count = 0;
  bool fits = PUSH(work->events, (FloatBits){1.0F}.bits);
  for (int32_t i = 0; i < work->cell_edges.count; i++) {
    const GridEdge *a = &work->cell_edges.at[i];
    fits = fits && add_event(work, a->from.x) && add_event(work, a->to.x);
    for (const GridEdge *b = work->cell_edges.at; b < a; b++) {
      float left = maxf(a->from.x, b->from.x);
      float right = minf(a->to.x, b->to.x);
      if (left < right && (a->solid != b->solid || a->edge == SEAL || b->edge == SEAL)) {
        float before = height_at(a, left) - height_at(b, left);
        float after = height_at(a, right) - height_at(b, right);
        if (before * after < 0.0F) {
          fits = fits && add_event(work, left + (right - left) * before / (before - after));
        }
      }
    }
  }
  sort_keys(work->events.at, work->events.count);
  return fits;
}

INLINE int32_t solid_behind(const GridEdge *edges, int32_t index) {
  return index >= 0 && edges[index].inside ? edges[index].solid : -1;
}

static bool is_open(const LiquidWork *work, const Trapezoid *part, CellFrame frame) {
  const GridEdge *edges = work->cell_edges.at;
  if ((part->below >= 0 && edges[part->below].inside > 0) ||
      (part->above >= 0 && edges[part->above].inside < 0)) {
    return false;
  }
  Vec middle = vec(0.5F * (part->left + part->right),
                   0.25F * (part->bottom.x + part->bottom.y + part->top.x + part->top.y));
  middle.x -= frame.shear * (middle.y - 0.5F);
  return !is_in_solid(work, add(frame.corner, middle), solid_behind(edges, part->below),
                      solid_behind(edges, part->above));
}

// Appends a slab's trapezoids, bottom first, and joins them to those of the last, from `previous`.
static bool add_slab(LiquidWork *work, float left, float right, CellFrame frame, int32_t previous) {
  const GridEdge *edges = work->cell_edges.at;
  KeyTable *stack = &work->stack;
  stack->count = 0;
  for (int32_t i = 0; i < work->cell_edges.count; i++) {
    if (edges[i].from.x <= left && edges[i].to.x >= right) {
      float height = height_at(&edges[i], left) + height_at(&edges[i], right);
      // Where two meet, the one with the solid above it comes first.
      APPEND(*stack, make_key(float_rank(height), (uint32_t)i | (edges[i].inside > 0 ? 0 : LATER)));
    }
  }
  sort_keys(stack->at, stack->count);
  int32_t first = work->trapezoids.count;
  if (!RESERVE_MORE(work->trapezoids, stack->count + 1)) {
    return false;
  }
  Trapezoid *parts = work->trapezoids.at;
  Trapezoid part = {.left = left, .right = right, .above = -1};
  for (int32_t i = 0; i <= stack->count; i++) {
    int32_t index = first + i;
    part.bottom = part.top;
    part.below = part.above;
    part.above = i < stack->count ? key_low(stack->at[i]) & (LATER - 1) : -1;
    part.top = part.above < 0
                   ? vec(1.0F, 1.0F)
                   : vec(height_at(&edges[part.above], left), height_at(&edges[part.above], right));
    part.parent = is_open(work, &part, frame) ? index : -1;
    APPEND(work->trapezoids, part);
    for (int32_t k = previous; k < first && part.parent >= 0; k++) {
      float overlap = minf(parts[k].top.y, part.top.x) - maxf(parts[k].bottom.y, part.bottom.x);
      if (parts[k].parent >= 0 && overlap > LEAST_OVERLAP) {
        join_roots(&parts->parent, sizeof *parts, k, index);
      }
    }
  }
  return true;
}

static bool find_trapezoids(LiquidWork *work, CellFrame frame) {
  work->trapezoids.count = 0;
  bool fits = find_events(work) && RESERVE(work->stack, work->cell_edges.count);
  float left = 0.0F;
  for (int32_t i = 0, previous = 0; fits && i < work->events.count; i++) {
    float right = (FloatBits){.bits = (uint32_t)work->events.at[i]}.value;
    if (right > left) {
      int32_t first = work->trapezoids.count;
      fits = add_slab(work, left, right, frame, previous);
      previous = first;
      left = right;
    }
  }
  return fits;
}

// By Side: where the trapezoid's part of each side of the cell starts, and how long it is.
INLINE F4 opening_starts(const Trapezoid *part) {
  return (F4){part->bottom.y, part->bottom.x, part->left, part->left};
}
static F4 opening_lengths(const Trapezoid *part) {
  F4 lengths = (F4){part->top.y, part->top.x, part->right, part->right} - opening_starts(part);
  I4 reached = {-(part->right == 1.0F), -(part->left == 0.0F), -(part->above < 0),
                -(part->below < 0)};
  return keep(reached, max4(lengths, splat(0.0F)));
}

// The integrals from 0 to `at` of the weights of the cell before, this one and the one after.
static F4 weight_integrals(float at) {
  float before = minf(at, 0.5F);
  float after = maxf(at - 0.5F, 0.0F);
  float low = 0.5F * before * (1.0F - before);
  float high = 0.5F * after * after;
  return (F4){low, at - low - high, high, 0.0F};
}

// A node's sums hold its room for the row below, its own row and the one above, until it is linked.
// Each half of the trapezoid counts as a rectangle.
static void add_room(NodeSums *sums, const Trapezoid *part) {
  float middle = 0.5F * (part->left + part->right);
  F4 sides[3] = {weight_integrals(part->left), weight_integrals(middle),
                 weight_integrals(part->right)};
#pragma GCC unroll 1
  for (int32_t half = 0; half < 2; half++) {
    float share = half ? 0.75F : 0.25F;
    F4 across = sides[half + 1] - sides[half];
    F4 up = weight_integrals(part->top.x + share * (part->top.y - part->top.x)) -
            weight_integrals(part->bottom.x + share * (part->bottom.y - part->bottom.x));
    sums->east_west += across * up[0];
    sums->north_south += across * up[1];
    sums->amounts += across * up[2];
  }
}

// Into the solid below a trapezoid, or with `up` the one above, and as long as that side.
static Vec wall_normal(const Trapezoid *part, bool up) {
  Vec heights = up ? part->top : part->bottom;
  float sign = (up ? part->above : part->below) < 0 ? 0.0F : (up ? 1.0F : -1.0F);
  return scale(vec(heights.x - heights.y, part->right - part->left), sign);
}

static void add_wall(LiquidWork *work, const Trapezoid *part, bool up) {
  int32_t index = up ? part->above : part->below;
  if (index >= 0) {
    const GridEdge *edge = &work->cell_edges.at[index];
    Vec heights = up ? part->top : part->bottom;
    Vec middle =
        vec(0.5F * (part->left + part->right - 1.0F), 0.5F * (heights.x + heights.y - 1.0F));
    APPEND(work->walls, (Wall){wall_normal(part, up), middle, part->node, edge->solid, edge->edge});
  }
}

static void add_to_region(Region *region, const Trapezoid *part) {
  F4 open = opening_lengths(part);
  Vec below = wall_normal(part, false);
  Vec above = wall_normal(part, true);
  region->open += open[0] + open[1] + open[2] + open[3];
  region->area += 0.5F * (part->right - part->left) *
                  (part->top.x + part->top.y - part->bottom.x - part->bottom.y);
  region->wall += length(below) + length(above);
  region->normal = add(region->normal, add(below, above));
}

// A crack has walls that face each other, too near for a particle to pass.
static bool holds_liquid(const Region *region) {
  bool crack = length(region->normal) < 0.5F * region->wall &&
               region->area < WALL_CLEARANCE * region->wall && region->open < 5.0F * WALL_CLEARANCE;
  return region->open >= LEAST_OPENING && !crack;
}

static void add_openings(LiquidWork *work, const Trapezoid *part, int32_t first) {
  F4 starts = opening_starts(part);
  F4 lengths = opening_lengths(part);
  for (uint32_t sides = lane_bits(lengths > 0.0F); sides; sides &= sides - 1) {
    int32_t side = first_lane(sides);
    Opening *opening = work->openings.at + first;
    Opening *end = work->openings.at + work->openings.count;
    while (opening < end && (opening->node != part->node || opening->side != side ||
                             absf(opening->high - starts[side]) > 1e-6F)) {
      opening++;
    }
    if (opening == end) {
      APPEND(work->openings, (Opening){starts[side], 0.0F, part->node, side});
    }
    opening->high = starts[side] + lengths[side];
    work->nodes.at[part->node].links[side] = NODE_UNBUILT;
  }
}

static bool add_nodes(LiquidWork *work, const GridNode *whole) {
  Trapezoid *parts = work->trapezoids.at;
  int32_t count = work->trapezoids.count;
  if (!RESERVE_MORE(work->nodes, count) || !RESERVE(work->sums, work->nodes.count + count) ||
      !RESERVE_MORE(work->walls, 2 * count) || !RESERVE_MORE(work->openings, 4 * count) ||
      !RESERVE(work->regions, count)) {
    return false;
  }
  Region *regions = work->regions.at;
  for (int32_t i = 0; i < count; i++) {
    regions[i] = (Region){0};
    if (parts[i].parent >= 0) {
      parts[i].parent = find_root(&parts->parent, sizeof *parts, i);
      add_to_region(&regions[parts[i].parent], &parts[i]);
    }
  }
  int32_t first_opening = work->openings.count;
  for (int32_t i = 0; i < count; i++) {
    Trapezoid *part = &parts[i];
    if (part->parent == i && holds_liquid(&regions[i])) {
      part->node = work->nodes.count;
      GridNode node = *whole;
      node.links = (I4){NODE_WALL, NODE_WALL, NODE_WALL, NODE_WALL};
      node.walled = true;
      APPEND(work->nodes, node);
      clear_row(&work->sums.at[part->node], sizeof(NodeSums));
    }
    part->node = part->parent < 0 ? NODE_WALL : parts[part->parent].node;
    if (part->node) {
      add_room(&work->sums.at[part->node], part);
      add_wall(work, part, false);
      add_wall(work, part, true);
      add_openings(work, part, first_opening);
    }
  }
  return true;
}

static int32_t node_at(const LiquidWork *work, Vec point) {
  const Trapezoid *part = work->trapezoids.at;
  while (part->right < point.x && part->right < 1.0F) {
    part++;
  }
  float share = (point.x - part->left) / (part->right - part->left);
  while (part->above >= 0 && part->top.x + share * (part->top.y - part->top.x) < point.y) {
    part++;
  }
  return part->node;
}

static void deal_to_nodes(LiquidStep *step, int32_t first_node, const GridNode *whole) {
  LiquidWork *work = step->work;
  Particle *particles = work->sorted.at;
  int32_t *homes = work->homes.at;
  int32_t next = whole->first_particle;
  for (int32_t i = next; i < whole->end_particle; i++) {
    homes[i] = node_at(work, sub(linear_part(in_cells(step, particles[i].motion)), whole->cell));
  }
  for (int32_t node = first_node; node < work->nodes.count; node++) {
    work->nodes.at[node].first_particle = next;
    for (int32_t i = next; i < whole->end_particle; i++) {
      if (homes[i] == node) {
        Particle particle = particles[i];
        particles[i] = particles[next];
        homes[i] = homes[next];
        particles[next++] = particle;
      }
    }
    work->nodes.at[node].end_particle = next;
  }
}

bool cut_grid_cell(LiquidStep *step, int32_t bit, const GridNode *whole) {
  LiquidWork *work = step->work;
  int32_t row = bit / TILE_CELLS;
  work->cell_edges.count = 0;
  for (int32_t i = 0; i < work->tile_edges.count; i++) {
    if (work->tile_edges.at[i].cells >> bit & 1 &&
        !PUSH(work->cell_edges, work->tile_edges.at[i])) {
      return false;
    }
  }
  CellFrame frame = {vec((float)(bit % TILE_CELLS), (float)row), choose_shear(work)};
  int32_t first_node = work->nodes.count;
  clip_edges(work, frame);
  if (!find_trapezoids(work, frame) || !add_nodes(work, whole)) {
    return false;
  }
  deal_to_nodes(step, first_node, whole);
  return true;
}
