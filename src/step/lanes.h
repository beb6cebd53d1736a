// A contact's way into a lane of the solver, and back.
#ifndef CAROM_STEP_LANES_H
#define CAROM_STEP_LANES_H

#include "geometry/manifold.h"
#include "state/contacts.h"
#include "step/batches.h"
#include "step/survey.h"

INLINE ContactBatch *contact_batch(const Stage *stage, int32_t index) {
  return (ContactBatch *)stage->contacts.rows.at + index;
}

INLINE Seat role_seat(const Stage *stage, const Role *role) {
  int32_t batch = (role->lane - 1) >> 2;
  return (Seat){&contact_batch(stage, batch)->head, batch, (role->lane - 1) & 3};
}

INLINE float surface_speed_of(const World *world, const Contact *contact) {
  return piece_surface(world, contact->piece[0])->surface_speed +
         piece_surface(world, contact->piece[1])->surface_speed;
}

void seat_surface(const World *world, Seat seat, const Contact *contact);

// A pair that has yet to meet is not slowed ahead of time, so that its blow falls in one step.
#define STRANGERS_WARINESS 64.0F

/// Drafts what four contacts' lanes take from their rows and their bodies' masses.
INLINE void draft_lanes(const Quartet *four, ContactBatch *draft, I4 flags, F4 friction) {
  for (int32_t side = 0; side < 2; side++) {
    Quad response = COLUMNS(four->body[side], inverse_mass);
    draft->head.inverse_mass[side] = response.x;
    draft->head.inverse_inertia[side] = response.y;
  }
  Quad forces = COLUMNS(four->contact, forces);
  draft->points[0].impulse = forces.x;
  draft->points[1].impulse = forces.y;
  draft->friction_impulse = forces.z;
  draft->head.load = forces.x + forces.y;
  draft->friction = friction;
  draft->wariness = pick((flags & CONTACT_TOUCHING) != 0, splat(1.0F), splat(STRANGERS_WARINESS));
}

/// Copies one lane of a draft to its seat.
INLINE void seat_draft(const World *world, Stage *stage, Seat seat, const Quartet *four,
                       const ContactBatch *draft, int32_t lane) {
  // Shifting both batches by their lanes makes every field a constant offset.
  char *to = (char *)seat.head + sizeof(float) * (size_t)seat.lane;
  const char *from = (const char *)draft + sizeof(float) * (size_t)lane;
#define WORD(batch, field) (*(uint32_t *)((batch) + offsetof(ContactBatch, field)))
#define COPY(field) (WORD(to, field) = WORD(from, field))
  for (int32_t i = 0; i < 2; i++) {
    WORD(to, head.offset[i]) = (uint32_t)four->body[i][lane]->slot * sizeof(F4);
    COPY(head.inverse_mass[i]);
    COPY(head.inverse_inertia[i]);
    COPY(points[i].lever[0]);
    COPY(points[i].lever[1]);
    COPY(points[i].first_separation);
    COPY(points[i].impulse);
    COPY(tangent_lever[i]);
  }
  WORD(to, head.owner) = (uint32_t)four->index[lane] + 1;
  COPY(head.load);
  COPY(normal.x);
  COPY(normal.y);
  COPY(friction);
  COPY(friction_impulse);
  COPY(wariness);
#undef COPY
#undef WORD
  stage->roles.at[four->index[lane]].lane = 1 + LANES * seat.batch + seat.lane;
  if (four->contact[lane]->flags & CONTACT_SURFACE) {
    seat_surface(world, seat, four->contact[lane]);
  }
}

/// Gives a lane to a pair that has just met without a bounce. `arms` are [point][side].
void seat_late(World *world, Stage *stage, int32_t index, const Touch *touch, Vec arms[2][2]);
/// Takes a contact out of the solver for the rest of the step.
void unseat(World *world, Stage *stage, int32_t index);
float lane_separation(const Stage *stage, const Role *role);
/// The fastest that any point of a contact's lane closes now.
float lane_closing_speed(const Stage *stage, const Role *role);

/// Keeps the lanes' forces for the next step, and notes what touches.
void store_contacts(World *world, Stage *stage);

#endif
