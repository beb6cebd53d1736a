#include "direct/riding.h"

#include "collide/narrow.h"
#include "geometry/curve.h"
#include "state/links.h"

// A rider follows its own piece's circle for up to half a radian, of which this is the cosine.
#define RIDDEN_TURN 0.87F
// It may turn by this much in a sub-step, which is safely within MOST_CURVATURE_WORK.
#define MOST_RIDING_TURN 0.4F

// Whether the next arc starts or ends on the circle of the one that is ridden, and not far round.
static bool continues(const Hull *ridden, const Hull *next, float size) {
  return absf(dot(hull_normal(ridden, 0), hull_normal(next, 0))) > RIDDEN_TURN &&
         minf(absf(curve_height(ridden, hull_corner(next, 0))),
              absf(curve_height(ridden, hull_corner(next, 1)))) < FLUSH_HEIGHT * size;
}

bool is_too_fast_to_ride(const StepContext *context, const Hull *arc, float speed) {
  return absf(curve_curvature(arc)) * speed * context->h > MOST_RIDING_TURN;
}

static bool can_follow(const World *world, const StepContext *context, const Contact *contact,
                       const Hull *ridden) {
  F4 relative = context->velocity.at[world->bodies.at[contact->body[1]].slot] -
                context->velocity.at[world->bodies.at[contact->body[0]].slot];
  return !is_too_fast_to_ride(context, ridden, length(linear_part(relative)));
}

void cover_ridden_curves(const World *world, Contacts *contacts, const Body *body) {
  StepContext *context = contacts->context;
  EACH_CONTACT(end, world, body) {
    const Contact *own = &world->contacts.at[end_owner(end)];
    if (!end_side(end) || (own->flags & (MANIFOLD_CURVED | CONTACT_PASSIVE)) != MANIFOLD_CURVED) {
      continue;
    }
    ContactSlot *slot = &contacts->slots.at[end_owner(end)];
    bool side = own->flags & MANIFOLD_FLIPPED;
    if (slot->use != USE_ROWS || slot->separation > TOUCH_SEPARATION * own->size) {
      continue;
    }
    if (!can_follow(world, context, own, &world->hulls.at[own->piece[side]])) {
      slot->use = USE_NONE;
      continue;
    }
    // No impact follows it from here, so its path must be swept.
    context->bodies.at[body->slot].flags |= SOLVER_PUSHED;
    EACH_CONTACT(next, world, body) {
      Contact *other = &world->contacts.at[end_owner(next)];
      if ((other->flags & MANIFOLD_BURIED) && other->piece[!side] == own->piece[!side] &&
          other->body[side] == own->body[side] &&
          continues(&world->hulls.at[own->piece[side]], &world->hulls.at[other->piece[side]],
                    own->size)) {
        contacts->slots.at[end_owner(next)].use = USE_COVERED;
        other->forces = splat(0.0F);
      }
    }
  }
}

void curve_separations(const World *world, const Contact *contact, const Transform frames[2],
                       float separations[2]) {
  bool side = contact->flags & MANIFOLD_FLIPPED;
  const Hull *hull = &world->hulls.at[contact->piece[side]];
  Transform pose = relative_transform(
      hull_frame(&world->bodies.at[contact->body[side]], frames[side]), frames[!side]);
  float sign = dot(contact->normal, hull_normal(hull, 0)) > 0.0F ? -1.0F : 1.0F;
  for (int32_t i = 0; i < 2; i++) {
    separations[i] =
        sign * curve_height(hull, to_world(pose, contact->points[i])) - contact->radius;
  }
}
