// Gives a near contact a lane in the sweeps, a watch for its impact, or both.
#ifndef CAROM_DYNAMICS_CONTACT_LANES_H
#define CAROM_DYNAMICS_CONTACT_LANES_H

#include "collide/wide.h"
#include "dynamics/context.h"

/// How four pairs are expected to move in this step.
typedef struct {
  Vec4 shift; // of b relative to a
  F4 swing;   // how far turning can move their surfaces
  F4 bend;    // how far forces can
  F4 closing; // how far all three can close the separation
  I4 near;    // the pieces may meet
} Approach;

INLINE Approach expected_approach(const Quad sweeps[2], const WideCollision *seen) {
  Approach way;
  way.shift = (Vec4){sweeps[1].x - sweeps[0].x, sweeps[1].y - sweeps[0].y};
  way.swing = sweeps[0].z * seen->max_extent[0] + sweeps[1].z * seen->max_extent[1];
  way.bend = sweeps[0].w + sweeps[1].w;
  way.closing = way.swing + way.bend - dot4(way.shift, seen->normal);
  way.near = ~(seen->clearance > max4(way.closing, splat(0.0F)) + SPECULATIVE_MARGIN * seen->size);
  return way;
}

INLINE void update_manifolds(const World *world, Contact *const contacts[LANES], uint32_t lanes) {
  for (; lanes; lanes &= lanes - 1) {
    Contact *contact = contacts[first_lane(lanes)];
    update_manifold(world, contact, world->bodies.at[contact->body[0]].frame,
                    world->bodies.at[contact->body[1]].frame);
  }
}

typedef struct {
  ContactBatch *batch;
  int32_t lane;
} ContactLane;

#define LANE(field, lane) (((float *)&(field))[lane])

INLINE ContactLane lane_in_slot(const StepContext *context, const ContactSlot *slot) {
  assert(slot->lane > 0);
  int32_t code = slot->lane - 1;
  return (ContactLane){&context->graph.contacts[code & 1].at[code >> 3], code >> 1 & 3};
}

INLINE F4 rolling_impulses(const StepContext *context, const ContactBatch *batch) {
  return batch->parts & CONTACTS_SURFACE
             ? context->graph.surfaces.at[batch->surface].rolling_impulse
             : splat(0.0F);
}

INLINE float surface_speed_of(const World *world, const Contact *contact) {
  if (contact->flags & CONTACT_ASKED) {
    return world->surface_speeds.at[contact - world->contacts.at];
  }
  return piece_surface(world, contact->piece[0])->surface_speed +
         piece_surface(world, contact->piece[1])->surface_speed;
}

/// The arm of the torque that resists rolling. `radii` are the bodies' arms along the normal.
float rolling_arm(const World *world, const Contact *contact, const float radii[2]);

/// For a contact that gets no constraint, and is that far apart.
void release_contact(World *world, Contact *contact, float separation);
/// For one that cannot meet in this step.
void release_far_contact(World *world, Contact *contact);

void build_contact_batch(World *world, StepContext *context, const GraphItem *items, int32_t count);
/// Gives a lane to a pair that has just met without a bounce. `centers` are in the touch's frame.
void add_late_lane(World *world, StepContext *context, int32_t index, const Touch *touch,
                   const Vec centers[2]);
/// Before the sub-steps, takes a contact's lane away.
void drop_lane(StepContext *context, int32_t index);

float lane_separation(const StepContext *context, const ContactSlot *slot);

#endif
