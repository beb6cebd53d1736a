#include "geometry/outline.h"

#include "base/box.h"
#include "base/sort.h"
#include "geometry/orient.h"

// An edge this many times the mean length is divided. Otherwise the two ends of a landscape's base
// would each hold a fan of thousands of slivers, whose boxes all overlap.
#define LONG_EDGE 8.0F

// Copies a ring without the points at which it repeats, runs straight on or doubles back.
static int32_t copy_corners(const Vec *points, int32_t count, Vec *out) {
  int32_t end = 0;
  for (int32_t i = 0; i < count; i++) {
    while (end >= 2 && orient(out[end - 2], out[end - 1], points[i]) == 0) {
      end--;
    }
    out[end++] = points[i];
  }
  int32_t start = 0;
  while (end - start >= 3) {
    if (orient(out[end - 2], out[end - 1], out[start]) == 0) {
      end--;
    } else if (orient(out[end - 1], out[start], out[start + 1]) == 0) {
      start++;
    } else {
      break;
    }
  }
  __builtin_memmove(out, out + start, (size_t)(end - start) * sizeof(Vec));
  return end - start;
}

// 1 for anticlockwise, -1 for clockwise, and 0 for a ring that is a line but for rounding. A bow
// tie's areas may cancel, so thickness is judged without their signs.
static int32_t winding_of(const Vec *ring, int32_t count) {
  double area = 0.0;
  double unsigned_area = 0.0;
  float span = CAROM_MIN_SIZE;
  for (int32_t i = 1; i < count; i++) {
    double part = doubled_area(ring[0], ring[i - 1], ring[i]);
    area += part;
    unsigned_area += __builtin_fabs(part);
    span = maxf(span, length(sub(ring[i], ring[0])));
  }
  if (count < 3 ||
      unsigned_area <= span * maxf(0.25F * CAROM_MIN_SIZE, 2e-7F * (length(ring[0]) + span))) {
    return 0;
  }
  return area < 0.0 ? -1 : 1;
}

bool outline_add_ring(Outline *outline, const Vec *points, int32_t count, Vec *corners) {
  count = copy_corners(points, count, corners);
  int32_t winding = winding_of(corners, count);
  bool hole = outline->count > 0;
  bool reverse = (winding < 0) != hole;
  for (int32_t i = 0; i < count; i++) {
    int32_t from = reverse ? count - 1 - i : i;
    int32_t to = (from + (reverse ? count - 1 : 1)) % count;
    outline->edges[outline->count++] = (OutlineEdge){{corners[from], corners[to]}, hole};
  }
  return winding != 0;
}

static float edge_length(const OutlineEdge *edge) {
  return length(sub(edge->ends[1], edge->ends[0]));
}

Outline outline_divide(const Outline *whole, OutlineEdge *room) {
  float perimeter = 0.0F;
  for (int32_t i = 0; i < whole->count; i++) {
    perimeter += edge_length(&whole->edges[i]);
  }
  float longest = LONG_EDGE * perimeter / (float)whole->count;
  Outline divided = {room, 0};
  for (int32_t i = 0; i < whole->count; i++) {
    const OutlineEdge *edge = &whole->edges[i];
    int32_t parts = 1 + (int32_t)(edge_length(edge) / longest);
    OutlineEdge rest = *edge;
    for (int32_t part = 1; part < parts; part++) {
      Vec cut = lerp(edge->ends[0], edge->ends[1], (float)part / (float)parts);
      room[divided.count++] = (OutlineEdge){{rest.ends[0], cut}, edge->hole};
      rest.ends[0] = cut;
    }
    room[divided.count++] = rest;
  }
  return divided;
}

// The sweep decides by turns alone, so it cannot tell that a tall outline was laid on its side.
static uint64_t order_key(Vec point, bool tall) {
  Vec turned = tall ? right_of(point) : point;
  return make_key(float_rank(turned.x), float_rank(turned.y));
}

static int32_t find_key(const uint64_t *keys, int32_t count, uint64_t key) {
  int32_t low = 0;
  for (; count > 1; count -= count / 2) {
    low += keys[low + count / 2] <= key ? count / 2 : 0;
  }
  return low;
}

int32_t outline_number_points(const Outline *outline, uint64_t *keys, Vec *points,
                              int32_t *numbers) {
  Box box = box_empty();
  for (int32_t i = 0; i < outline->count; i++) {
    box = box_union(box, box_at(outline->edges[i].ends[0]));
  }
  Vec size = sub(box_high(box), box_low(box));
  bool tall = size.y > size.x;
  for (int32_t i = 0; i < outline->count; i++) {
    keys[i] = order_key(outline->edges[i].ends[0], tall);
  }
  sort_keys(keys, outline->count);
  int32_t count = 1;
  for (int32_t i = 1; i < outline->count; i++) {
    keys[count] = keys[i];
    count += keys[i] != keys[count - 1];
  }
  for (int32_t i = 0; i < 2 * outline->count; i++) {
    Vec point = outline->edges[i / 2].ends[i % 2];
    numbers[i] = find_key(keys, count, order_key(point, tall));
    points[numbers[i]] = point;
  }
  return count;
}
