// Where two hulls touch, or where they come nearest: one normal and up to two points.
#ifndef CAROM_GEOMETRY_MANIFOLD_H
#define CAROM_GEOMETRY_MANIFOLD_H

#include "base/motion.h"
#include "geometry/hull.h"

typedef enum {
  MANIFOLD_FLIPPED = 1,      // the plane belongs to hull b and the points to hull a
  MANIFOLD_CORNER = 2,       // two corners meet; without MANIFOLD_PAIR, the normal is no face's
  MANIFOLD_RIM = 4,          // the contact is at a corner, or at the very end of the face
  MANIFOLD_PAIR = 8,         // it has two points
  MANIFOLD_CURVED = 1 << 28, // the plane is a tangent of the reference, which is an arc
  MANIFOLD_BURIED = 1 << 29, // it is at an arc's joined end, and the next arc has the true contact
} ManifoldFlags;

/// A plane fixed to one hull (the reference) and points fixed to the other (the incident). In this
/// form it stays right while the hulls move a little.
typedef struct {
  Vec normal;       // out of the reference, in its frame
  float offset;     // the reference's surface is where dot(normal, p) equals this
  Vec points[2];    // on the incident's core, in its frame; equal unless MANIFOLD_PAIR
  float separation; // negative in overlap; never more than the true distance
  uint32_t flags;
} Manifold;

INLINE Manifold flipped_manifold(Manifold manifold) {
  Vec first = manifold.points[0];
  manifold.points[0] = manifold.points[1];
  manifold.points[1] = first;
  manifold.flags |= MANIFOLD_FLIPPED;
  return manifold;
}

/// Works at any distance. Two points run along left_of(the normal from a to b).
Manifold collide_packed(const Hull *a, const Hull *b, F4 b_in_a);
INLINE Manifold collide(const Hull *a, const Hull *b, Transform b_in_a) {
  return collide_packed(a, b, pack_transform(b_in_a));
}

/// A manifold placed in space.
typedef struct {
  Vec normal;           // from a to b
  Vec points[2];        // halfway between the surfaces
  float separations[2]; // both are set, even for one point
  int32_t count;
  uint32_t flags;
} Touch;

INLINE float incident_radius(const Manifold *manifold, const Hull *a, const Hull *b) {
  return (manifold->flags & MANIFOLD_FLIPPED ? a : b)->radius;
}

/// `radius` is the incident's.
Touch place_manifold(const Manifold *manifold, Transform frame_a, Transform frame_b, float radius);
Touch touch_of(const Hull *a, Transform frame_a, const Hull *b, Transform frame_b);

INLINE int32_t deeper_point(const Touch *touch) {
  return touch->separations[1] < touch->separations[0];
}
INLINE float touch_separation(const Touch *touch) {
  return minf(touch->separations[0], touch->separations[1]);
}

/// One point to stand for the touch: the middle if it lies flat, else the deeper end.
Vec touch_center(const Touch *touch);

#endif
