#include "state/sleep.h"

#include "state/contacts.h"
#include "state/events.h"
#include "state/links.h"
#include "state/proxies.h"

void awake_add(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  assert(body->slot == 0 && body->type != CAROM_STATIC);
  body->slot = world->awake.count;
  body->next_asleep = 0;
  body->still_time = 0.0F;
  APPEND(world->awake, index);
}

void awake_remove(World *world, Body *body) {
  assert(body->slot > 0 && body->slot < world->awake.count);
  int32_t last = world->awake.at[--world->awake.count];
  world->awake.at[body->slot] = last;
  world->bodies.at[last].slot = body->slot;
  body->slot = 0;
}

void wake(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  body->still_time = 0.0F;
  while (body->next_asleep) {
    int32_t next = body->next_asleep;
    awake_add(world, index);
    activate_contacts_of(world, body);
    proxies_fit(world, body);
    log_body_event(world, CAROM_EVENT_WAKE, index);
    index = next;
    body = &world->bodies.at[index];
  }
}

static bool contact_is_near(const World *world, const Contact *contact) {
  Touch touch = contact_touch(world, contact);
  return touch_separation(&touch) < SPECULATIVE_MARGIN * contact->size;
}

void wake_around(World *world, int32_t index) {
  const Body *body = &world->bodies.at[index];
  wake(world, index);
  // Once these are active, waking others cannot move them.
  activate_contacts_of(world, body);
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    int32_t other = contact->body[!end_side(end)];
    if (!(contact->flags & CONTACT_SENSOR) && world->bodies.at[other].type != CAROM_STATIC &&
        ((contact->flags & CONTACT_TOUCHING) || contact_is_near(world, contact))) {
      wake(world, other);
    }
  }
  EACH_JOINT(end, world, body) {
    wake(world, world->joints.at[end_owner(end)].body[!end_side(end)]);
  }
}

void fall_asleep(World *world, int32_t index, int32_t fellow) {
  Body *body = &world->bodies.at[index];
  awake_remove(world, body);
  body->next_asleep = index;
  body->next_asleep = world->bodies.at[fellow].next_asleep;
  world->bodies.at[fellow].next_asleep = index;
  body->velocity = body->force = splat(0.0F);
  body->flags &= ~(uint32_t)(BODY_STEERED | BODY_FORCED);
  world->poses.at[index].before = world->poses.at[index].now;
  proxies_fit(world, body);
  log_body_event(world, CAROM_EVENT_SLEEP, index);
}

static void join_sleepers(World *world, int32_t index, int32_t fellow) {
  const Body *body = &world->bodies.at[index];
  if (body->slot && body->type == CAROM_DYNAMIC) {
    fall_asleep(world, index, fellow);
  }
}

void put_island_to_sleep(World *world, int32_t first) {
  fall_asleep(world, first, first);
  if (world->bodies.at[first].type != CAROM_DYNAMIC) {
    return;
  }
  // New sleepers join the ring just ahead of the walk, so one round visits them all.
  int32_t index = first;
  do {
    const Body *body = &world->bodies.at[index];
    EACH_CONTACT(end, world, body) {
      const Contact *contact = &world->contacts.at[end_owner(end)];
      if ((contact->flags & (CONTACT_TOUCHING | CONTACT_SENSOR)) == CONTACT_TOUCHING) {
        join_sleepers(world, contact->body[!end_side(end)], index);
      }
    }
    EACH_JOINT(end, world, body) {
      join_sleepers(world, world->joints.at[end_owner(end)].body[!end_side(end)], index);
    }
    index = body->next_asleep;
  } while (index != first);
}
