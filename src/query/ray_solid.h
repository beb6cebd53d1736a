// Tells where a ray is inside a shape of many pieces, whose seams it must not hit.
#ifndef CAROM_QUERY_RAY_SOLID_H
#define CAROM_QUERY_RAY_SOLID_H

#include "geometry/cast.h"
#include "state/world.h"

typedef struct {
  World *world;
  const CaromFilter *filter;
  Vec from, direction;
  float length;
  // Of the last shape that was asked about.
  int32_t asked_shape;
  float inside_until; // where the ray first leaves it; 0 if it starts outside
  Vec open_side;      // the way out, if the ray starts by sliding along its surface
} Ray;

/// Lengths below this are rounding, at this piece and for coordinates up to `distance`.
INLINE float noise_at(const Ray *ray, int32_t piece, float distance) {
  return cast_noise(0.5F * piece_size(&ray->world->pieces.at[piece]), distance);
}

/// Whether a piece that the ray could hit holds the point, borders included. With a `shape` of 0
/// any polygon counts, and otherwise any piece of that shape.
bool is_solid_at(const Ray *ray, int32_t shape, Vec point);
/// Whether the ray, where it enters this piece, has yet to leave the solid that it started in.
bool is_still_inside(Ray *ray, int32_t piece, float distance);

#endif
