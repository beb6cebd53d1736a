#include "collide/narrow.h"

#include "state/contacts.h"
#include "state/events.h"
#include "state/links.h"
#include "state/overruled.h"

// Loads stay with their places along the face, and leave a point that has lifted.
INLINE void carry_forces(Contact *contact) {
  Vec normal = unrotate(contact->pose.rotation, contact->normal);
  float rise = dot(sub(contact->points[1], contact->points[0]), normal);
  if (!(contact->flags & MANIFOLD_PAIR) ||
      contact->separation + absf(rise) > LINEAR_SLOP * contact->size) {
    F4 forces = contact->forces;
    float sum = forces[0] + forces[1];
    contact->forces =
        (F4){rise < 0.0F ? 0.0F : sum, rise < 0.0F ? sum : 0.0F, forces[2], forces[3]};
  }
}

NOINLINE void update_manifold(const World *world, Contact *contact, Transform a, Transform b) {
  if (contact->flags & CONTACT_CIRCLES) {
    return;
  }
  Vec centers[2] = {world->bodies.at[contact->body[0]].local_center,
                    world->bodies.at[contact->body[1]].local_center};
  Transform b_in_a = relative_transform(a, b);
  Transform origins = {add(to_world(b_in_a, neg(centers[1])), centers[0]), b_in_a.rotation};
  const Hull *hulls[2] = {&world->hulls.at[contact->piece[0]], &world->hulls.at[contact->piece[1]]};
  Manifold manifold = collide(hulls[0], hulls[1], origins);
  bool flip = manifold.flags & MANIFOLD_FLIPPED;
  contact->pose = flip ? relative_transform(b, a) : b_in_a;
  contact->normal = manifold.normal;
  contact->offset = manifold.offset - dot(manifold.normal, centers[flip]);
  contact->radius = hulls[!flip]->radius;
  contact->points[0] = sub(manifold.points[0], centers[!flip]);
  contact->points[1] = sub(manifold.points[1], centers[!flip]);
  contact->separation = manifold.separation;
  contact->flags = (contact->flags & ~(uint32_t)CONTACT_MANIFOLD) | manifold.flags;
  if (contact->flags & CONTACT_TOUCHING) {
    carry_forces(contact);
  }
}

// It depends on the contact's places in its bodies' lists, so that a clump about one centre spreads
// all ways.
Vec concentric_normal(const World *world, const Contact *contact) {
  uint32_t bits = 0;
  for (int32_t side = 0; side < 2; side++) {
    for (End end = contact->links[side].next; end != NO_END; end = contact_link(world, end)->next) {
      bits += side ? 0x9E3779B1U : 0x85EBCA6BU;
    }
  }
  return unit(
      vec((float)(int16_t)(bits >> 16), (float)(int16_t)((bits * 0xC2B2AE35U) >> 16) + 0.5F));
}

Touch cached_touch(const World *world, const Contact *contact, Transform a, Transform b) {
  Manifold manifold = {contact->normal,
                       contact->offset,
                       {contact->points[0], contact->points[1]},
                       contact->separation,
                       contact->flags & CONTACT_MANIFOLD};
  if (contact->flags & CONTACT_CIRCLES) {
    Vec normal;
    contact_clearance(contact, a, b, &normal);
    manifold.normal = is_zero(normal) ? concentric_normal(world, contact) : normal;
    a.rotation = vec(1.0F, 0.0F);
  }
  return place_manifold(&manifold, a, b, contact->radius);
}

float contact_clearance(const Contact *contact, Transform a, Transform b, Vec *normal) {
  if (contact->flags & CONTACT_CIRCLES) {
    Vec apart = sub(b.position, a.position);
    float distance = length(apart);
    *normal = scale(apart, inverse_or_zero(distance));
    return distance - contact->offset - contact->radius;
  }
  bool flip = contact->flags & MANIFOLD_FLIPPED;
  *normal = flip ? neg(rotate(b.rotation, contact->normal)) : rotate(a.rotation, contact->normal);
  Transform pose = flip ? relative_transform(b, a) : relative_transform(a, b);
  float turned =
      rough_length(sub(pose.rotation, contact->pose.rotation)) * contact->max_extent[!flip];
  return contact->pose.position.x < NO_MANIFOLD
             ? contact->separation +
                   dot(contact->normal, sub(pose.position, contact->pose.position)) - turned
             : -HUGE_FLOAT;
}

void contact_sense(World *world, Contact *contact) {
  Touch touch = contact_touch(world, contact);
  // Leaving takes a little more than entering, so that a body at the edge does not flicker.
  float edge = (contact->flags & CONTACT_TOUCHING ? TOUCH_SEPARATION : 0.0F) +
               (contact->flags & CONTACT_SENSOR ? 0.0F : LINEAR_SLOP);
  if (touch_separation(&touch) < edge * contact->size && !is_off(contact)) {
    start_touching(world, contact, NULL);
  } else {
    stop_touching(world, contact);
  }
}
