#include "contacts/touches.h"

#include "motion/present.h"
#include "state/contacts.h"
#include "state/events.h"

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
  float least = least_speed(context, LEAST_HIT_SPEED, contact->size);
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

NOINLINE void note_touch(World *world, Contacts *contacts, int32_t index, float separation,
                         bool has_left, int32_t since) {
  StepContext *context = contacts->context;
  Contact *contact = &world->contacts.at[index];
  bool pressed = contact->impulse > 0.0F;
  bool touched = contact->flags & CONTACT_TOUCHING;
  bool touches =
      (!has_left) &
      (pressed | (separation <= (touched ? LINEAR_SLOP : TOUCH_SEPARATION) * contact->size));
  if (touched && !touches) {
    stop_touching(world, contact);
  } else if (touches && !touched &&
             (!is_heard(world, contact, TOUCH_EVENTS) || !PUSH(contacts->deferred, index))) {
    start_touching(world, contact, NULL);
  }
  if (is_heard(world, contact, EVENT_BIT(CAROM_EVENT_HIT)) && pressed &&
      !contacts->slots.at[index].struck) {
    report_hit(world, context, contact, since);
  }
}

// Lanes with no owner are written to `spare`.
INLINE void store_batch(World *world, Contacts *contacts, const ContactBatch *batch, Contact *spare,
                        int32_t since) {
  const StepContext *context = contacts->context;
  Contact *rows[LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    int32_t owner = INT_LANE(batch->owner, lane);
    rows[lane] = owner ? &world->contacts.at[owner - 1] : spare;
  }
  Quad kept = COLUMNS(rows, friction);
  F4 impulses = kept.z + finite_or_zero4(batch->total);
  Quad found = transpose(batch->points[0].impulse, batch->points[1].impulse,
                         batch->friction_impulse, rolling_impulses(contacts, batch));
  F4 forces[LANES] = {found.x * context->inverse_h, found.y * context->inverse_h,
                      found.z * context->inverse_h, found.w * context->inverse_h};
  if (context->trust < 1.0F) {
#pragma GCC unroll 4
    for (int32_t lane = 0; lane < LANES; lane++) {
      forces[lane] = learned(context, rows[lane]->forces, forces[lane]);
    }
  }
#pragma GCC unroll 4
  for (int32_t lane = 0; lane < LANES; lane++) {
    rows[lane]->forces = finite_or_zero4(forces[lane]);
    rows[lane]->impulse = impulses[lane];
  }
  // Most pairs touch as they did, and have nothing to report.
  F4 separations = least_separations(batch);
  I4 touched = has_flag((I4)kept.w, CONTACT_TOUCHING);
  I4 pressed = impulses > 0.0F;
  I4 news = touched ^
            (pressed | (separations <=
                        pick(touched, splat(LINEAR_SLOP), splat(TOUCH_SEPARATION)) * batch->size));
  bool hits_heard = world->listening_anywhere & EVENT_BIT(CAROM_EVENT_HIT);
  for (uint32_t lanes = (lane_bits(news) | (hits_heard ? lane_bits(pressed) : 0U)) &
                        ~lane_bits(batch->owner == 0);
       lanes; lanes &= lanes - 1) {
    int32_t lane = first_lane(lanes);
    note_touch(world, contacts, INT_LANE(batch->owner, lane) - 1, lane_of(&separations, lane),
               false, since);
  }
}

NOINLINE void store_contacts(World *world, Contacts *contacts) {
  int32_t since = world->log.count;
  Contact spare;
  clear_row(&spare, sizeof spare);
  for (int32_t anchored = 0; anchored < 2; anchored++) {
    const ContactBatches *batches = &contacts->batches[anchored];
    for (int32_t i = 0; i < batches->count; i++) {
      store_batch(world, contacts, &batches->at[i], &spare, since);
    }
  }
}

NOINLINE void settle_deferred(World *world, const Contacts *contacts) {
  for (int32_t i = 0; i < contacts->deferred.count; i++) {
    Contact *contact = &world->contacts.at[contacts->deferred.at[i]];
    if (contact->flags & CONTACT_PASSIVE) {
      contact_sense(world, contact);
    } else {
      start_touching(world, contact, NULL);
    }
  }
}
