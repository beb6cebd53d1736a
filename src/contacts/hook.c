#include "contacts/hook.h"

#include "contacts/surfaces.h"
#include "motion/present.h"
#include "state/contacts.h"
#include "state/links.h"
#include "state/overruled.h"

static void take_ruling(World *world, Contact *contact, const CaromPendingContact *pending) {
  contact->flags = (contact->flags & ~(uint32_t)CONTACT_DISABLED) | CONTACT_ASKED;
  world->overruled = true;
  if (pending->friction != mixed_friction(world, contact) &&
      within(pending->friction, 0.0F, CAROM_MAX_FACTOR)) {
    contact->friction = pending->friction;
    contact->flags &= ~(uint32_t)CONTACT_GRIPS;
  }
  if (within(pending->restitution, 0.0F, 1.0F)) {
    contact->restitution = pending->restitution;
  }
  bool moves = within(absf(pending->surface_speed), __FLT_MIN__, 2.0F * CAROM_MAX_SPEED);
  contact->flags |= moves ? CONTACT_SURFACE : 0U;
  world->surface_speeds.at[contact - world->contacts.at] = moves ? pending->surface_speed : 0.0F;
  if (!pending->enabled) {
    stop_touching(world, contact);
    switch_off(world, contact);
    contact->impulse = 0.0F;
  }
}

bool ask_hook(World *world, const StepContext *context, Contact *contact) {
  if (is_shattered(world, contact->piece[0]) || is_shattered(world, contact->piece[1])) {
    switch_off(world, contact);
  }
  if ((contact->flags & CONTACT_ASKED) || !world->hook || !is_heard(world, contact, HOOK_EVENT)) {
    return !is_off(contact);
  }
  if (!RESERVE(world->surface_speeds, world->contacts.count)) {
    world->out_of_memory = true;
    return true;
  }
  Meeting meeting = meeting_now(world, context, contact);
  CaromEvent named = {.contact = {.point = meeting.point,
                                  .normal = meeting.normal,
                                  .depth = maxf(-meeting.separation, 0.0F)}};
  name_shapes(world, contact, &named);
  CaromPendingContact pending = {named.contact,
                                 dot(meeting.velocity, meeting.normal),
                                 true,
                                 mixed_friction(world, contact),
                                 contact->restitution,
                                 surface_speed_of(world, contact)};
  world->hook(&pending);
  take_ruling(world, contact, &pending);
  return pending.enabled;
}

NOINLINE void ask_about_characters(World *world, const StepContext *context) {
  for (int32_t i = 0; i < world->characters.count; i++) {
    const Character *row = &world->characters.at[i];
    const Body *body = &world->bodies.at[row->body];
    for (End end = row->piece ? body->contacts : NO_END; end != NO_END;
         end = contact_link(world, end)->next) {
      Contact *contact = &world->contacts.at[end_owner(end)];
      if ((contact->flags & (CONTACT_SENSOR | CONTACT_ASKED)) ||
          !is_heard(world, contact, HOOK_EVENT)) {
        continue;
      }
      Meeting meeting = meeting_now(world, context, contact);
      // What blocked it has slowed its stand-in, and may be switched off now.
      float speed = length(meeting.velocity) + length(row->velocity);
      float reach = speed * context->dt + context->bodies.at[body->slot].sweep[3] +
                    row->form.step_height + SPECULATIVE_MARGIN * contact->size;
      if (meeting.separation <= reach) {
        ask_hook(world, context, contact);
      }
    }
  }
}
