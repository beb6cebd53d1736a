#include "soft/boundary.h"

#include "base/memory.h"
#include "base/trig.h"
#include "geometry/cut.h"
#include "geometry/orient.h"

// A rounded corner is traced in steps of at most this, in radians. Their area is 0.01% short.
#define ROUND_STEP (PI / 128.0F)
// Bumps lower than this share of the spacing, or of the thickness, are too small for the mesh.
#define SMOOTHED_DETAIL 0.1F
// Once they are smoothed away, a turn with a lower cosine than the first is a corner. So is one
// with a lower cosine than the second, between two straight edges that each have room for a side.
#define SHARP_TURN 0.75F
#define SLIGHT_TURN 0.985F
// A side whose middle is further than this share of its chord from the chord's middle is halved.
// That is an arc of some 70 degrees, whose element is still far from turning inside out.
#define MOST_BULGE 0.16F
#define MOST_HALVINGS 3

static bool add_edge(Boundary *boundary, Vec from, Vec to) {
  return is_zero(sub(to, from)) || PUSH(boundary->edges, (OutlineEdge){{from, to}, false});
}

static bool trace_hull(const Hull *hull, Boundary *boundary) {
  // A circle starts at its lowest point, so that it stands on a node.
  Vec normal = hull->count > 1 ? hull_normal(hull, hull->count - 1) : vec(0.0F, -1.0F);
  Vec first = add_scaled(hull_corner(hull, 0), normal, hull->radius);
  Vec from = first;
  Vec step = rotation_of(ROUND_STEP);
  bool fits = true;
  for (int32_t i = 0; i < hull->count; i++) {
    Vec goal = hull->count > 1 ? hull_normal(hull, i) : normal;
    bool starts = hull->count == 1;
    while (hull->radius > 0.0F && (starts || dot(normal, goal) < step.x)) {
      normal = unit(rotate(step, starts ? rotate(step, normal) : normal));
      Vec to = add_scaled(hull_corner(hull, i), normal, hull->radius);
      fits &= add_edge(boundary, from, to);
      from = to;
      starts = false;
    }
    normal = goal;
    Vec ends[] = {add_scaled(hull_corner(hull, i), goal, hull->radius),
                  add_scaled(hull_corner(hull, hull_next(hull, i)), goal, hull->radius)};
    fits &= add_edge(boundary, from, ends[0]) && add_edge(boundary, ends[0], ends[1]);
    from = ends[1];
  }
  return fits;
}

static int32_t trace_rings(const CaromGeometry *geometry, Boundary *boundary) {
  const Vec *points = geometry->points;
  const int32_t *sizes = geometry->ring_sizes;
  int32_t count = geometry->count;
  Vec *corners = memory_take(count * sizeof(Vec));
  if (!corners || !RESERVE(boundary->edges, count)) {
    memory_give(corners);
    return CAROM_NO_MEMORY;
  }
  Outline outline = {boundary->edges.at, 0};
  for (int32_t ring = 0; ring < geometry->ring_count; points += sizes[ring++]) {
    outline_add_ring(&outline, points, sizes[ring], corners);
  }
  memory_give(corners);
  boundary->edges.count = outline.count;
  Transform frame = {geometry->offset, rotation_of(wrap_angle(geometry->angle))};
  for (int32_t i = 0; i < 2 * outline.count; i++) {
    Vec *end = &outline.edges[i / 2].ends[i % 2];
    *end = to_world(frame, *end);
  }
  return CAROM_OK;
}

static bool is_full(const CaromTileMap *map, int32_t column, int32_t row) {
  return is_below(column, map->columns) && is_below(row, map->rows) &&
         map->cells[row * map->columns + column] != CAROM_TILE_EMPTY;
}

// Walks round the ring that starts along the top of a cell, with the full cells on its left. Where
// two cells meet at a corner only, it keeps to the one that it is on. `walked` marks the tops.
static bool trace_cells(const CaromGeometry *geometry, int32_t start, uint8_t *walked,
                        Boundary *boundary) {
  const CaromTileMap *map = geometry->tiles;
  Transform frame = {geometry->offset, rotation_of(wrap_angle(geometry->angle))};
  int32_t first = boundary->edges.count;
  int32_t column = start % map->columns;
  int32_t row = start / map->columns;
  // Its heading, in columns and rows. Rows run downwards, so the right of (x, y) is (-y, x).
  int32_t x = -1;
  int32_t y = 0;
  int32_t turns = 0;
  do {
    walked[row * map->columns + column] |= x < 0;
    Vec corner = {(float)column + 0.5F * (float)(1 + x - y),
                  (float)row + 0.5F * (float)(1 + y + x)};
    int32_t turn =
        !is_full(map, column + x, row + y) ? 1 : -is_full(map, column + x - y, row + y + x);
    if (turn <= 0) {
      column += x + turn * y;
      row += y - turn * x;
    }
    if (turn) {
      int32_t old_x = x;
      x = turn * y;
      y = -turn * old_x;
      turns += turn;
      Vec at = to_world(frame, vec(corner.x * map->cell_size.x, -corner.y * map->cell_size.y));
      if (!PUSH(boundary->edges, (OutlineEdge){{at, at}, false})) {
        return false;
      }
    }
  } while (row * map->columns + column != start || x >= 0);
  OutlineEdge *edges = boundary->edges.at;
  for (int32_t i = first; i < boundary->edges.count; i++) {
    edges[i].ends[1] = edges[i + 1 < boundary->edges.count ? i + 1 : first].ends[0];
    edges[i].hole = turns < 0;
  }
  return true;
}

