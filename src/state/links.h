// The doubly linked lists that join each body to its contacts and to its joints. The contacts of
// one piece stand together, so an edit to a level need not visit all that lies on it.
#ifndef CAROM_STATE_LINKS_H
#define CAROM_STATE_LINKS_H

#include "state/world.h"

INLINE int32_t end_owner(End end) { return end >> 1; }
INLINE int32_t end_side(End end) { return end & 1; }

INLINE Link *contact_link(const World *world, End end) {
  return &world->contacts.at[end_owner(end)].links[end_side(end)];
}
INLINE Link *joint_link(const World *world, End end) {
  return &world->joints.at[end_owner(end)].links[end_side(end)];
}

/// A contact's piece at that end.
INLINE int32_t end_piece(const World *world, End end) {
  return world->contacts.at[end_owner(end)].piece[end_side(end)];
}
INLINE bool is_end_of(const World *world, End end, int32_t piece) {
  return end != NO_END && end_piece(world, end) == piece;
}
/// Likewise, or with a `piece` of 0, whether the body's list goes on at all.
INLINE bool goes_on(const World *world, End end, int32_t piece) {
  return piece ? is_end_of(world, end, piece) : end != NO_END;
}

/// The loop's body may move contacts about, if it leaves `end` naming the same one.
#define EACH_CONTACT(end, world, body)                                                             \
  for (End end = (body)->contacts; (end) != NO_END; (end) = contact_link(world, end)->next)
#define EACH_CONTACT_OF_PIECE(end, world, piece)                                                   \
  for (End end = (world)->proxies.at[piece].contacts; is_end_of(world, end, piece);                \
       (end) = contact_link(world, end)->next)
#define EACH_JOINT(end, world, body)                                                               \
  for (End end = (body)->joints; (end) != NO_END; (end) = joint_link(world, end)->next)
#define EACH_PIECE(piece, world, body)                                                             \
  for (int32_t piece = (body)->pieces; (piece) != 0; (piece) = (world)->pieces.at[piece].next)

/// Whether the body has more contacts than follow from `other` on: those of `piece`, or with 0 all.
/// It stops at the end of the shorter list.
INLINE bool has_longer_list(const World *world, const Body *body, End other, int32_t piece) {
  EACH_CONTACT(end, world, body) {
    if (!goes_on(world, other, piece)) {
      return true;
    }
    other = contact_link(world, other)->next;
  }
  return false;
}

typedef Link *LinkFinder(const World *world, End end);

/// Points the neighbours that `end`'s own link names back at it.
INLINE void link_settle(const World *world, LinkFinder *find, End *first, End end) {
  Link link = *find(world, end);
  *(link.previous == NO_END ? first : &find(world, link.previous)->next) = end;
  if (link.next != NO_END) {
    find(world, link.next)->previous = end;
  }
}

/// Puts `end` before `next`, which is `*first` or later in that list.
INLINE void link_insert(const World *world, LinkFinder *find, End *first, End end, End next) {
  *find(world, end) = (Link){next, next == *first ? NO_END : find(world, next)->previous};
  link_settle(world, find, first, end);
}

INLINE void link_remove(const World *world, LinkFinder *find, End *first, End end) {
  Link link = *find(world, end);
  *(link.previous == NO_END ? first : &find(world, link.previous)->next) = link.next;
  if (link.next != NO_END) {
    find(world, link.next)->previous = link.previous;
  }
}

#endif
