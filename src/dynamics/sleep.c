#include "dynamics/sleep.h"

#include "base/sort.h"
#include "state/links.h"
#include "state/sleep.h"

// An island with a restless body has slot 0 for its root.
#define RESTLESS 0

INLINE int32_t root_of(int32_t *parents, int32_t slot) {
  while (parents[slot] != slot) {
    slot = parents[slot] = parents[parents[slot]];
  }
  return slot;
}

INLINE void join(const World *world, int32_t *parents, const int32_t bodies[2]) {
  const Body *a = &world->bodies.at[bodies[0]];
  const Body *b = &world->bodies.at[bodies[1]];
  if (a->slot && b->slot && a->type == CAROM_DYNAMIC && b->type == CAROM_DYNAMIC) {
    int32_t first = root_of(parents, a->slot);
    int32_t second = root_of(parents, b->slot);
    parents[maxi(first, second)] = mini(first, second);
  }
}

// The sweeps leave a heap trembling, so a body that friction wedges there need only be slow.
static bool would_go_on(const World *world, const StepContext *context, int32_t slot) {
  const Body *body = body_in_slot(world, slot);
  int32_t grips = 0;
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    F4 forces = contact->forces;
    // A face that sticks can neither slide nor roll, so it counts for two.
    bool flat = forces[0] > 0.0F && forces[1] > 0.0F &&
                absf(forces[2]) < STUCK_FRICTION * contact->friction * (forces[0] + forces[1]);
    grips += contact->impulse > 0.0F && contact->friction > 0.0F ? 1 + flat : 0;
  }
  bool swept = !is_direct(context, slot);
  if (swept && (grips >= 2 || (body->flags & BODY_BURIED))) {
    return false;
  }
  float speed = furthest_move(body->velocity, body_length(body));
  bool glides = grips == 0 && speed * speed > GLIDING_SPEED * GLIDING_SPEED * body_size(body);
  return glides || (context->bodies.at[slot].flags & SOLVER_ACCELERATING);
}

static void find_still_islands(const World *world, const StepContext *context, int32_t *parents) {
  int32_t count = world->awake.count;
  for (int32_t slot = 0; slot < count; slot++) {
    bool slow =
        slot < context->bodies.count && body_in_slot(world, slot)->still_time >= TIME_TO_SLEEP;
    parents[slot] = slow ? slot : RESTLESS;
  }
  for (int32_t i = 0; i < context->slots.count; i++) {
    const Contact *contact = &world->contacts.at[i];
    if ((contact->flags & (CONTACT_NEAR | CONTACT_TOUCHING)) &&
        !(contact->flags & CONTACT_PASSIVE)) {
      join(world, parents, contact->body);
    }
  }
  for (int32_t i = 0; i < context->joints.count; i++) {
    join(world, parents, world->joints.at[context->joints.at[i].index].body);
  }
  for (int32_t slot = 1; slot < count; slot++) {
    int32_t root = root_of(parents, slot);
    if (root != RESTLESS && would_go_on(world, context, slot)) {
      parents[root] = RESTLESS;
    }
  }
}

NOINLINE void put_still_islands_to_sleep(World *world, StepContext *context, bool drowsy) {
  float *wait = &world->header.sleep_wait;
  *wait = maxf(*wait - context->dt, 0.0F);
  if (!drowsy || *wait > 0.0F) {
    return;
  }
  int32_t count = world->awake.count;
  KeyTable *sleepers = &world->keys;
  if (!RESERVE(context->parents, count) || !RESERVE(*sleepers, count)) {
    world->out_of_memory = true;
    return;
  }
  *wait = SLEEP_SEARCH_PERIOD;
  find_still_islands(world, context, context->parents.at);
  // Falling asleep changes the slots, so the sleepers are listed first, each after its root.
  sleepers->count = 0;
  for (int32_t slot = 1; slot < count; slot++) {
    int32_t root = root_of(context->parents.at, slot);
    if (root != RESTLESS) {
      APPEND(*sleepers, make_key((uint32_t)world->awake.at[root], (uint32_t)world->awake.at[slot]));
    }
  }
  for (int32_t i = 0; i < sleepers->count; i++) {
    fall_asleep(world, key_low(sleepers->at[i]), key_high(sleepers->at[i]));
  }
}
