#include "geometry/sink.h"

#include "geometry/orient.h"

// Returns a corner that repeats the next, or else one that does not turn left, or else `count`.
static int32_t find_flat_corner(const Vec *corners, int32_t count) {
  int32_t flat = count;
  for (int32_t i = 0; i < count && count > 1; i++) {
    Vec after = corners[(i + 1) % count];
    if (points_coincide(corners[i], after)) {
      return i;
    }
    if (count > 2 && orient(corners[(i + count - 1) % count], corners[i], after) <= 0) {
      flat = i;
    }
  }
  return flat;
}

// Either measure may be the first to lose a needle to rounding.
static bool has_area(const Hull *hull) {
  return hull_min_extent(hull) > 0.0F && hull_area(hull).area > 0.0F;
}

void sink_add(HullSink *sink, const Vec *corners, int32_t count, float radius) {
  assert(count >= 1 && count <= HULL_CORNERS && radius >= 0.0F);
  Vec placed[HULL_CORNERS];
  for (int32_t i = 0; i < count; i++) {
    placed[i] = to_world(sink->frame, corners[i]);
  }
  int32_t kept = count;
  for (int32_t flat = 0; (flat = find_flat_corner(placed, kept)) < kept;) {
    kept--;
    __builtin_memmove(placed + flat, placed + flat + 1, (size_t)(kept - flat) * sizeof(Vec));
  }
  Hull hull = hull_make(placed, kept, radius);
  bool solid = radius > 0.0F || (count == 2 ? kept == 2 : has_area(&hull));
  if (solid && !sink->out_of_memory) {
    sink->out_of_memory =
        !PUSH(*sink->hulls, hull) || (sink->labels && !PUSH(*sink->labels, sink->label));
  }
}

void sink_add_rectangle(HullSink *sink, Vec low, Vec high, float radius) {
  Vec corners[] = {low, vec(high.x, low.y), high, vec(low.x, high.y)};
  sink_add(sink, corners, 4, radius);
}
