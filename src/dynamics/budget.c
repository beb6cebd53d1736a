#include "dynamics/budget.h"

#include "collide/narrow.h"
#include "state/links.h"

// What the direct solve costs in a step.
#define BODY_WORK 16.0F
#define CONTACT_WORK 40.0F
#define JOINT_WORK 20.0F
// An island with at most this many links for each body is factored in about linear time.
#define CHAIN_LINKS 1.25F
// The search for one must not end at the contacts of its first body.
#define SPARE_CONTACTS 4.0F

void budget_begin(const World *world, StepContext *context) {
  int32_t bodies = world->awake.count;
  float own = (float)(bodies + mini(world->header.active_contacts, 4 * bodies) +
                      mini(world->header.joint_count, 2 * bodies));
  float smallness = clampf(2.0F - own / SMALL_WORLD, 0.0F, 1.0F);
  context->floor = BUDGET_FLOOR * smallness * smallness;
  context->allowance = context->floor + BUDGET_SHARE * own;
  context->reserve = CHAIN_RESERVE;
  float fewness = clampf(4.0F - 3.0F * (float)bodies / FEW_BODIES, 0.0F, 1.0F);
  context->refill = context->floor * fewness + BUDGET_SHARE * own;
  context->most_credit = SAVED_STEPS * context->refill + IMPACT_RESERVE;
  context->credit = context->most_credit - world->header.debt;
  context->promised = 0.0F;
  float most_work = MOST_OVERSPEND * maxf(context->allowance, BUDGET_FLOOR) *
                    (float)context->substeps / USUAL_SUBSTEPS;
  context->direct.most_work = fewness < 1.0F ? most_work / (1.0F - fewness) : HUGE_FLOAT;
}

void budget_end(World *world, const StepContext *context) {
  WorldHeader *header = &world->header;
  float debt = context->most_credit - context->credit - minf(context->allowance, context->refill);
  // One long impact must not leave a world without credit for long.
  header->debt = clampf(debt, 0.0F, 2.0F * context->most_credit);
  const Direct *direct = &context->direct;
  // The estimates allow for half as much in the solves themselves.
  float overrun =
      direct->work * inverse_or_zero(direct->estimate * (float)context->substeps / USUAL_SUBSTEPS) -
      0.5F;
  // One step past the limit is proof enough, whichever islands spent it.
  float memory = direct->work > direct->most_work ? 1.0F : OVERRUN_MEMORY;
  header->overrun += direct->estimate > 0.0F ? (maxf(overrun, 0.0F) - header->overrun) / memory
                                             : -header->overrun / OVERRUN_FADING;
}

// An island, as far as it has been found.
typedef struct {
  int32_t first; // in Direct.bodies
  int32_t number;
  float links; // between its own bodies
  float joints, contacts, strain;
  bool refused, restless, crushed;
} Search;

static void reach(StepContext *context, Search *search, const Body *body) {
  SolverBody *solver = &context->bodies.at[body->slot];
  if (!(solver->flags & SOLVER_DYNAMIC)) {
    return;
  }
  search->links += 0.5F;
  if (solver->island != 0) {
    search->refused |= solver->island != search->number;
    return;
  }
  Direct *direct = &context->direct;
  context->failed |= !RESERVE_MORE(direct->bodies, 1);
  if (context->failed || direct->bodies.count - search->first == MOST_SYSTEM_BODIES) {
    search->refused = true;
    return;
  }
  solver->island = search->number;
  solver->direct = direct->bodies.count;
  direct->bodies.at[direct->bodies.count++].slot = body->slot;
  search->strain = maxf(search->strain, solver->strain);
  search->crushed |= (solver->flags & (SOLVER_CRUSHED | SOLVER_WAS_DIRECT)) == SOLVER_CRUSHED;
  float stride = CALM_SPEED * context->dt / context->usual_step * body_size(body);
  search->restless |= furthest_move(solver->sweep, body->max_extent) > stride;
}

// What a moving kinematic body has sunk into must give, and only the sweeps let it.
static bool is_crushing(const World *world, const Contact *contact) {
  const Body *pusher = &world->bodies.at[contact->body[0]];
  if (pusher->type != CAROM_KINEMATIC || all_lanes(pusher->velocity == 0.0F) || world->probing) {
    return false;
  }
  Touch touch = cached_touch(contact, pusher->frame, world->bodies.at[contact->body[1]].frame);
  return touch_separation(&touch) < -LINEAR_SLOP * contact->size;
}

static void reach_neighbours(const World *world, StepContext *context, Search *search,
                             const Body *body) {
  EACH_JOINT(end, world, body) {
    const Body *other = &world->bodies.at[world->joints.at[end_owner(end)].body[!end_side(end)]];
    search->joints += other->type == CAROM_DYNAMIC ? 0.5F : 1.0F;
    reach(context, search, other);
    if (search->refused) {
      return;
    }
  }
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    if (contact->flags & CONTACT_NEAR) {
      const ContactSlot *slot = &context->slots.at[end_owner(end)];
      if (end_side(end) && slot->lane) {
        search->contacts += 1.0F;
        search->refused |= is_crushing(world, contact);
      }
      reach(context, search, &world->bodies.at[contact->body[!end_side(end)]]);
      if (search->refused) {
        return;
      }
    }
  }
}

INLINE float work_of(float bodies, float contacts, float joints) {
  return BODY_WORK * bodies + CONTACT_WORK * contacts + JOINT_WORK * joints;
}

