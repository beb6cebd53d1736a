#include "soft/hook.h"

#include "soft/contacts.h"
#include "state/events.h"

void ask_about_pair(const SoftScratch *scratch, NearPair *pair) {
  pair->asked = true;
  if (pair->movers[0] == pair->movers[1] ||
      !is_pair_heard(scratch->world, &pair->row, EVENT_BIT(CAROM_EVENT_BEFORE_CONTACT))) {
    return;
  }
  const PointContact *first = &scratch->contacts.at[pair->row.first_contact];
  const PointContact *nearest = first;
  for (int32_t i = 1; i < pair->row.contact_count; i++) {
    nearest = first[i].gap < nearest->gap ? &first[i] : nearest;
  }
  const Mover *point = mover_of(scratch, pair, nearest->flipped);
  const Mover *surface = mover_of(scratch, pair, !nearest->flipped);
  // As in events, the shape in the older slot comes first.
  const CaromHandle shapes[] = {pair->row.contact.a, pair->row.contact.b};
  int32_t swapped = (shapes[1] & SLOT_MASK) < (shapes[0] & SLOT_MASK);
  CaromPendingContact pending = {
      .contact = {.a = shapes[swapped],
                  .b = shapes[!swapped],
                  .point = add(point->origin, add(point->center, nearest->arms[0])),
                  .normal = scale(nearest->normal, nearest->flipped == swapped ? -1.0F : 1.0F),
                  .depth = maxf(-nearest->gap, 0.0F)},
      .normal_velocity = dot(contact_velocity(point, surface, nearest), nearest->normal),
      .enabled = true,
      .friction = pair->friction,
      .surface_speed = pair->surface_speed};
  scratch->world->hook(&pending);
  if (pending.friction != pair->friction && within(pending.friction, 0.0F, CAROM_MAX_FACTOR)) {
    pair->friction = pair->static_friction = pending.friction;
  }
  if (bounded(pending.surface_speed, 2.0F * CAROM_MAX_SPEED)) {
    pair->surface_speed = pending.surface_speed;
  }
  if (!pending.enabled) {
    pair->passing = true;
    pair->row.contact_count = 0;
  }
}
