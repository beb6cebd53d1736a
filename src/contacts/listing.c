// Goes through the active contacts, and lists those that are near enough to need a constraint. The
// order of the table follows from all the world, so nothing here may depend on it.
#include "collide/locality.h"
#include "collide/pairs.h"
#include "contacts/packing.h"
#include "contacts/wide.h"
#include "motion/bodies.h"
#include "motion/present.h"
#include "state/contacts.h"
#include "state/links.h"
#include "state/sleep.h"

// A contact is a spring that turns through this angle of its cycle in a quarter of a usual step.
// Two warm-started passes are stable, however far from converged, only below the root of 2.
#define CONTACT_PHASE 1.05F
// One with what cannot move converges at once, so it can be stiffer.
#define ANCHORED_PHASE 1.57F
// The damping ratio, high enough that an overlap is undone without overshoot.
#define CONTACT_DAMPING 11.0F
// Contacts are sorted this many at a time, while they are in the nearest cache.
#define RUN 128

bool contacts_begin(World *world, Contacts *contacts) {
  contacts->softness[0] = make_softness(contacts->context, CONTACT_PHASE, CONTACT_DAMPING);
  contacts->softness[1] = make_softness(contacts->context, ANCHORED_PHASE, CONTACT_DAMPING);
  return sort_contacts(world) && find_pairs(world, &contacts->slots.raw, sizeof(ContactSlot), true);
}

INLINE ColoredItem item_of(int32_t index, const Body *a, const Body *b, uint32_t flags) {
  uint32_t rank = 2 * contact_color(flags) + (flags / MANIFOLD_PAIR & 1);
  return (ColoredItem){index, {a->slot & -(a->type == CAROM_DYNAMIC), b->slot}, (int32_t)rank};
}

INLINE bool has_sleeper(const Body *a, const Body *b) {
  return (b->slot == 0) | ((a->slot == 0) & (a->type == CAROM_DYNAMIC));
}

// Which of up to four contacts may meet in this step.
static uint32_t find_near(World *world, const StepContext *context, const int32_t *indices,
                          int32_t count, Contact *rows[LANES], WideCollision *seen) {
  const SolverBody *bodies[2][LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    rows[lane] = &world->contacts.at[indices[lane < count ? lane : 0]];
    for (int32_t side = 0; side < 2; side++) {
      bodies[side][lane] = &context->bodies.at[world->bodies.at[rows[lane]->body[side]].slot];
    }
  }
  Quad sweeps[2] = {COLUMNS(bodies[0], sweep), COLUMNS(bodies[1], sweep)};
  wide_collide(world, rows, 0, seen);
  uint32_t near = ((1U << count) - 1) & lane_bits(expected_approach(sweeps, seen).near);
  // A stale manifold gives a poor bound, so those that seem near are measured and tested again.
  if (near & lane_bits(seen->stale)) {
    collide_afresh(world, rows, near & lane_bits(seen->stale), seen);
    near &= lane_bits(expected_approach(sweeps, seen).near);
  }
  return near;
}

// Tests up to four contacts that had no lane in the last step.
static NOINLINE void test_far(World *world, Contacts *contacts, const int32_t *indices,
                              int32_t count) {
  Contact *rows[LANES];
  WideCollision seen;
  uint32_t near = find_near(world, contacts->context, indices, count, rows, &seen);
  uint32_t parted =
      ((1U << count) - 1) & ~near &
      lane_bits(has_flag(seen.flags, CONTACT_TOUCHING | CONTACT_PASSING | CONTACT_NEAR));
  for (; parted; parted &= parted - 1) {
    release_far_contact(world, rows[first_lane(parted)]);
  }
  for (; near; near &= near - 1) {
    Contact *contact = rows[first_lane(near)];
    const Body *a = &world->bodies.at[contact->body[0]];
    const Body *b = &world->bodies.at[contact->body[1]];
    contact->flags &= ~(uint32_t)CONTACT_COLOR;
    if (has_sleeper(a, b)) {
      contacts->context->failed |= !watch_contact(contacts, indices[first_lane(near)]);
    } else {
      contact->flags |= CONTACT_NEAR;
      APPEND(contacts->coloring.items, item_of(indices[first_lane(near)], a, b, contact->flags));
    }
  }
}

// A sleeper wakes for what is beside it or will strike it, and for nothing that only passes by.
static NOINLINE void wake_touched(World *world, StepContext *context, const int32_t *indices,
                                  int32_t count) {
  Contact *rows[LANES];
  WideCollision seen;
  for (uint32_t near = find_near(world, context, indices, count, rows, &seen); near;
       near &= near - 1) {
    const Contact *contact = rows[first_lane(near)];
    if (!has_sleeper(&world->bodies.at[contact->body[0]], &world->bodies.at[contact->body[1]])) {
      continue;
    }
    if (lane_of(&seen.clearance, first_lane(near)) > SPECULATIVE_MARGIN * contact->size) {
      SweepPair pair = sweeps_now(world, context, contact);
      if (time_of_impact(&pair.sides[0], &pair.sides[1], context->dt, 0.0F) == HUGE_FLOAT) {
        continue;
      }
    }
    wake(world, contact->body[world->bodies.at[contact->body[1]].slot == 0]);
    bodies_admit(world, context);
  }
}

// Whether a contact that was near goes straight to a lane, which tests it anyway. With no branch,
// since the answer cannot be foreseen.
INLINE bool keeps_lane(uint32_t flags, const Body *b) {
  return (flags / CONTACT_NEAR) & ~(b->flags / BODY_DIRECT) & 1;
}

