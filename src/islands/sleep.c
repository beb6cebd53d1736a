#include "islands/sleep.h"

#include "base/sort.h"
#include "state/links.h"
#include "state/sleep.h"

#define TIME_TO_SLEEP 0.5F
// Nothing stops a body that glides or swings, so it sleeps only below this speed over the root of
// its size, which is far slower than what counts as still.
#define GLIDING_SPEED 1.4e-3F
// Friction that uses less than this share of its grip is not slipping.
#define STUCK_FRICTION 0.99F

// What would become of a body that is slow.
typedef enum { GOES_ON, STOPS, IS_WEDGED } Outlook;

// The lanes leave a heap trembling, so a body that friction wedges there need only be slow.
static Outlook outlook_of(const World *world, const StepContext *context, int32_t slot) {
  const Body *body = body_in_slot(world, slot);
  bool in_lanes = !is_direct(context, slot);
  bool buried = in_lanes && (body->flags & BODY_BURIED);
  if (buried && body->joints == NO_END) {
    return IS_WEDGED;
  }
  int32_t grips = 0;
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    F4 forces = contact->forces;
    // A face that sticks can neither slide nor roll, so it counts for two.
    bool flat = forces[0] > 0.0F && forces[1] > 0.0F &&
                absf(forces[2]) < STUCK_FRICTION * contact->friction * (forces[0] + forces[1]);
    grips += contact->impulse > 0.0F && contact->friction > 0.0F ? 1 + flat : 0;
  }
  if (in_lanes && grips >= 2) {
    return IS_WEDGED;
  }
  float speed = furthest_move(body->velocity, body_length(body));
  bool glides = grips == 0 && speed * speed > GLIDING_SPEED * GLIDING_SPEED * body_size(body);
  return !buried && (glides || has_flags(context, slot, SOLVER_ACCELERATING)) ? GOES_ON : STOPS;
}

INLINE bool is_between_joints(const World *world, const Body *body) {
  return body->joints != NO_END && joint_link(world, body->joints)->next != NO_END;
}

INLINE bool is_drowsy(const World *world, const StepContext *context, int32_t slot) {
  return slot < context->bodies.count && body_in_slot(world, slot)->still_time >= TIME_TO_SLEEP;
}

// A chain that lies in a heap passes the trembling on to the few links that hang between its wedged
// ones. If more hang, it is a swing on a stand. A loose end, such as a wheel, is judged on its own.
static bool is_island_still(const World *world, const StepContext *context, Search *search) {
  int32_t swaying = 0;
  int32_t wedged = 0;
  for (int32_t place = 0; place < island_size(search); place++) {
    int32_t slot = island_member(search, place)->slot;
    if (!is_drowsy(world, context, slot)) {
      return false;
    }
    Outlook outlook = outlook_of(world, context, slot);
    bool is_link = is_between_joints(world, body_in_slot(world, slot));
    if (outlook == GOES_ON && !is_link) {
      return false;
    }
    swaying += outlook == GOES_ON;
    wedged += outlook == IS_WEDGED && is_link;
    // A kinematic body is an island of its own.
    if (has_flags(context, slot, SOLVER_DYNAMIC)) {
      search_around(search, world, place);
    }
    if (search->met_earlier) {
      return false;
    }
  }
  return swaying == 0 || swaying < wedged;
}

NOINLINE void put_still_islands_to_sleep(World *world, const StepContext *context, Search *search) {
  if (!world->header.def.sleep || !context->ticks) {
    return;
  }
  KeyTable *sleepers = &world->keys;
  if (!search_begin(search, world, BY_ANY_CONTACTS) || !RESERVE(*sleepers, world->awake.count)) {
    world->out_of_memory = true;
    return;
  }
  // Falling asleep changes the slots, so the sleepers are listed first, each after its island's
  // first body.
  sleepers->count = 0;
  for (int32_t slot = 1; slot < world->awake.count; slot++) {
    if (was_reached(search, slot) || !is_drowsy(world, context, slot)) {
      continue;
    }
    search_from(search, slot);
    int32_t count = is_island_still(world, context, search) ? island_size(search) : 0;
    for (int32_t place = 0; place < count; place++) {
      APPEND(*sleepers, make_key((uint32_t)world->awake.at[slot],
                                 (uint32_t)world->awake.at[island_member(search, place)->slot]));
    }
  }
  for (int32_t i = 0; i < sleepers->count; i++) {
    fall_asleep(world, key_low(sleepers->at[i]), key_high(sleepers->at[i]));
  }
}
