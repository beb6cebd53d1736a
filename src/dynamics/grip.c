#include "dynamics/grip.h"

#include "dynamics/contact_lanes.h"
#include "dynamics/motion.h"

// As the slip of a sub-step ago: this step has not measured it yet.
#define UNMEASURED HUGE_FLOAT
#define CAUGHT (CONTACT_HOLDING | CONTACT_CATCHING)

static float static_friction_of(const World *world, int32_t piece) {
  float own = piece_surface(world, piece)->static_friction;
  return own < 0.0F ? piece_surface(world, piece)->friction : own;
}

// The velocity of b's surface over a's, along the normal and across it, as its solver sees it.
static Vec surface_velocity(const World *world, const StepContext *context, int32_t index) {
  const Contact *contact = &world->contacts.at[index];
  const ContactSlot *slot = &context->slots.at[index];
  if (slot->lane) {
    ContactLane lane = lane_in_slot(context, slot);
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
static uint32_t grip_of(const World *world, const StepContext *context, int32_t index,
                        float friction) {
  const Contact *contact = &world->contacts.at[index];
  Vec velocity = surface_velocity(world, context, index);
  float slip = velocity.y + surface_speed_of(world, contact);
  float before = context->slips.at[index];
  context->slips.at[index] = slip;
  float least = speed_for(context, LEAST_SLIP, contact->size);
  if (context->slots.at[index].lane) {
    F4 kick = context->drives.at[world->bodies.at[contact->body[1]].slot].kick;
    least = maxf(least, SWEPT_SLIP * length(linear_part(kick)));
  }
  // An impact within the cone of friction sticks.
  if (absf(slip) <= least - friction * minf(velocity.x, 0.0F)) {
    return CONTACT_HOLDING;
  }
  if (!(contact->flags & CONTACT_HOLDING)) {
    return before != UNMEASURED && slip * before < 0.0F ? CAUGHT : 0U;
  }
  float most = friction * (contact->forces[0] + contact->forces[1]);
  bool shrinks =
      before == UNMEASURED ? contact->flags & CONTACT_CATCHING : absf(slip) < absf(before);
  float response = world->bodies.at[contact->body[0]].inverse_mass +
                   world->bodies.at[contact->body[1]].inverse_mass;
  return shrinks && absf(slip) <= CATCH_SUBSTEPS * context->params.h * most * response ? CAUGHT
                                                                                       : 0U;
}

void choose_friction(World *world, StepContext *context) {
  if (!RESERVE(context->slips, context->slots.count)) {
    world->out_of_memory = true;
    return;
  }
  for (int32_t index = 0; index < context->slots.count; index++) {
    if (index == context->slips.count) {
      APPEND(context->slips, UNMEASURED);
    }
    Contact *contact = &world->contacts.at[index];
    const ContactSlot *slot = &context->slots.at[index];
    if ((contact->flags & (CONTACT_GRIPS | CONTACT_PASSIVE)) != CONTACT_GRIPS ||
        !(slot->lane || slot->candidate || slot->use)) {
      continue;
    }
    const int32_t *pieces = contact->piece;
    float kinetic = mixed_friction(world, contact);
    float firm =
        maxf(rootf(static_friction_of(world, pieces[0]) * static_friction_of(world, pieces[1])),
             kinetic);
    uint32_t grip = grip_of(world, context, index, firm);
    contact->flags = (contact->flags & ~(uint32_t)CAUGHT) | grip;
    contact->friction = grip ? firm : kinetic;
    if (slot->lane) {
      ContactLane lane = lane_in_slot(context, slot);
      LANE(lane.batch->friction, lane.lane) = contact->friction;
    }
  }
}
