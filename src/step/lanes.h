// A contact's way into a lane of the solver, and back.
#ifndef CAROM_STEP_LANES_H
#define CAROM_STEP_LANES_H

#include "geometry/manifold.h"
#include "state/contacts.h"
#include "step/batches.h"

/// A contact in the solver's terms.
typedef struct {
  Vec normal;
  float lever[2][2]; // r x n: [point][side]
  float gap[2];      // the second is FAR_GAP if there is one point
  float tangent_lever[2];
} Site;

INLINE ContactBatch *contact_batch(const Stage *stage, int32_t index) {
  return (ContactBatch *)stage->contacts.rows.at + index;
}

INLINE Seat role_seat(const Stage *stage, const Role *role) {
  int32_t batch = (role->lane - 1) / LANES;
  return (Seat){&contact_batch(stage, batch)->head, batch, (role->lane - 1) % LANES};
}

INLINE float surface_speed_of(const World *world, const Contact *contact) {
  return piece_surface(world, contact->piece[0])->surface_speed +
         piece_surface(world, contact->piece[1])->surface_speed;
}

void seat_surface(const World *world, Seat seat, const Contact *contact);

// A pair that has yet to meet is not slowed ahead of time, so that its blow falls in one step.
#define STRANGERS_WARINESS 64.0F

INLINE void seat_contact(const World *world, Stage *stage, Seat seat, int32_t index,
                         const Site *site) {
  const Contact *contact = &world->contacts.at[index];
  ContactBatch *batch = (ContactBatch *)seat.head;
  seat_bodies(seat, index, &world->bodies.at[contact->body[0]],
              &world->bodies.at[contact->body[1]]);
  stage->roles.at[index].lane = 1 + LANES * seat.batch + seat.lane;
  LANE(batch->normal.x, seat) = site->normal.x;
  LANE(batch->normal.y, seat) = site->normal.y;
  for (int32_t i = 0; i < 2; i++) {
    LANE(batch->points[i].lever[0], seat) = site->lever[i][0];
    LANE(batch->points[i].lever[1], seat) = site->lever[i][1];
    LANE(batch->points[i].first_gap, seat) = site->gap[i];
    LANE(batch->points[i].impulse, seat) = contact->forces[i];
    LANE(batch->tangent_lever[i], seat) = site->tangent_lever[i];
  }
  LANE(batch->friction, seat) = contact->friction;
  LANE(batch->friction_impulse, seat) = contact->forces[2];
  LANE(batch->wariness, seat) = contact->flags & CONTACT_TOUCHING ? 1.0F : STRANGERS_WARINESS;
  LANE(batch->head.load, seat) = contact->forces[0] + contact->forces[1];
  batch->head.parts |= site->gap[1] < FAR_GAP ? CONTACTS_PAIRED : 0U;
  if (contact->flags & CONTACT_SURFACE) {
    seat_surface(world, seat, contact);
  }
}

/// Gives a lane to a pair that has just met without a bounce. `arms` are [point][side].
void seat_late(World *world, Stage *stage, int32_t index, const Touch *touch, Vec arms[2][2]);
/// Takes a contact out of the solver for the rest of the step.
void unseat(World *world, Stage *stage, int32_t index);
/// The fastest that any point of a contact's lane closes now.
float lane_closing_speed(const Stage *stage, const Role *role);

/// Keeps the lanes' forces for the next step, and notes what touches.
void store_contacts(World *world, Stage *stage);

#endif
