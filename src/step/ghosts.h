// Contacts that geometry gives but that must not push: at seams, and through one-way shapes.
#ifndef CAROM_STEP_GHOSTS_H
#define CAROM_STEP_GHOSTS_H

#include "geometry/manifold.h"
#include "step/stage.h"

#define RIM_FLAGS (MANIFOLD_RIM | MANIFOLD_FLIPPED)

/// A quick first test: only at a rim can a piece's buried edge show.
INLINE bool may_be_seam(const Contact *contact, uint32_t manifold_flags) {
  return (contact->flags & CONTACT_SEAMED) && (manifold_flags & RIM_FLAGS);
}

/// Whether, at Stage.now, the contact comes from an edge that a flush neighbour buries.
/// `normal` and `manifold_flags` are those that would be used.
bool is_seam(const World *world, const Stage *stage, const Contact *contact, Vec normal,
             uint32_t manifold_flags);

/// Whether a contact with a one-way shape lets the other body by. It remembers a body that is on
/// its way through. `closing` is the speed at which the gap shrinks.
bool passes_through(const World *world, Contact *contact, Vec normal, float separation,
                    float closing);

#endif
