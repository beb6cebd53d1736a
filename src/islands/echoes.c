#include "islands/echoes.h"

#include "state/links.h"

// In a larger island, the weight that is borne at rest hides any echo from the line search.
#define MOST_ECHO_BODIES 56
// The share is rounded up to such steps, so that the order of a sum has no say in it.
#define SHARE_STEPS 16.0

// With the lanes' impulses scaled by s, the energy changes by s (work + s stored / 2).
typedef struct {
  double work, stored;
  // The bodies that joints hold are taken for one, since they give way together.
  double mass, momentum[2], weight_work;
} Balance;

static void add_to_balance(Balance *balance, const StepContext *context, const Body *body) {
  F4 velocity = context->velocity.at[body->slot];
  F4 support = velocity - context->baseline.at[body->slot];
  F4 impulse = support * (F4){body->mass, body->mass, body->inertia};
  float weight_work = motion_dot(impulse, context->drives.at[body->slot].kick);
  balance->work += motion_dot(impulse, velocity);
  if (has_flags(context, body->slot, SOLVER_EXACT)) {
    balance->mass += body->mass;
    balance->momentum[0] += impulse[0];
    balance->momentum[1] += impulse[1];
    balance->weight_work += weight_work;
  } else {
    balance->work += weight_work;
    balance->stored += motion_dot(impulse, support);
  }
}

// What a moving kinematic body does to its neighbours is work, and no echo.
static bool is_driven(const World *world, const Body *body) {
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    const Body *pusher = &world->bodies.at[contact->body[0]];
    if ((contact->flags & CONTACT_NEAR) && pusher->type == CAROM_KINEMATIC &&
        any_lane(pusher->velocity != 0.0F)) {
      return true;
    }
  }
  return false;
}

static float share_to_keep(const World *world, const StepContext *context, Search *search) {
  Balance balance = {0};
  for (int32_t place = 0; place < island_size(search); place++) {
    const Body *body = body_in_slot(world, island_member(search, place)->slot);
    search_around(search, world, place);
    if (search->met_earlier || island_size(search) > MOST_ECHO_BODIES ||
        (body->flags & (BODY_IN_NET | BODY_UNDAMPED)) ||
        (context->kinematic.count > 0 && is_driven(world, body))) {
      search_give_up(search);
      return 1.0F;
    }
    add_to_balance(&balance, context, body);
  }
  // A mechanism that the lanes weigh down is held up by its joints, and does not give way.
  if (balance.weight_work < 0.0) {
    balance.work += balance.weight_work;
    balance.stored +=
        (balance.momentum[0] * balance.momentum[0] + balance.momentum[1] * balance.momentum[1]) /
        balance.mass;
  }
  if (!(-balance.work < balance.stored)) {
    return 1.0F;
  }
  return balance.work < 0.0
             ? (float)(__builtin_ceil(-SHARE_STEPS * balance.work / balance.stored) / SHARE_STEPS)
             : 0.0F;
}

NOINLINE void find_echoes(World *world, Contacts *contacts, Search *search, Echoes *echoes) {
  IndexTable *jolted = &contacts->jolted;
  if (jolted->count > 0 && !search_begin(search, world, BY_NEAR_CONTACTS)) {
    world->out_of_memory = true;
    jolted->count = 0;
  }
  while (jolted->count > 0) {
    int32_t slot = jolted->at[--jolted->count];
    if (!was_reached(search, slot)) {
      search_from(search, slot);
      float share = share_to_keep(world, contacts->context, search);
      world->out_of_memory |=
          share < 1.0F && !PUSH(*echoes, (Echo){search->first, island_size(search), share});
    }
    if (was_given_up(search, slot)) {
      contacts->context->bodies.at[slot].flags |= SOLVER_UNDAMPED;
      body_in_slot(world, slot)->flags |= BODY_UNDAMPED;
    }
  }
}

static void scale_lane(Contacts *contacts, const ContactSlot *slot, float share) {
  ContactLane lane = lane_in_slot(contacts, slot);
  LANE(lane.batch->points[0].impulse, lane.lane) *= share;
  LANE(lane.batch->points[1].impulse, lane.lane) *= share;
  LANE(lane.batch->friction_impulse, lane.lane) *= share;
  if (lane.batch->parts & CONTACTS_SURFACE) {
    LANE(contacts->surfaces.at[lane.batch->surface].rolling_impulse, lane.lane) *= share;
  }
}

NOINLINE void damp_echoes(const World *world, Contacts *contacts, const Search *search,
                          Echoes *echoes) {
  StepContext *context = contacts->context;
  while (echoes->count > 0) {
    Echo echo = echoes->at[--echoes->count];
    for (int32_t i = echo.first; i < echo.first + echo.count; i++) {
      int32_t slot = search->members.at[i].slot;
      F4 velocity = context->velocity.at[slot];
      F4 *baseline = &context->baseline.at[slot];
      *baseline = velocity - (velocity - *baseline) * echo.share;
      EACH_CONTACT(end, world, body_in_slot(world, slot)) {
        const ContactSlot *use = &contacts->slots.at[end_owner(end)];
        if (end_side(end) && use->lane) {
          scale_lane(contacts, use, echo.share);
        }
      }
    }
  }
}
