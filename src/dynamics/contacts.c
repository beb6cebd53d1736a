#include "dynamics/contacts.h"

#include "dynamics/bodies.h"
#include "dynamics/coloring.h"
#include "dynamics/contact_lanes.h"
#include "dynamics/motion.h"
#include "state/contacts.h"
#include "state/sleep.h"

INLINE GraphItem item_of(int32_t index, const Body *a, const Body *b) {
  return (GraphItem){index, {a->slot & -(a->type == CAROM_DYNAMIC), b->slot}, 0};
}

INLINE bool has_sleeper(const Body *a, const Body *b) {
  return (b->slot == 0) | ((a->slot == 0) & (a->type == CAROM_DYNAMIC));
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

// Tests up to four contacts that were apart in the last step.
static NOINLINE void test_far(World *world, StepContext *context, const int32_t *indices,
                              int32_t count) {
  uint32_t used = (1U << count) - 1;
  Contact *contacts[LANES];
  const SolverBody *bodies[2][LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    contacts[lane] = &world->contacts.at[indices[lane < count ? lane : 0]];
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
      APPEND(context->graph.items, item_of(indices[first_lane(near)], a, b));
    }
  }
}

// Sorts the next contacts into those that get a lane and those that were apart, whose number it
// returns. Which of the two comes next cannot be foreseen, so each is written to both lists.
static NOINLINE int32_t sort_run(World *world, StepContext *context, int32_t *far) {
  const Proxy *proxies = world->proxies.at;
  const Body *bodies = world->bodies.at;
  Contact *contacts = world->contacts.at;
  SolverBody *solver_bodies = context->bodies.at;
  ContactSlot *slots = context->slots.at;
  GraphItem *items = context->graph.items.at;
  bool moved = world->header.paired_anew;
  int32_t near_count = context->graph.items.count;
  int32_t far_count = 0;
  int32_t index = context->slots.count;
  for (int32_t end = index + COLORING_RUN; index < mini(end, world->header.active_contacts);) {
    Contact *contact = &contacts[index];
    if (moved &&
        !box_overlaps(proxies[contact->piece[0]].paired, proxies[contact->piece[1]].paired)) {
      contact_destroy(world, index);
      continue;
    }
    const Body *a = &bodies[contact->body[0]];
    const Body *b = &bodies[contact->body[1]];
    uint32_t flags = contact->flags;
    if (!(a->slot | b->slot)) {
      if (flags & CONTACT_PASSIVE) {
        contact_sense(world, contact);
      }
      contact_deactivate(world, index);
      continue;
    }
    GraphItem item = item_of(index, a, b);
    bool near = flags & CONTACT_NEAR & (has_sleeper(a, b) - 1U);
    solver_bodies[b->slot].flags |= SOLVER_BY_WALL * ((a->type != CAROM_DYNAMIC) & (b->slot != 0));
    slots[index] = (ContactSlot){0};
    if (flags & CONTACT_PASSIVE) {
      context->failed |= !PUSH(context->deferred, index);
    } else {
      items[near_count] = item;
      near_count += near;
      far[far_count] = index;
      far_count += !near;
    }
    index++;
  }
  context->slots.count = index;
  context->graph.items.count = near_count;
  return far_count;
}

NOINLINE void assign_contacts(World *world, StepContext *context) {
  while (context->slots.count < world->header.active_contacts) {
    int32_t far[COLORING_RUN];
    int32_t count = sort_run(world, context, far);
    for (int32_t i = 0; i < count; i += LANES) {
      test_far(world, context, &far[i], mini(count - i, LANES));
    }
    if (context->graph.items.count >= COLORING_WINDOW ||
        context->slots.count == world->header.active_contacts) {
      color_items(world, context, build_contact_batch);
    }
  }
}
