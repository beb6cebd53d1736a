// Measures the part that two hulls have in common. Straight edges are exact, and a round border is
// right to about a part in 30,000 of its circle's area.
#ifndef CAROM_GEOMETRY_OVERLAP_H
#define CAROM_GEOMETRY_OVERLAP_H

#include "geometry/hull.h"

/// An area, with its first and polar moments about the origin.
typedef struct {
  float area;
  Vec first;
  float polar;
  bool partial; // the border of b passes through a
} AreaMoments;

/// Adds the overlap's moments to `sum`. The origin should be near `a`, to keep digits.
void add_overlap(AreaMoments *sum, const Hull *a, Transform frame_a, const Hull *b,
                 Transform frame_b);

/// Whether the point, which is in the hull's frame, is inside or on its border.
bool hull_holds(const Hull *hull, Vec point);

#endif
