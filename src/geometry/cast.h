// Finds where a hull that slides in a straight line, without turning, first presses into another.
// It may stop short of that place by rounding, but never goes past it.
#ifndef CAROM_GEOMETRY_CAST_H
#define CAROM_GEOMETRY_CAST_H

#include "geometry/manifold.h"
#include "geometry/tolerances.h"

// A cast that dips in by less than this many sizes only grazes. It is well above the rounding in a
// manifold, and well below a pixel.
#define CAST_NOISE 4e-4F
// Pieces are flush to a cast within this many noises: its hull may have sunk by one into what it
// slides on, and the next piece be higher by another.
#define SEAM_NOISES 2.0F
// Two faces, or a face and a move, at less than this angle may be parallel but for rounding.
#define FLUSH_SLOPE 1e-4F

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

/// The two hulls of a cast.
typedef struct {
  const Hull *fixed, *moving;
  Transform fixed_frame;
  float noise;
} CastPair;

/// `size` is the moving hull's.
CastPair cast_pair(const Hull *fixed, Transform fixed_frame, const Hull *moving, float size);
/// How they lie with the moving hull in this frame, as a miss.
Cast cast_start(const CastPair *pair, Transform frame);
/// Goes on from what cast_start gave for the same frame. Grazing is a miss, so a hull slides along
/// flush neighbours. Of two that start in overlap, only going deeper is a hit; a miss then has the
/// overlap's point and normal.
Cast cast_onward(const CastPair *pair, Cast start, Transform frame, Vec move);
/// All three in turn.
Cast cast_hull(const Hull *fixed, Transform fixed_frame, const Hull *moving, Transform frame,
               Vec move, float size);

/// Whether the moving hull, in this frame, just touches the plane of a face of the fixed one. Gives
/// that face's normal.
bool rests_on_face(const CastPair *pair, Transform frame, int32_t face, Vec *normal);

/// Whether the face or corner of a hull that looks along `outward` lies behind a neighbour's plane,
/// to within `tolerance`. It is then the inside of a seam, and nothing can really meet it. With no
/// `outward`, whether the whole hull lies behind.
bool is_buried(const Hull *hull, Transform frame, Vec outward, Vec plane_point, Vec plane_normal,
               float tolerance);

#endif