static int32_t trace_tiles(const CaromGeometry *geometry, Boundary *boundary) {
  const CaromTileMap *map = geometry->tiles;
  assert(map);
  int32_t count = map->columns * map->rows;
  uint8_t *walked = memory_take(count);
  bool fits = walked != NULL;
  for (int32_t i = 0; fits && i < count; i++) {
    walked[i] = false;
  }
  for (int32_t i = 0; fits && i < count && boundary->edges.count <= CAROM_MAX_POINTS; i++) {
    int32_t column = i % map->columns;
    int32_t row = i / map->columns;
    if (!walked[i] && is_full(map, column, row) && !is_full(map, column, row - 1)) {
      fits = trace_cells(geometry, i, walked, boundary);
    }
  }
  memory_give(walked);
  return !fits ? CAROM_NO_MEMORY
               : (boundary->edges.count > CAROM_MAX_POINTS ? CAROM_TOO_LARGE : CAROM_OK);
}

int32_t boundary_make(const CaromGeometry *geometry, Boundary *boundary) {
  if (geometry->kind == CAROM_CHAIN || geometry->kind == CAROM_ARC) {
    return CAROM_NO_AREA;
  }
  if (is_tile_map(geometry) && geometry->tiles && geometry->tiles->legend_count) {
    return CAROM_BAD_VALUE;
  }
  HullTable hulls = {0};
  int32_t error = cut_geometry(geometry, &hulls);
  if (!error && geometry->kind == CAROM_POLYGON) {
    error = trace_rings(geometry, boundary);
  } else if (!error && is_tile_map(geometry)) {
    error = trace_tiles(geometry, boundary);
  } else if (!error && !trace_hull(hulls.at, boundary)) {
    error = CAROM_NO_MEMORY;
  }
  table_free(&hulls.raw);
  double area = 0.0;
  for (int32_t i = 0; i < boundary->edges.count; i++) {
    const Vec *ends = boundary->edges.at[i].ends;
    area += 0.5 * doubled_area(boundary->edges.at[0].ends[0], ends[0], ends[1]);
    boundary->perimeter += length(sub(ends[1], ends[0]));
  }
  boundary->area = (float)area;
  return error || boundary->area > 0.0F ? error : CAROM_NO_AREA;
}

typedef enum { PLAIN, KEPT, CORNER } Mark;

// One ring. Its points are numbered on past the last, round and round.
typedef struct {
  const OutlineEdge *edges;
  int32_t count;
  float *distances; // along it to each point, and then its length
  uint8_t *marks;
  float spacing, tolerance;
  Sides *sides;
} Ring;

INLINE Vec point_of(const Ring *ring, int32_t i) { return ring->edges[i % ring->count].ends[0]; }

// The point between two others that lies furthest from their chord, or from the first if they are
// the same. Returns `first` if none is beyond the tolerance.
static int32_t furthest_between(const Ring *ring, int32_t first, int32_t last) {
  Vec from = point_of(ring, first);
  Vec span = sub(point_of(ring, last), from);
  float most = ring->tolerance;
  int32_t furthest = first;
  for (int32_t i = first + 1; i < last; i++) {
    Vec arm = sub(point_of(ring, i), from);
    float along = clampf(dot(arm, span) * inverse_or_zero(dot(span, span)), 0.0F, 1.0F);
    float distance = length(add_scaled(arm, span, -along));
    furthest = distance > most ? i : furthest;
    most = maxf(most, distance);
  }
  return furthest;
}

static int32_t next_marked(const Ring *ring, int32_t i, Mark least) {
  do {
    i++;
  } while (ring->marks[i % ring->count] < least);
  return i;
}

// Douglas and Peucker's method keeps the points that give the ring its form, and the corners are
// among those. Returns the first corner, or the first point of a smooth ring.
static int32_t mark_corners(const Ring *ring) {
  int32_t start = furthest_between(ring, 0, ring->count);
  ring->marks[start] = KEPT;
  for (int32_t i = start; i < start + ring->count;) {
    int32_t next = next_marked(ring, i, KEPT);
    int32_t split = furthest_between(ring, i, next);
    ring->marks[split % ring->count] = KEPT;
    i = split == i ? next : i;
  }
  int32_t first = ring->count;
  for (int32_t before = start; before < start + ring->count;) {
    int32_t here = next_marked(ring, before, KEPT);
    int32_t after = next_marked(ring, here, KEPT);
    Vec at = point_of(ring, here);
    Vec in = sub(at, point_of(ring, here - 1));
    Vec out = sub(point_of(ring, here + 1), at);
    bool between_edges = minf(length(in), length(out)) > ring->spacing;
    if (dot(unit(sub(at, point_of(ring, before))), unit(sub(point_of(ring, after), at))) <
            SHARP_TURN ||
        (between_edges && dot(unit(in), unit(out)) < SLIGHT_TURN)) {
      ring->marks[here % ring->count] = CORNER;
      first = mini(first, here % ring->count);
    }
    before = here;
  }
  first %= ring->count;
  ring->marks[first] = CORNER;
  return first;
}

