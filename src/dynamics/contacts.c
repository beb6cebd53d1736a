#include "dynamics/contacts.h"

#include "dynamics/bodies.h"
#include "dynamics/coloring.h"
#include "dynamics/contact_lanes.h"
#include "dynamics/motion.h"
#include "state/contacts.h"
#include "state/sleep.h"

// Contacts that were apart in the last step, which are tested four at a time.
typedef struct {
  Contact *contacts[LANES];
  int32_t count;
} FarContacts;

INLINE void send_on(StepContext *context, int32_t index, const Body *a, const Body *b) {
  APPEND(context->graph.items,
         (GraphItem){index, {a->type == CAROM_DYNAMIC ? a->slot : 0, b->slot}, 0});
}

INLINE bool has_sleeper(const Body *a, const Body *b) {
  return !b->slot || (!a->slot && a->type == CAROM_DYNAMIC);
}

// A sleeper wakes for what is beside it or will strike it, and for nothing that only passes by.
static NOINLINE bool wakes_sleeper(World *world, StepContext *context, Contact *contact,
                                   float clearance) {
  SweepPair pair = sweeps_now(world, context, contact);
  if (clearance > SPECULATIVE_MARGIN * contact->size &&
      time_of_impact(&pair.sides[0], &pair.sides[1], context->dt, 0.0F) == HUGE_FLOAT) {
    context->failed |= !watch_contact(context, (int32_t)(contact - world->contacts.at));
    return false;
  }
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    if (!body->slot && body->type == CAROM_DYNAMIC) {
      wake(world, contact->body[side]);
    }
  }
  bodies_admit(world, context);
  return true;
}

static NOINLINE void test_far(World *world, StepContext *context, FarContacts *far) {
  Contact **contacts = far->contacts;
  uint32_t used = (1U << far->count) - 1;
  for (int32_t lane = far->count; lane < LANES; lane++) {
    contacts[lane] = contacts[0];
  }
  far->count = 0;
  const SolverBody *bodies[2][LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    for (int32_t side = 0; side < 2; side++) {
      bodies[side][lane] = &context->bodies.at[world->bodies.at[contacts[lane]->body[side]].slot];
    }
  }
  Quad sweeps[2] = {COLUMNS(bodies[0], sweep), COLUMNS(bodies[1], sweep)};
  WideCollision seen;
  uint32_t near = used;
  // A stale manifold gives a poor bound, so those that seem near are measured and tested again.
  for (uint32_t stale = 0, round = 0; round == 0 || stale; round++) {
    wide_collide(world, contacts, &seen);
    near &= lane_bits(expected_approach(sweeps, &seen).near);
    stale = round == 0 ? near & lane_bits(seen.stale) : 0;
    update_manifolds(world, contacts, stale);
  }
  uint32_t parted =
      used & ~near &
      lane_bits(has_flag(seen.flags, CONTACT_TOUCHING | CONTACT_PASSING | CONTACT_NEAR));
  for (; parted; parted &= parted - 1) {
    release_far_contact(world, contacts[first_lane(parted)]);
  }
  for (; near; near &= near - 1) {
    Contact *contact = contacts[first_lane(near)];
    const Body *a = &world->bodies.at[contact->body[0]];
    const Body *b = &world->bodies.at[contact->body[1]];
    if (!has_sleeper(a, b) ||
        wakes_sleeper(world, context, contact, lane_of(&seen.clearance, first_lane(near)))) {
      contact->flags |= CONTACT_NEAR;
      send_on(context, (int32_t)(contact - world->contacts.at), a, b);
    }
  }
}

// Goes on until the window is full or the contacts run out.
static NOINLINE void fill_window(World *world, StepContext *context) {
  const Proxy *proxies = world->proxies.at;
  bool moved = world->header.paired_anew;
  FarContacts far = {.count = 0};
  int32_t index = context->slots.count;
  while (index < world->header.active_contacts && context->graph.items.count < COLORING_WINDOW) {
    Contact *contact = &world->contacts.at[index];
    if (moved &&
        !box_overlaps(proxies[contact->piece[0]].paired, proxies[contact->piece[1]].paired)) {
      contact_destroy(world, index);
      continue;
    }
    const Body *a = &world->bodies.at[contact->body[0]];
    const Body *b = &world->bodies.at[contact->body[1]];
    if (!(a->slot | b->slot)) {
      if (contact->flags & CONTACT_PASSIVE) {
        contact_sense(world, contact);
      }
      contact_deactivate(world, index);
      continue;
    }
    context->slots.at[index] = (ContactSlot){0};
    if (a->type != CAROM_DYNAMIC && b->slot) {
      context->bodies.at[b->slot].flags |= SOLVER_BY_WALL;
    }
    if (contact->flags & CONTACT_PASSIVE) {
      context->failed |= !PUSH(context->deferred, index);
    } else if ((contact->flags & CONTACT_NEAR) && !has_sleeper(a, b)) {
      send_on(context, index, a, b);
    } else {
      far.contacts[far.count++] = contact;
      if (far.count == LANES) {
        test_far(world, context, &far);
      }
    }
    index++;
  }
  context->slots.count = index;
  if (far.count > 0) {
    test_far(world, context, &far);
  }
}

NOINLINE void assign_contacts(World *world, StepContext *context) {
  while (context->slots.count < world->header.active_contacts) {
    fill_window(world, context);
    color_items(world, context, build_contact_batch);
  }
}