// Deals with a contact that is not between two bodies that can push each other now. Returns whether
// it is still active.
static NOINLINE bool set_aside(World *world, Contacts *contacts, int32_t index, bool parted) {
  Contact *contact = &world->contacts.at[index];
  bool passive = contact->flags & CONTACT_PASSIVE;
  if (parted) {
    contact_destroy(world, index);
    return false;
  }
  if (!(world->bodies.at[contact->body[0]].slot | world->bodies.at[contact->body[1]].slot)) {
    if (passive) {
      contact_sense(world, contact);
    }
    contact_deactivate(world, index);
    return false;
  }
  contacts->slots.at[index] = (ContactSlot){0};
  if (passive) {
    contacts->context->failed |= !PUSH(contacts->deferred, index);
  } else {
    APPEND(contacts->by_sleepers, index);
  }
  return true;
}

// Sorts the next contacts into those that keep their lanes and the rest, whose number it returns.
// Which of the two comes next cannot be foreseen, so each is written to both lists.
static NOINLINE int32_t sort_run(World *world, Contacts *contacts, int32_t *far) {
  const Proxy *proxies = world->proxies.at;
  const Body *bodies = world->bodies.at;
  Contact *rows = world->contacts.at;
  SolverBody *solver_bodies = contacts->context->bodies.at;
  ContactSlot *slots = contacts->slots.at;
  bool moved = world->header.paired_anew;
  ColoredItem *item = &contacts->coloring.items.at[contacts->coloring.items.count];
  int32_t *far_end = far;
  int32_t index = contacts->slots.count;
  int32_t last = index + RUN;
  for (int32_t end = mini(last, world->header.active_contacts); index < end;) {
    Contact *contact = &rows[index];
    const Body *a = &bodies[contact->body[0]];
    const Body *b = &bodies[contact->body[1]];
    uint32_t flags = contact->flags;
    bool parted = moved && !box_overlaps(proxies[contact->piece[0]].paired,
                                         proxies[contact->piece[1]].paired);
    ColoredItem own = item_of(index, a, b, flags);
    if (parted || (flags & CONTACT_PASSIVE) || has_sleeper(a, b)) {
      index += set_aside(world, contacts, index, parted);
      end = mini(last, world->header.active_contacts);
      continue;
    }
    bool near = keeps_lane(flags, b);
    note_walls(solver_bodies, a, b);
    slots[index] = (ContactSlot){0};
    *item = own;
    item += near;
    *far_end = index++;
    far_end += !near;
  }
  contacts->slots.count = index;
  contacts->coloring.items.count = (int32_t)(item - contacts->coloring.items.at);
  return (int32_t)(far_end - far);
}

NOINLINE void list_contacts(World *world, Contacts *contacts) {
  StepContext *context = contacts->context;
  IndexTable *put_off = &contacts->by_sleepers;
  while (contacts->slots.count < world->header.active_contacts) {
    if (!RESERVE_MORE(contacts->coloring.items, RUN + 1) || !RESERVE_MORE(*put_off, RUN)) {
      context->failed = true;
      return;
    }
    int32_t far[RUN];
    int32_t first = put_off->count;
    int32_t count = sort_run(world, contacts, far);
    for (int32_t i = 0; i < count; i += LANES) {
      test_far(world, contacts, &far[i], mini(count - i, LANES));
    }
    for (int32_t i = first; i < put_off->count; i += LANES) {
      wake_touched(world, context, &put_off->at[i], mini(put_off->count - i, LANES));
    }
  }
}

NOINLINE void finish_listing(World *world, Contacts *contacts) {
  IndexTable *put_off = &contacts->by_sleepers;
  if (!RESERVE_MORE(contacts->coloring.items, put_off->count)) {
    contacts->context->failed = true;
    return;
  }
  int32_t count = 0;
  for (int32_t i = 0; i < put_off->count; i++) {
    const Contact *contact = &world->contacts.at[put_off->at[i]];
    const Body *a = &world->bodies.at[contact->body[0]];
    const Body *b = &world->bodies.at[contact->body[1]];
    note_walls(contacts->context->bodies.at, a, b);
    if (!has_sleeper(a, b) && keeps_lane(contact->flags, b)) {
      APPEND(contacts->coloring.items, item_of(put_off->at[i], a, b, contact->flags));
    } else {
      put_off->at[count++] = put_off->at[i];
    }
  }
  for (int32_t i = 0; i < count; i += LANES) {
    test_far(world, contacts, &put_off->at[i], mini(count - i, LANES));
  }
  world->header.paired_anew = false;
}

void count_neighbours(const World *world, Contacts *contacts, int32_t index) {
  const int32_t *pair = world->contacts.at[index].body;
  const Body *bodies[2] = {&world->bodies.at[pair[0]], &world->bodies.at[pair[1]]};
  bool known = contacts->slots.at[index].counted || bodies[0]->type != CAROM_DYNAMIC;
  if (!known && ((bodies[0]->flags | bodies[1]->flags) & BODY_COMPOUND)) {
    int32_t side = !(bodies[1]->flags & BODY_COMPOUND);
    EACH_CONTACT(end, world, bodies[side]) {
      known |= world->contacts.at[end_owner(end)].body[!end_side(end)] == pair[!side] &&
               contacts->slots.at[end_owner(end)].counted;
    }
  }
  contacts->slots.at[index].counted = true;
  if (!known) {
    add_neighbours(&contacts->context->bodies.at[bodies[0]->slot],
                   &contacts->context->bodies.at[bodies[1]->slot]);
  }
}
