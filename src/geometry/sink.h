// Collects the convex pieces that a geometry is cut into, and moves them into the body's frame.
// Every hull that it keeps is still convex after rounding.
#ifndef CAROM_GEOMETRY_SINK_H
#define CAROM_GEOMETRY_SINK_H

#include "geometry/hull.h"

/// The cells of a tile map that a piece stands for. All zeros for a piece of any other shape.
typedef struct {
  int32_t cell;  // the top left one
  uint16_t part; // of the map's legend
  uint8_t columns, rows;
} TileSpan;

/// Where a hull came from, and what became of it.
typedef struct {
  TileSpan span;
  int32_t block; // of a tile map
  int32_t piece; // of the world; 0 until it has one
} HullLabel;

typedef TABLE(HullLabel) LabelTable;

typedef struct {
  HullTable *hulls;
  LabelTable *labels; // gets `label` for each hull; may be null
  Transform frame;
  HullLabel label;
  bool out_of_memory;
} HullSink;

/// Points nearer than this count as one, so that no edge's squared length underflows.
INLINE bool points_coincide(Vec a, Vec b) { return vec_bounded(sub(a, b), 1e-7F); }

/// Takes up to HULL_CORNERS anticlockwise corners. A piece without a radius is left out if rounding
/// takes all of its area or, from a segment, its length.
void sink_add(HullSink *sink, const Vec *corners, int32_t count, float radius);
void sink_add_rectangle(HullSink *sink, Vec low, Vec high, float radius);

#endif
