// The life of a contact. The table is kept dense, with the active contacts first, so making,
// ending, waking and resting a contact each move others: never one that is active and earlier.
#ifndef CAROM_STATE_CONTACTS_H
#define CAROM_STATE_CONTACTS_H

#include "geometry/manifold.h"
#include "state/world.h"

/// What a pair's tolerances are shares of: the smaller min extent. A line has none of its own.
INLINE float pair_size(const Piece *a, const Piece *b) {
  float least = minf(a->min_extent, b->min_extent);
  float most = maxf(a->min_extent, b->min_extent);
  return least > 0.0F ? least : (most > 0.0F ? most : minf(piece_size(a), piece_size(b)));
}

/// What contacts are ordered by: the ages of their pieces.
INLINE uint64_t contact_age(const World *world, const Contact *contact) {
  return (uint64_t)world->pieces.at[contact->piece[1]].age << 32 |
         world->pieces.at[contact->piece[0]].age;
}

/// Adds an active contact, in room that the caller reserved, and returns its index.
int32_t contact_create(World *world, int32_t piece_a, int32_t piece_b);
void contact_destroy(World *world, int32_t index);
/// Takes what follows from the two pieces and their surfaces again, and asks for a new manifold.
void contact_renew(const World *world, Contact *contact);
/// Gives that end of a contact to another piece of the same body.
void contact_pass_to(World *world, End end, int32_t piece);
void contact_swap(World *world, int32_t a, int32_t b);
void contact_deactivate(World *world, int32_t index);
/// For a walk along a body's list: returns the end that names the same contact now.
End contact_activate(World *world, End end);
/// Ends a contact in the middle of such a walk, and returns the next end.
End destroy_and_go_on(World *world, End end);
void activate_contacts_of(World *world, const Body *body);
/// Ends its contacts, and has them looked for again once the proxies are fitted.
void body_refresh_pairs(World *world, int32_t index);
/// Those with any of the `spared` flags go on.
void end_contacts_between(World *world, const Body *body, int32_t other, uint32_t spared);
/// For two bodies that may collide from now on, which only one that is paired afresh finds out.
void find_pairs_between(World *world, int32_t body, int32_t other);

/// The contact's pieces where their bodies are now.
Touch contact_touch(const World *world, const Contact *contact);

#endif
