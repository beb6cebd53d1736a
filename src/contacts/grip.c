#include "contacts/grip.h"

#include "contacts/surfaces.h"
#include "motion/present.h"

// A slower slip, in sizes for each usual step, is only rounding.
#define LEAST_SLIP 1e-4F
// While the lanes take up a load, it creeps at up to this share of the speed that the forces give
// in a sub-step.
#define LANE_CREEP 0.55F
// The direct solve leaves only this share of that speed, or of a force. So there a pair whose
// friction is spent lets go at once, however slowly it gains speed.
#define SOLVED_SHARE 1e-4F
// A pair that turns back is caught within a sub-step, at no more speed than friction would take
// from it in this many.
#define CATCH_SUBSTEPS 2.0F

// As the slip of a sub-step ago: this step has not measured it yet.
#define UNMEASURED HUGE_FLOAT
#define CAUGHT (CONTACT_HOLDING | CONTACT_CATCHING)

static float static_friction_of(const World *world, int32_t piece) {
  float own = piece_surface(world, piece)->static_friction;
  return own < 0.0F ? piece_surface(world, piece)->friction : own;
}

// The velocity of b's surface over a's, along the normal and across it, as its solver sees it.
static Vec surface_velocity(const World *world, const Contacts *contacts, int32_t index) {
  const StepContext *context = contacts->context;
  const Contact *contact = &world->contacts.at[index];
  const ContactSlot *slot = &contacts->slots.at[index];
  if (slot->lane) {
    ContactLane lane = lane_in_slot(contacts, slot);
    const F4 *lever = lane.batch->tangent_lever;
    F4 a = context->velocity.at[world->bodies.at[contact->body[0]].slot];
    F4 b = context->velocity.at[world->bodies.at[contact->body[1]].slot];
    Vec velocity = unrotate(lane_vec(&lane.batch->normal, lane.lane), linear_part(b - a));
    velocity.y += LANE(lever[1], lane.lane) * b[2] - LANE(lever[0], lane.lane) * a[2];
    return velocity;
  }
  Meeting meeting = meeting_now(world, context, contact);
  return unrotate(meeting.normal, meeting.velocity);
}

// Returns its flags. A pair that turns back is caught a little late, so it still holds while its
// slip is shrinking.
static uint32_t grip_of(const World *world, const Contacts *contacts, int32_t index,
                        float friction) {
  const StepContext *context = contacts->context;
  const Contact *contact = &world->contacts.at[index];
  Vec velocity = surface_velocity(world, contacts, index);
  float slip = velocity.y + surface_speed_of(world, contact);
  float before = contacts->slips.at[index];
  contacts->slips.at[index] = slip;
  float least = least_speed(context, LEAST_SLIP, contact->size);
  uint32_t holding = CONTACT_HOLDING;
  int32_t slot = world->bodies.at[contact->body[1]].slot;
  float kick = length(linear_part(context->drives.at[slot].kick));
  // What a lane has let creep may take the direct solve some steps to catch.
  if (contacts->slots.at[index].lane ||
      (context->bodies.at[slot].flags & (SOLVER_HELD | SOLVER_WAS_DIRECT)) == SOLVER_HELD) {
    least = maxf(least, LANE_CREEP * kick);
    holding = CAUGHT;
  } else if (!context->probe && contact_load(contact) > 0.0F &&
             absf(contact->forces[2]) >= (1.0F - SOLVED_SHARE) * friction * contact_load(contact)) {
    least = minf(least, SOLVED_SHARE * kick);
  }
  // An impact within the cone of friction sticks.
  if (absf(slip) <= least - friction * minf(velocity.x, 0.0F)) {
    return holding;
  }
  if (!(contact->flags & CONTACT_HOLDING)) {
    return before != UNMEASURED && slip * before < 0.0F ? CAUGHT : 0U;
  }
  float most = friction * contact_load(contact);
  bool shrinks =
      before == UNMEASURED ? contact->flags & CONTACT_CATCHING : absf(slip) < absf(before);
  float response = world->bodies.at[contact->body[0]].inverse_mass +
                   world->bodies.at[contact->body[1]].inverse_mass;
  return shrinks && absf(slip) <= CATCH_SUBSTEPS * context->h * most * response ? CAUGHT : 0U;
}

NOINLINE void choose_friction(World *world, Contacts *contacts) {
  if (!RESERVE(contacts->slips, contacts->slots.count)) {
    world->out_of_memory = true;
    return;
  }
  for (int32_t index = 0; index < contacts->slots.count; index++) {
    if (index == contacts->slips.count) {
      APPEND(contacts->slips, UNMEASURED);
    }
    Contact *contact = &world->contacts.at[index];
    const ContactSlot *slot = &contacts->slots.at[index];
    if ((contact->flags & (CONTACT_GRIPS | CONTACT_PASSIVE)) != CONTACT_GRIPS ||
        !(slot->lane || slot->watch || slot->use)) {
      continue;
    }
    const int32_t *pieces = contact->piece;
    float kinetic = mixed_friction(world, contact);
    float firm =
        maxf(rootf(static_friction_of(world, pieces[0]) * static_friction_of(world, pieces[1])),
             kinetic);
    uint32_t grip = grip_of(world, contacts, index, firm);
    contact->flags = (contact->flags & ~(uint32_t)CAUGHT) | grip;
    contact->friction = grip ? firm : kinetic;
    if (slot->lane) {
      ContactLane lane = lane_in_slot(contacts, slot);
      LANE(lane.batch->friction, lane.lane) = contact->friction;
    }
  }
}
