// Pairs that are switched off for the rest of a step: by the contact hook, or because one of their
// shapes has shattered. No contact can end in mid-step, so such a one is passive until the end.
#ifndef CAROM_STATE_OVERRULED_H
#define CAROM_STATE_OVERRULED_H

#include "state/world.h"

#define CONTACT_OFF (CONTACT_ASKED | CONTACT_DISABLED)

INLINE bool is_off(const Contact *contact) { return (contact->flags & CONTACT_OFF) == CONTACT_OFF; }

/// Whether two pieces break as one: they are of one shape, and in a tile map of one cell.
INLINE bool break_together(const World *world, int32_t a, int32_t b) {
  const Piece *pieces = world->pieces.at;
  return pieces[a].shape == pieces[b].shape && pieces[a].span.cell == pieces[b].span.cell;
}

/// For an active contact.
void switch_off(World *world, Contact *contact);
/// The most impulse that a piece gives in one impact, or HUGE_FLOAT.
float break_impulse_of(const World *world, int32_t piece);
bool is_shattered(const World *world, int32_t piece);
/// Lists it for removal at the end of the step. The normal points from it to `other`.
void note_shattered(World *world, int32_t piece, int32_t other, Vec point, Vec normal);
/// For code that works with pieces and not with their contact. `visitor` is of a dynamic body.
bool is_overruled(const World *world, int32_t host, int32_t visitor);
/// Gives every contact back the terms that its two surfaces set.
void forget_rulings(World *world);

#endif
