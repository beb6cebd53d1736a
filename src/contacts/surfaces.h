// What a pair's surfaces add to plain friction: a conveyor's speed, and rolling resistance.
#ifndef CAROM_CONTACTS_SURFACES_H
#define CAROM_CONTACTS_SURFACES_H

#include "state/world.h"

INLINE float surface_speed_of(const World *world, const Contact *contact) {
  if (contact->flags & CONTACT_ASKED) {
    return world->surface_speeds.at[contact - world->contacts.at];
  }
  return piece_surface(world, contact->piece[0])->surface_speed +
         piece_surface(world, contact->piece[1])->surface_speed;
}

/// The arm of the torque that resists rolling. `radii` are the bodies' arms along the normal.
INLINE float rolling_arm(const World *world, const Contact *contact, const float radii[2]) {
  float resistance = maxf(piece_surface(world, contact->piece[0])->rolling_resistance,
                          piece_surface(world, contact->piece[1])->rolling_resistance);
  bool both_roll = world->bodies.at[contact->body[0]].type == CAROM_DYNAMIC;
  return resistance * minf(absf(radii[1]), both_roll ? absf(radii[0]) : HUGE_FLOAT);
}

#endif
