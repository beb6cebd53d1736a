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

// The lanes leave a heap trembling, so a body that friction wedges there need only be slow.
static bool would_go_on(const World *world, const StepContext *context, int32_t slot) {
  const Body *body = body_in_slot(world, slot);
  bool in_lanes = !is_direct(context, slot);
  if (in_lanes && (body->flags & BODY_BURIED)) {
    return false;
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
    return false;
  }
  float speed = furthest_move(body->velocity, body_length(body));
  bool glides = grips == 0 && speed * speed > GLIDING_SPEED * GLIDING_SPEED * body_size(body);
  return glides || has_flags(context, slot, SOLVER_ACCELERATING);
}

INLINE bool is_drowsy(const World *world, const StepContext *context, int32_t slot) {
  return slot < context->bodies.count && body_in_slot(world, slot)->still_time >= TIME_TO_SLEEP;
}

static bool is_island_still(const World *world, const StepContext *context, Search *search) {
  for (int32_t place = 0; place < island_size(search); place++) {
    int32_t slot = island_member(search, place)->slot;
    if (!is_drowsy(world, context, slot) || would_go_on(world, context, slot)) {
      return false;
    }
    // A kinematic body is an island of its own.
    if (has_flags(context, slot, SOLVER_DYNAMIC)) {
      search_around(search, world, place);
    }
    if (search->met_earlier) {
      return false;
    }
  }
  return true;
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