static void try_island(World *world, StepContext *context, int32_t seed, bool whole_world) {
  Direct *direct = &context->direct;
  const Body *body = body_in_slot(world, seed);
  float leniency = body->flags & BODY_DIRECT ? HYSTERESIS : 1.0F;
  Search search = {
      .first = direct->bodies.count, .number = direct->islands.count + 1, .links = -0.5F};
  reach(context, &search, body);
  bool unstable = context->bodies.at[seed].flags & SOLVER_UNSTABLE;
  float dearness = 1.0F + world->header.overrun;
  float count = 0.0F;
  float work = 0.0F;
  bool chain = true;
  bool simple = false;
  for (int32_t i = search.first; i < direct->bodies.count && !search.refused; i++) {
    reach_neighbours(world, context, &search, body_in_slot(world, direct->bodies.at[i].slot));
    count = (float)(direct->bodies.count - search.first);
    work = work_of(count, search.contacts, search.joints);
    chain = search.links <= CHAIN_LINKS * count;
    // With few contacts its cost is sure, and it is in motion that the sweeps would fail it.
    simple = chain && search.contacts <= leniency * search.joints + SPARE_CONTACTS &&
             (search.joints > 0.0F || count == 1.0F);
    search.refused |= world->probing && !simple && count > MOST_PROBED_BODIES;
    search.refused |=
        !whole_world &&
        (simple ? !unstable && work > leniency * (context->allowance + context->reserve)
                : dearness * work > leniency * (search.restless
                                                    ? minf(context->allowance, context->refill)
                                                    : context->allowance));
  }
  float strain = leniency * search.strain;
  bool needs =
      (strain >= HEAP_STRAIN && !search.crushed) || (chain && strain * count >= CHAIN_STRAIN);
  if (search.refused || !(whole_world || needs)) {
    for (; direct->bodies.count > search.first; direct->bodies.count--) {
      context->bodies.at[direct->bodies.at[direct->bodies.count - 1].slot].island =
          NO_DIRECT_ISLAND;
    }
    return;
  }
  direct->estimate += work;
  float reserved = simple ? minf(work, context->reserve) : 0.0F;
  context->reserve -= reserved;
  context->allowance = maxf(context->allowance - dearness * (work - reserved), 0.0F);
  context->failed |= !PUSH(direct->islands, (DirectIsland){.first = search.first,
                                                           .count = (int32_t)count,
                                                           .optional = !whole_world && !simple});
}

static bool has_constraints(const World *world, const Body *body) {
  EACH_CONTACT(end, world, body) {
    if (world->contacts.at[end_owner(end)].flags & CONTACT_NEAR) {
      return true;
    }
  }
  return body->joints != NO_END;
}

// A large world cannot look from every strained body in every step. The more strained take their
// turns more often, and from CHAIN_STRAIN on always. The golden ratio spaces the turns evenly.
INLINE bool has_turn(uint32_t count, float strain) {
  float share = strain / CHAIN_STRAIN;
  return (float)(count * 159U % 256U) < 256.0F * share * share;
}

NOINLINE void choose_direct_islands(World *world, StepContext *context) {
  int32_t count = context->bodies.count;
  float all = work_of((float)count, (float)context->graph.lanes, (float)context->joints.count) *
              (1.0F + world->header.overrun);
  context->direct.estimate = context->direct.work = 0.0F;
  bool whole_world = world->probing || all <= WHOLE_WORLD_SHARE * context->floor *
                                                  (world->header.all_direct ? HYSTERESIS : 1.0F);
  world->header.all_direct = whole_world;
  uint32_t turn = ++world->header.search_turn;
  // These go first, or a search from elsewhere in their islands might be refused.
  for (int32_t i = 0; !whole_world && context->joints.count > 0 && i < context->strained.count;
       i++) {
    const SolverBody *solver = &context->bodies.at[context->strained.at[i]];
    if ((solver->flags & SOLVER_UNSTABLE) && !solver->island) {
      try_island(world, context, context->strained.at[i], false);
    }
  }
  for (int32_t i = 0; i < (whole_world ? count : context->strained.count); i++) {
    int32_t slot = whole_world ? i : context->strained.at[i];
    const SolverBody *solver = &context->bodies.at[slot];
    // In a large world, what lies on several others is in a heap that cannot be afforded.
    bool in_heap = !whole_world && context->floor == 0.0F && !(solver->flags & SOLVER_JOINTED) &&
                   solver->flags / SOLVER_NEIGHBOUR > 2;
    bool waits = !whole_world && context->floor == 0.0F && !(solver->flags & SOLVER_WAS_DIRECT) &&
                 !has_turn((uint32_t)slot + turn, solver->strain);
    if (solver->island || !(solver->flags & SOLVER_DYNAMIC) || in_heap || waits) {
      continue;
    }
    const Body *body = body_in_slot(world, slot);
    // The controller places a character that no joint holds, so its strain shows nowhere.
    bool steered = (body->flags & BODY_CHARACTER) && body->joints == NO_END;
    if (whole_world ? has_constraints(world, body) : !steered) {
      try_island(world, context, slot, whole_world);
    }
  }
  for (int32_t slot = 1; slot < count; slot++) {
    if (!is_direct(context, slot)) {
      APPEND(context->graph.slots, slot);
    }
  }
}