static float distance_of(const Ring *ring, int32_t i) {
  return ring->distances[i % ring->count] +
         (i >= ring->count ? ring->distances[ring->count] : 0.0F);
}

static Vec point_at(const Ring *ring, float distance) {
  distance -= distance >= ring->distances[ring->count] ? ring->distances[ring->count] : 0.0F;
  int32_t low = 0;
  for (int32_t high = ring->count; high - low > 1;) {
    int32_t middle = (low + high) / 2;
    *(ring->distances[middle] <= distance ? &low : &high) = middle;
  }
  float span = ring->distances[low + 1] - ring->distances[low];
  return lerp(point_of(ring, low), point_of(ring, low + 1),
              (distance - ring->distances[low]) * inverse_or_zero(span));
}

// Adds the sides between two corners, which may be the same one.
static int32_t divide_run(const Ring *ring, int32_t first, int32_t last) {
  float start = distance_of(ring, first);
  float span = distance_of(ring, last) - start;
  float wanted = minf(0.5F * span / ring->spacing + 0.5F, CAROM_MAX_SOFT_NODES);
  // In units of the shortest side that halving may give.
  int32_t whole = 1 << MOST_HALVINGS;
  int32_t end = whole * maxi((int32_t)wanted, last - first == ring->count ? 6 : 1);
  float unit_length = span / (float)end;
  Sides *sides = ring->sides;
  Vec from = point_of(ring, first);
  for (int32_t at = 0, size = whole; at < end;) {
    Vec to = at + size == end ? point_of(ring, last)
                              : point_at(ring, start + unit_length * (float)(at + size));
    Vec middle = point_at(ring, start + unit_length * ((float)at + 0.5F * (float)size));
    bool bulges = length(sub(middle, lerp(from, to, 0.5F))) > MOST_BULGE * length(sub(to, from));
    if (bulges && size > 1) {
      size /= 2;
      continue;
    }
    if (2 * sides->chords.count >= CAROM_MAX_SOFT_NODES) {
      return CAROM_TOO_LARGE;
    }
    if (!is_zero(sub(to, from)) &&
        !(PUSH(sides->chords, (OutlineEdge){{from, to}, ring->edges->hole}) &&
          PUSH(sides->middles, bulges ? lerp(from, to, 0.5F) : middle))) {
      return CAROM_NO_MEMORY;
    }
    from = to;
    at += size;
    size = mini(at & -at, whole);
  }
  return CAROM_OK;
}

static int32_t divide_ring(const Ring *ring) {
  ring->distances[0] = 0.0F;
  for (int32_t i = 0; i < ring->count; i++) {
    const Vec *ends = ring->edges[i].ends;
    ring->distances[i + 1] = ring->distances[i] + length(sub(ends[1], ends[0]));
    ring->marks[i] = PLAIN;
  }
  int32_t first = mark_corners(ring);
  int32_t error = CAROM_OK;
  for (int32_t corner = first; !error && corner < first + ring->count;) {
    int32_t next = next_marked(ring, corner, CORNER);
    error = divide_run(ring, corner, next);
    corner = next;
  }
  return error;
}

int32_t boundary_divide(const Boundary *boundary, float spacing, Sides *sides) {
  const OutlineEdge *edges = boundary->edges.at;
  int32_t count = boundary->edges.count;
  float *room = memory_take((count + 1) * (sizeof(float) + sizeof(uint8_t)));
  int32_t error = room ? CAROM_OK : CAROM_NO_MEMORY;
  sides->chords.count = sides->middles.count = 0;
  for (int32_t first = 0, end = 1; !error && first < count; first = end++) {
    while (end < count && !is_zero(sub(edges[end - 1].ends[1], edges[first].ends[0]))) {
      end++;
    }
    Ring ring = {&edges[first], end - first, room, (uint8_t *)(room + count + 1),
                 spacing,       0.0F,        sides};
    float perimeter = 0.0F;
    for (int32_t i = first; i < end; i++) {
      perimeter += length(sub(edges[i].ends[1], edges[i].ends[0]));
    }
    // A small hole keeps its form too.
    ring.tolerance =
        SMOOTHED_DETAIL * minf(minf(spacing, thickness_of(boundary)), perimeter / 18.0F);
    error = divide_ring(&ring);
  }
  memory_give(room);
  return error;
}
