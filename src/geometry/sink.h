// Collects the convex pieces that a geometry is cut into, and moves them into the body's frame.
// Every hull that it keeps is still convex after rounding.
#ifndef CAROM_GEOMETRY_SINK_H
#define CAROM_GEOMETRY_SINK_H

#include "geometry/hull.h"

typedef struct {
  HullTable *hulls;
  Transform frame;
  bool out_of_memory;
} HullSink;

/// Points nearer than this count as one, so that no edge's squared length underflows.
INLINE bool points_coincide(Vec a, Vec b) { return vec_bounded(sub(a, b), 1e-7F); }

/// Takes up to HULL_CORNERS anticlockwise corners. A piece without a radius is left out if rounding
/// takes all of its area or, from a segment, its length.
void sink_add(HullSink *sink, const Vec *corners, int32_t count, float radius);
void sink_add_rectangle(HullSink *sink, Vec low, Vec high, float radius);

#endif
