// Finds where a hull that slides in a straight line, without turning, first presses into another.
// It may stop short of that place by rounding, but never goes past it.
#ifndef CAROM_GEOMETRY_CAST_H
#define CAROM_GEOMETRY_CAST_H

#include "geometry/manifold.h"
#include "step/tuning.h"

typedef struct {
  float fraction;   // of the move; HUGE_FLOAT for a miss
  Vec point;        // on the fixed hull
  Vec normal;       // out of the fixed hull
  float separation; // at the start, less rounding: negative only in a real overlap
  bool at_corner;   // the normal is no face's
} Cast;

/// Lengths below this are lost in the rounding of a cast, for a moving hull of this size among
/// coordinates up to `distance`.
INLINE float cast_noise(float size, float distance) { return CAST_NOISE * size + 4e-7F * distance; }

/// Grazing is a miss, so a hull slides along flush neighbours. Of two that start in overlap, only
/// going deeper is a hit; a miss then has the overlap's point and normal. `size` is the moving
/// one's.
Cast cast_hull(const Hull *fixed, Transform fixed_frame, const Hull *moving, Transform frame,
               Vec move, float size);

/// Whether the face or corner of a hull that looks along `outward` lies behind a neighbour's plane,
/// to within `tolerance`. It is then the inside of a seam, and nothing can really meet it. With no
/// `outward`, whether the whole hull lies behind.
bool is_buried(const Hull *hull, Transform frame, Vec outward, Vec plane_point, Vec plane_normal,
               float tolerance);

#endif
