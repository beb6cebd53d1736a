// The one search for what is connected, breadth first. It finds mechanisms, the islands that get
// the direct solve, and those that may sleep. Only awake dynamic bodies connect.
//
// A caller takes it one member at a time, and may give up. A later search that meets a member of an
// abandoned one knows that it is in the same island.
#ifndef CAROM_ISLANDS_SEARCH_H
#define CAROM_ISLANDS_SEARCH_H

#include "motion/context.h"

typedef enum {
  BY_JOINTS = 0,
  BY_NEAR_CONTACTS = CONTACT_NEAR,                   // and joints
  BY_ANY_CONTACTS = CONTACT_NEAR | CONTACT_TOUCHING, // likewise
} Links;

typedef struct {
  int32_t slot;
  int32_t parent; // the place in its island of the member that it was reached from
  bool given_up;  // its island was not searched to the end
  bool anchored;  // it has a joint to what cannot be a member
  End joint;      // its own end of the joint that it was reached by, or NO_END
} Member;

typedef struct {
  TABLE(Member) members; // of every island since search_begin
  IndexTable marks;      // by slot: 1 + its place in `members`, or 0
  int32_t first;         // the present island's first member
  int32_t joint_ends;    // of the joints between its members
  Links links;
  bool met_earlier; // the present island has met an earlier search's member
} Search;

/// Forgets all islands. False if memory cannot grow.
bool search_begin(Search *search, const World *world, Links links);
/// Begins an island at a body that no search has reached.
void search_from(Search *search, int32_t slot);
/// Adds the neighbours of the member at that place, and returns how many it has by contacts.
int32_t search_around(Search *search, const World *world, int32_t place);
void search_give_up(Search *search);
/// Finds the present island again from another of its bodies, unless it began there. That gives an
/// order which does not depend on where the first search began.
void search_again_from(Search *search, const World *world, int32_t slot);

INLINE bool was_reached(const Search *search, int32_t slot) { return search->marks.at[slot] != 0; }
INLINE bool was_given_up(const Search *search, int32_t slot) {
  return search->members.at[search->marks.at[slot] - 1].given_up;
}
INLINE int32_t island_size(const Search *search) { return search->members.count - search->first; }
INLINE const Member *island_member(const Search *search, int32_t place) {
  return &search->members.at[search->first + place];
}
/// A body's place in the present island, or -1 if it is no member.
INLINE int32_t island_place(const Search *search, const Body *body) {
  return maxi(search->marks.at[body->slot] - 1 - search->first, -1);
}

#endif
