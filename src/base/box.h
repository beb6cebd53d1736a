// Axis-aligned boxes, held as (min x, min y, -max x, -max y): a union is then one minimum, and a
// test of overlap or containment one comparison.
#ifndef CAROM_BASE_BOX_H
#define CAROM_BASE_BOX_H

#include "base/lanes.h"

typedef F4 Box;

INLINE Box box_between(Vec low, Vec high) { return (Box){low.x, low.y, -high.x, -high.y}; }
INLINE Box box_at(Vec point) { return box_between(point, point); }
/// The same, for a point that is a vector's first two lanes.
INLINE Box box_at_lanes(F4 point) {
  return SHUFFLE(point, point, 0, 1, 0, 1) * (F4){1.0F, 1.0F, -1.0F, -1.0F};
}
INLINE Box box_empty(void) { return splat(HUGE_FLOAT); }
INLINE Vec box_low(Box box) { return vec(box[0], box[1]); }
INLINE Vec box_high(Box box) { return vec(-box[2], -box[3]); }
INLINE Box box_union(Box a, Box b) { return min4(a, b); }
INLINE Box box_grow(Box box, float margin) { return box - margin; }
/// All that the box covers while it moves by `travel`.
INLINE Box box_sweep(Box box, Vec travel) { return box + min4(box_at(travel), splat(0.0F)); }
/// (max x, max y, -min x, -min y): a box overlaps this one if it is nowhere greater.
INLINE F4 box_far_sides(Box box) { return -SHUFFLE(box, box, 2, 3, 0, 1); }
INLINE bool box_overlaps(Box a, Box b) { return all_lanes(a <= box_far_sides(b)); }
INLINE bool box_contains(Box outer, Box inner) { return all_lanes(outer <= inner); }

#endif
