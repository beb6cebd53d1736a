// Finds where a hull that slides in a straight line, without turning, first presses into another.
// It may stop short of that place by rounding, but never goes past it.
#ifndef CAROM_GEOMETRY_CAST_H
#define CAROM_GEOMETRY_CAST_H

#include "geometry/manifold.h"

typedef struct {
  float fraction;   // of the move; HUGE_FLOAT for a miss
  Vec point;        // on the fixed hull
  Vec normal;       // out of the fixed hull
  float separation; // at the start, less rounding: negative only in a real overlap
  bool at_corner;   // the normal is no face's
} Cast;

/// Lengths below this are rounding, for coordinates up to `size`.
INLINE float noise_at(float size) { return 1e-4F + 4e-7F * size; }

/// Grazing is a miss, so a hull slides along flush neighbours. Of two that start in overlap, only
/// going deeper is a hit; a miss then has the overlap's point and normal.
Cast cast_hull(const Hull *fixed, Transform fixed_frame, const Hull *moving, Transform frame,
               Vec move);

#endif
