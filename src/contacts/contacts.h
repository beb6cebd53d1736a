// The scratch of a step's contacts: where each is being dealt with, and the lanes that most have.
#ifndef CAROM_CONTACTS_CONTACTS_H
#define CAROM_CONTACTS_CONTACTS_H

#include "contacts/lanes.h"
#include "motion/coloring.h"

/// An impact with this restitution goes on through a crowd as impacts, as through a rack of pool
/// balls. A duller one dies away within a few bodies.
#define LIVELY 0.8F

typedef enum {
  USE_NONE,
  USE_ROWS,    // the direct solve gives it rows in this sub-step
  USE_COVERED, // by a flush neighbour that has them
} DirectUse;

/// Where an active contact is being dealt with.
typedef struct {
  int32_t lane;     // 1 + 2 (4 batch + lane) + anchored, or 0
  int32_t watch;    // 1 + its place in Contacts.watched, or 0
  float separation; // when the sub-step began, if it has rows
  uint8_t use;      // DirectUse
  bool blow;        // it touches, and yet began the step closing fast
  bool struck;      // an impact has reported its hit
  bool counted;     // its bodies have been counted as neighbours
} ContactSlot;

/// A batch with lanes that may bounce.
typedef struct {
  F4 restitution, least_speed;
  int32_t anchored, batch;
} BouncingBatch;

/// The part of a lane's overlap that is undone by moving, and not by pushing.
typedef struct {
  int32_t contact;
  float depth;
} DeepOverlap;

typedef TABLE(ContactBatch) ContactBatches;

typedef struct {
  StepContext *context;
  Softness softness[2];     // between dynamic bodies, and with what cannot move
  TABLE(ContactSlot) slots; // by contact
  Coloring coloring;        // of the contacts that are near
  IndexTable by_sleepers;   // contacts that have been put off until all that will wake has woken
  IndexTable watched;       // for impacts
  IndexTable deferred;      // to look at when the bodies have moved

  ContactBatches batches[2]; // as `softness`
  TABLE(ContactSurface) surfaces;
  TABLE(BouncingBatch) bouncing;
  TABLE(DeepOverlap) overlaps;
  IndexTable jolted;  // slots with a lane that bears much, and whose load is changing fast
  TABLE(Vec) shifts;  // by slot, that undo those
  TABLE(float) slips; // by contact, a sub-step ago; for static friction
} Contacts;

/// Finds the new pairs. False if memory cannot grow.
bool contacts_begin(World *world, Contacts *contacts);
/// Goes through the active contacts that it has not seen: ends those that have parted, wakes what
/// is about to be touched, and lists those that are near.
void list_contacts(World *world, Contacts *contacts);
/// Once nothing more will wake.
void finish_listing(World *world, Contacts *contacts);
/// Gives the near contacts that are in no direct island their lanes, a watch for impacts, or both.
void pack_contacts(World *world, Contacts *contacts, bool any_direct);

/// Before the forces, applies the collision law to the lanes that will meet in this sub-step.
void bounce_contacts(Contacts *contacts);
/// Stops separations from closing past zero, and pushes overlaps apart softly.
void push_contacts(Contacts *contacts);
/// After the move: takes back the speed that pushing gave, and applies friction.
void relax_contacts(Contacts *contacts);

INLINE void add_neighbours(SolverBody *a, SolverBody *b) {
  uint32_t by_crowd = (a->flags | b->flags) & SOLVER_CROWDED ? SOLVER_BY_CROWD : 0U;
  a->flags = (a->flags + SOLVER_NEIGHBOUR) | by_crowd;
  b->flags = (b->flags + SOLVER_NEIGHBOUR) | by_crowd;
}

/// Counts two dynamic bodies as neighbours, once in a step however many of their pieces meet.
void count_neighbours(const World *world, Contacts *contacts, int32_t index);

/// False if memory cannot grow.
INLINE bool watch_contact(Contacts *contacts, int32_t contact) {
  ContactSlot *slot = &contacts->slots.at[contact];
  if (!slot->watch && PUSH(contacts->watched, contact)) {
    slot->watch = contacts->watched.count;
  }
  return slot->watch;
}

/// Whether the guard against passing through takes one body for a wall to another. Bodies that are
/// alike slip round each other before either could pass through, so a dynamic one must be twice as
/// long.
INLINE bool is_wall_to(const Body *wall, const Body *body) {
  return (wall->type != CAROM_DYNAMIC) |
         (wall->max_extent + wall->min_extent >= 2.0F * (body->max_extent + body->min_extent));
}

/// Notes that the awake ones of a contact's bodies are by a wall, if they are. This asks
/// `is_wall_to` both ways at once.
INLINE void note_walls(SolverBody *bodies, const Body *a, const Body *b) {
  F4 extents = SHUFFLE(*(const F4 *)&a->slot, *(const F4 *)&b->slot, 2, 3, 6, 7);
  F4 own = extents + SHUFFLE(extents, extents, 1, 0, 3, 2);
  uint32_t walled =
      lane_bits(SHUFFLE(own, own, 2, 3, 0, 1) >= own + own) | (a->type != CAROM_DYNAMIC) << 2;
  // Among like bodies few are, and the rest then cost no write.
  if (walled) {
    bodies[a->slot].flags |= SOLVER_BY_WALL * (walled & 1);
    bodies[b->slot].flags |= SOLVER_BY_WALL * (walled >> 2 & 1);
  }
}

INLINE bool has_constraint(const ContactSlot *slot) { return slot->lane || slot->use == USE_ROWS; }

INLINE bool is_anchored_lane(const ContactSlot *slot) { return slot->lane && (slot->lane - 1) & 1; }

typedef struct {
  ContactBatch *batch;
  int32_t lane;
} ContactLane;

INLINE ContactLane lane_in_slot(const Contacts *contacts, const ContactSlot *slot) {
  assert(slot->lane > 0);
  int32_t code = slot->lane - 1;
  return (ContactLane){&contacts->batches[code & 1].at[code >> 3], code >> 1 & 3};
}

INLINE float lane_separation(const Contacts *contacts, const ContactSlot *slot) {
  ContactLane lane = lane_in_slot(contacts, slot);
  F4 separations = least_separations(lane.batch);
  return LANE(separations, lane.lane);
}

INLINE F4 rolling_impulses(const Contacts *contacts, const ContactBatch *batch) {
  return batch->parts & CONTACTS_SURFACE ? contacts->surfaces.at[batch->surface].rolling_impulse
                                         : splat(0.0F);
}

#endif
