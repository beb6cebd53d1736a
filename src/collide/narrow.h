// The narrow phase, one contact at a time. A contact keeps its manifold while its pieces have
// hardly shifted, which is Erin Catto's contact recycling, and that manifold always bounds the
// separation.
#ifndef CAROM_COLLIDE_NARROW_H
#define CAROM_COLLIDE_NARROW_H

#include "base/trig.h"
#include "geometry/manifold.h"
#include "state/world.h"

/// Beyond this, a drift is the mark of a contact that has no manifold.
#define NO_MANIFOLD (0.5F * HUGE_FLOAT)

INLINE void forget_manifold(Contact *contact) { contact->pose.position.x = HUGE_FLOAT; }

/// A body's centre of mass after that travel, from an origin that should be near, to keep digits.
INLINE Transform frame_after(const Body *body, F4 travel, Vec origin) {
  Vec rotation = body->frame.rotation;
  return (Transform){add(sub(body->frame.position, origin), linear_part(travel)),
                     travel[2] != 0.0F ? rotate(rotation, rotation_of(travel[2])) : rotation};
}

/// The frame of a body's hulls, from that of its centre of mass.
INLINE Transform hull_frame(const Body *body, Transform frame) {
  return (Transform){to_world(frame, neg(body->local_center)), frame.rotation};
}

/// Each of these takes the frames of the two centres of mass.
void update_manifold(const World *world, Contact *contact, Transform a, Transform b);
/// Places the manifold that the contact has.
Touch cached_touch(const World *world, const Contact *contact, Transform a, Transform b);
/// The pieces are at least this far apart along `normal`.
float contact_clearance(const Contact *contact, Transform a, Transform b, Vec *normal);

/// A direction in which to part two circles that have one centre.
Vec concentric_normal(const World *world, const Contact *contact);

/// Notes whether a passive contact touches, at the bodies' present poses.
void contact_sense(World *world, Contact *contact);

#endif
