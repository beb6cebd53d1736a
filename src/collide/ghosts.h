// Finds the contacts that geometry gives but that must not push: at the seams between flush pieces,
// between corners that only graze, and through one-way shapes.
#ifndef CAROM_COLLIDE_GHOSTS_H
#define CAROM_COLLIDE_GHOSTS_H

#include "geometry/manifold.h"
#include "state/world.h"

/// Only a manifold with one of these can come from a piece's buried edge.
#define RIM_FLAGS (MANIFOLD_RIM | MANIFOLD_FLIPPED)

/// The awake bodies, by slot, `time` after they had travelled that far.
typedef struct {
  const F4 *travel, *velocity;
  float time;
} Poses;

typedef enum {
  SEAM_NONE,
  SEAM_AHEAD,   // the visitor would meet the neighbour first
  SEAM_COVERED, // the visitor lies on the neighbour
} Seam;

/// Whether the contact comes from an edge that a flush neighbour buries, or that is only grazed.
/// `normal` and `manifold_flags` are those that would be used.
Seam find_seam(const World *world, Poses poses, const Contact *contact, Vec normal,
               uint32_t manifold_flags);

/// Whether a contact with a one-way shape lets the other body by. It remembers a body that is on
/// its way through. `closing` is the speed at which the separation shrinks.
bool passes_through(const World *world, Contact *contact, Vec normal, float separation,
                    float closing);

#endif
