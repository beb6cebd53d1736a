// How a character rides its ground, and what it keeps of the ground's motion.
#ifndef CAROM_CHARACTER_GROUND_H
#define CAROM_CHARACTER_GROUND_H

#include "character/casts.h"

/// Whether a character's feet can move this body. Another character places itself.
INLINE bool gives_way(const Body *body) {
  return body->type == CAROM_DYNAMIC && !(body->flags & (BODY_CHARACTER | BODY_DISABLED));
}
/// The mass that a free dynamic body shows to a push along `direction`, at `arm` from its centre.
INLINE float mass_at(const Body *body, Vec arm, Vec direction) {
  F4 jacobian = point_jacobian(arm, direction);
  return inverse_or_zero(motion_dot(jacobian, jacobian * body_response(body)));
}

/// Moves a character that has a ground as far as that has moved in this step.
void ride(Walker *walker);
/// Writes the walker's ground, or its lack of one, into the character's row.
void record_ground(const Walker *walker);
void leave_ground(Character *row, Vec up);

#endif
