// The scratch of the direct solve: the islands that it has in this step, and their systems.
#ifndef CAROM_DIRECT_ISLANDS_H
#define CAROM_DIRECT_ISLANDS_H

#include "contacts/contacts.h"
#include "direct/assembly.h"
#include "islands/search.h"
#include "state/joints.h"

/// Rows are given to a pair within this many sizes, unless it moves by more in a sub-step.
#define ROW_MARGIN 0.5F
/// A solve ends when no row is off by more than this share of the greatest speed to be undone.
#define STAGE_TOLERANCE 1e-4F

typedef struct {
  Assembly assembly;    // at the poses with which the sub-step began, or after its move
  int32_t first, count; // in Direct.slots, outwards from the first
  bool has_contacts;    // as rows; otherwise it is a mechanism whose contacts have lanes
  bool has_beads, has_ratings, has_covered;
  bool has_errors; // that a projection should undo
  bool torn;       // one of those is so large that undoing it could pull a body into a wall
  bool crushed;    // by a kinematic body or a motor, in this step
  bool at_rest;    // its last solve left every body still, so a like one can be skipped
  bool outdated;   // an impact has changed which rows it should have
} DirectIsland;

typedef struct {
  StepContext *context;
  Contacts *contacts;
  AssemblyStore store;
  TABLE(DirectIsland) islands;
  IndexTable slots;
  IndexTable island_of;        // by slot, for those in `slots`
  TABLE(Placement) placements; // likewise
  TABLE(F4) tensions;          // by place, for the island that is being solved
  TABLE(uint8_t) needs;        // by slot, while islands are chosen
  IndexTable needy;            // the slots that have one
  CholeskyStore trial;         // to tell whether a factor would fill in
} Direct;

/// Whether the factor of the search's present island would be too dear to find in each sub-step.
bool would_fill_in(Direct *direct, const World *world, const Search *search);
/// Gives the search's present island to the direct solve, with or without its contacts.
void direct_take(Direct *direct, const World *world, const Search *search, bool with_contacts);

/// The island of a body whose contacts are rows, or null.
INLINE DirectIsland *direct_island_of(const Direct *direct, int32_t slot) {
  return is_direct(direct->context, slot) ? &direct->islands.at[direct->island_of.at[slot]] : NULL;
}

/// Has the islands that hold these bodies assembled again before they are next solved.
void outdate_islands(const World *world, Direct *direct, const int32_t bodies[2]);

#endif
