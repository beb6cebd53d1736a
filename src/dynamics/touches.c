#include "dynamics/touches.h"

#include "dynamics/contact_lanes.h"
#include "dynamics/motion.h"
#include "state/contacts.h"
#include "state/events.h"
#include "state/links.h"

// A blow that a constraint took, and no impact reported.
static NOINLINE void report_hit(World *world, const StepContext *context, const Contact *contact,
                                int32_t since) {
  Touch touch = contact_touch(world, contact);
  Vec point = touch_center(&touch);
  Vec before[2];
  Vec after[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    Vec around = left_of(sub(point, body->frame.position));
    F4 now = context->velocity.at[body->slot];
    before[side] = add_scaled(linear_part(body->velocity), around, body->velocity[2]);
    after[side] = add_scaled(linear_part(now), around, now[2]);
  }
  Vec relative = sub(before[1], before[0]);
  float normal_velocity = dot(relative, touch.normal);
  float least = speed_for(context, LEAST_HIT_SPEED, contact->size);
  if (normal_velocity < -least) {
    bool bounced = dot(sub(after[1], after[0]), touch.normal) > least;
    CaromContact where = {.point = point,
                          .normal = touch.normal,
                          .depth = maxf(-touch_separation(&touch), 0.0F),
                          .impulse = contact->impulse};
    log_hit(
        world, contact,
        (CaromEvent){0, where, relative, normal_velocity, bounced ? contact->restitution : 0.0F, 0},
        since);
  }
}

static NOINLINE void note_touch(World *world, StepContext *context, int32_t index, float separation,
                                bool has_left, int32_t since) {
  Contact *contact = &world->contacts.at[index];
  bool pressed = contact->impulse > 0.0F;
  bool touched = contact->flags & CONTACT_TOUCHING;
  bool touches =
      (!has_left) &
      (pressed | (separation <= (touched ? LINEAR_SLOP : TOUCH_SEPARATION) * contact->size));
  if (touched && !touches) {
    stop_touching(world, contact);
  } else if (touches && !touched &&
             (!is_heard(world, contact, TOUCH_EVENTS) || !PUSH(context->deferred, index))) {
    start_touching(world, contact, NULL);
  }
  if (is_heard(world, contact, EVENT_BIT(CAROM_EVENT_HIT)) && pressed &&
      !context->slots.at[index].struck) {
    report_hit(world, context, contact, since);
  }
}

static void store_batch(World *world, StepContext *context, const ContactBatch *batch,
                        int32_t since) {
  Quad impulses = transpose(batch->points[0].impulse, batch->points[1].impulse,
                            batch->friction_impulse, rolling_impulses(context, batch));
  F4 totals = finite_or_zero4(batch->total);
  F4 separations = least_separations(batch);
  uint32_t close = lane_bits(separations <= TOUCH_SEPARATION * batch->size) |
                   lane_bits(separations <= LINEAR_SLOP * batch->size) << LANES;
  bool hits_heard = world->listening_anywhere & EVENT_BIT(CAROM_EVENT_HIT);
  Contact *contacts = world->contacts.at;
  for (uint32_t lanes = lane_bits(batch->owner != 0); lanes; lanes &= lanes - 1) {
    int32_t lane = first_lane(lanes);
    int32_t index = ((const int32_t *)&batch->owner)[lane] - 1;
    Contact *contact = &contacts[index];
    contact->forces =
        learned(context, contact->forces, (&impulses.x)[lane] * context->params.inverse_h);
    contact->impulse += lane_of(&totals, lane);
    // Most pairs touch as they did, and have nothing to report.
    bool touched = contact->flags & CONTACT_TOUCHING;
    bool touches = (contact->impulse > 0.0F) | (close >> (lane + LANES * touched) & 1);
    if ((touches != touched) | hits_heard) {
      note_touch(world, context, index, lane_of(&separations, lane), false, since);
    }
  }
}

// The direct solve has no unrest to allow for, and a body that slides off a convex surface parts
// from it so slowly that the slop would report that late.
static bool has_slid_off(const World *world, const StepContext *context, const Contact *contact,
                         const ContactSlot *slot) {
  if (!(contact->flags & MANIFOLD_CORNER) || slot->struck || any_lane(contact->forces != 0.0F) ||
      slot->separation <= MEETING_SEPARATION * contact->size) {
    return false;
  }
  Meeting meeting = meeting_now(world, context, contact);
  return dot(meeting.velocity, meeting.normal) >
         speed_for(context, LEAST_BOUNCE_SPEED, contact->size);
}

NOINLINE void store_contacts(World *world, StepContext *context) {
  int32_t since = world->log.count;
  for (int32_t anchored = 0; anchored < 2; anchored++) {
    const ContactBatches *batches = &context->graph.contacts[anchored];
    for (int32_t i = 0; i < batches->count; i++) {
      store_batch(world, context, &batches->at[i], since);
    }
  }
  for (int32_t i = 0; i < context->direct.bodies.count; i++) {
    EACH_CONTACT(end, world, body_in_slot(world, context->direct.bodies.at[i].slot)) {
      const ContactSlot *slot = &context->slots.at[end_owner(end)];
      Contact *contact = &world->contacts.at[end_owner(end)];
      if (end_side(end) && !(contact->flags & CONTACT_PASSIVE) &&
          (slot->use == USE_ROWS || contact->impulse > 0.0F)) {
        // Being near is what has it released again.
        contact->flags |= CONTACT_NEAR;
        note_touch(world, context, end_owner(end), slot->separation,
                   has_slid_off(world, context, contact, slot), since);
      }
    }
  }
}

void settle_deferred(World *world, const StepContext *context) {
  for (int32_t i = 0; i < context->deferred.count; i++) {
    Contact *contact = &world->contacts.at[context->deferred.at[i]];
    if (contact->flags & CONTACT_PASSIVE) {
      contact_sense(world, contact);
    } else {
      start_touching(world, contact, NULL);
    }
  }
}
