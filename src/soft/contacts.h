// Keeps each pair's contacts: the nodes of each outline against the edges or faces of the other,
// and the corners of a rigid hull against the outline. A contact is made before its point arrives,
// and stops it at the surface. One that presses stays on its side of that surface.
#ifndef CAROM_SOFT_CONTACTS_H
#define CAROM_SOFT_CONTACTS_H

#include "soft/scratch.h"

/// At the start of a sub-step.
void update_contacts(SoftScratch *scratch);
/// Adds contacts where the solve has sent points beyond what was searched, and marks their movers
/// as unsettled. Returns whether there are any.
bool extend_contacts(SoftScratch *scratch);

/// The velocity of a contact's point against its surface, without `change` and `gained`.
INLINE Vec contact_velocity(const Mover *point, const Mover *surface, const PointContact *contact) {
  Vec own = point->model ? as_vecs(point->model->velocities)[contact->nodes[0]]
                         : velocity_at(point->velocity, contact->arms[0]);
  if (!surface->model) {
    return sub(own, velocity_at(surface->velocity, contact->arms[1]));
  }
  const Vec *velocities = as_vecs(surface->model->velocities);
  return sub(own,
             lerp(velocities[contact->nodes[1]], velocities[contact->nodes[2]], contact->along));
}

#endif
