// The smooth curve through a list of points: a cubic Hermite spline that passes each point along
// the chord between its neighbours. So a long span beside short ones stays nearly straight.
// web/canvas/curves.js draws the same curve.
#ifndef CAROM_BASE_SPLINE_H
#define CAROM_BASE_SPLINE_H

#include "base/table.h"

// A point within this share of a spline's length of the one before repeats it, and gives no
// direction.
#define REPEATED_POINT 1e-6F

typedef struct {
  Vec point, tangent;
  float way;     // along the curve, from its first knot
  int32_t owner; // for the caller
} Knot;

typedef TABLE(Knot) KnotTable;

/// Appends a knot for each point that does not repeat the one before, and for a loop the first
/// again. Returns how many, which is at least 2, or a CaromError with the rows as they were.
int32_t add_knots(KnotTable *knots, const Vec *points, int32_t count, bool loop);

typedef struct {
  Vec offset;     // from the span's first knot
  Vec derivative; // by t
} SplinePoint;

/// On the span from this knot to the next, with t from 0 to 1.
SplinePoint spline_at(const Knot *span, float t);
/// The length of the span up to t.
float spline_way(const Knot *span, float t);

#endif
