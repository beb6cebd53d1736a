#include "impacts/brittle.h"

#include "base/sort.h"
#include "contacts/packing.h"
#include "impacts/candidates.h"
#include "impacts/paths.h"
#include "motion/bodies.h"
#include "motion/present.h"
#include "state/contacts.h"
#include "state/links.h"
#include "state/overruled.h"

// Shapes that would give way within this share of each other do so together.
#define TIE 1.0001F

static void shatter(World *world, const StepContext *context, const Contact *contact,
                    int32_t side) {
  Meeting meeting = meeting_now(world, context, contact);
  note_shattered(world, contact->piece[side], contact->piece[!side], meeting.point,
                 side ? neg(meeting.normal) : meeting.normal);
}

// The share of the round's impulses at which the piece on that side gives way to the other body.
static float breaking_share(const World *world, const Impacts *impacts, const Contact *contact,
                            int32_t side) {
  const Assembly *assembly = &impacts->assembly;
  float left = break_impulse_of(world, contact->piece[side]);
  float asked = 0.0F;
  for (int32_t g = 0; g < assembly->groups.count && left < HUGE_FLOAT; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    const Contact *other = group->is_joint ? NULL : &world->contacts.at[group->index];
    int32_t own = other && other->body[1] == contact->body[side];
    if (!other || other->body[!own] != contact->body[!side] ||
        !break_together(world, other->piece[own], contact->piece[side])) {
      continue;
    }
    left -= impacts->contacts->slots.at[group->index].struck ? other->impulse : 0.0F;
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      asked += is_normal_row(group, &assembly->sources.at[i])
                   ? (float)assembly->system.rows.at[i].impulse
                   : 0.0F;
    }
  }
  left = maxf(left, 0.0F);
  return asked > left ? left / asked : 1.0F;
}

float shatter_in_round(World *world, Impacts *impacts) {
  StepContext *context = impacts->context;
  const Assembly *assembly = &impacts->assembly;
  float least = 1.0F;
  for (int32_t pass = 0; pass < (least < 1.0F ? 2 : 1); pass++) {
    for (int32_t end = 0; end < 2 * assembly->groups.count; end++) {
      const RowGroup *group = &assembly->groups.at[end_owner(end)];
      if (group->is_joint || !(world->contacts.at[group->index].flags & CONTACT_BRITTLE)) {
        continue;
      }
      const Contact *contact = &world->contacts.at[group->index];
      float share = breaking_share(world, impacts, contact, end_side(end));
      least = minf(least, share);
      if (pass == 1 && share < 1.0F && share <= TIE * least) {
        shatter(world, context, contact, end_side(end));
      }
    }
  }
  return least;
}

void release_shattered(World *world, Impacts *impacts, int32_t first) {
  for (int32_t i = first; i < world->shattered.count; i++) {
    int32_t piece = world->shattered.at[i].piece;
    EACH_CONTACT(end, world, &world->bodies.at[world->pieces.at[piece].body]) {
      int32_t index = end_owner(end);
      Contact *contact = &world->contacts.at[index];
      if (index < impacts->contacts->slots.count && !(contact->flags & CONTACT_PASSIVE) &&
          break_together(world, contact->piece[end_side(end)], piece)) {
        switch_off(world, contact);
        outdate_islands(world, impacts->direct, contact->body);
        impacts->contacts->slots.at[index].use = USE_NONE;
        if (impacts->contacts->slots.at[index].lane) {
          withdraw_lane(world, impacts->contacts, index);
        }
      }
    }
  }
}

// The fastest that either body, or one that is near either, went when the step began.
static float speed_around(const World *world, const Contact *contact) {
  float speed = 0.0F;
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    for (End end = body->type == CAROM_DYNAMIC ? body->contacts : NO_END; end != NO_END;
         end = contact_link(world, end)->next) {
      const Contact *near = &world->contacts.at[end_owner(end)];
      for (int32_t i = 0; i < 2 && (near->flags & CONTACT_NEAR); i++) {
        const Body *other = &world->bodies.at[near->body[i]];
        speed = maxf(speed, furthest_move(other->velocity, other->max_extent));
      }
    }
  }
  return speed;
}

// What a constraint gave beyond the limit goes back, but makes nothing faster than the blow was.
static void give_back(World *world, Impacts *impacts, int32_t index, float impulse, float speed) {
  StepContext *context = impacts->context;
  Contact *contact = &world->contacts.at[index];
  Vec normal = meeting_now(world, context, contact).normal;
  const Body *bodies[2] = {&world->bodies.at[contact->body[0]],
                           &world->bodies.at[contact->body[1]]};
  impulse = minf(impulse, speed / (bodies[0]->inverse_mass + bodies[1]->inverse_mass));
  for (int32_t side = 0; side < 2; side++) {
    if (bodies[side]->type == CAROM_DYNAMIC && bodies[side]->slot) {
      float change = (side ? -impulse : impulse) * bodies[side]->inverse_mass;
      deflect(world, impacts, bodies[side], motion_of(scale(normal, change), 0.0F));
      pair_widened_proxies(world, impacts->contacts);
      impacts->round++;
      predict_around(world, impacts, bodies[side]);
    }
  }
}

// What a constraint has given in this step beyond its steady load and its weaker shape's limit.
static float excess_of(const World *world, const Impacts *impacts, int32_t index, int32_t *weaker) {
  const Contact *contact = &world->contacts.at[index];
  const ContactSlot *slot = &impacts->contacts->slots.at[index];
  float load = impacts->loads.at[index];
  float limits[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[contact->body[side]];
    float weight = body->mass * length(linear_part(applied_acceleration(world, body)));
    load = maxf(load, body->type == CAROM_DYNAMIC ? weight : 0.0F);
    limits[side] = break_impulse_of(world, contact->piece[side]);
  }
  *weaker = limits[1] < limits[0];
  float excess = contact->impulse - load * impacts->context->now - limits[*weaker];
  if (slot->lane) {
    ContactLane lane = lane_in_slot(impacts->contacts, slot);
    excess += LANE(lane.batch->total, lane.lane);
  }
  return excess;
}

static void test_constraint(World *world, Impacts *impacts, int32_t index) {
  const StepContext *context = impacts->context;
  const Contact *contact = &world->contacts.at[index];
  int32_t weaker = 0;
  float excess = excess_of(world, impacts, index, &weaker);
  // Where nothing moves, a load that grows is no blow.
  float speed = contact->flags & CONTACT_PASSIVE ? 0.0F : speed_around(world, contact);
  if (speed > least_speed(context, LEAST_BLOW_SPEED, contact->size)) {
    int32_t first = world->shattered.count;
    shatter(world, context, contact, weaker);
    release_shattered(world, impacts, first);
    give_back(world, impacts, index, excess, speed);
  }
}

static uint32_t second_age(const void *data, int32_t contact) {
  const World *world = data;
  return (uint32_t)contact_age(world, &world->contacts.at[contact]);
}

NOINLINE void shatter_under_constraints(World *world, Impacts *impacts) {
  const Contacts *contacts = impacts->contacts;
  bool begun = impacts->context->now > 0.0F;
  KeyTable *breaking = &impacts->breaking;
  if (!RESERVE(impacts->loads, contacts->slots.count)) {
    world->out_of_memory = true;
    return;
  }
  breaking->count = 0;
  for (int32_t index = 0; index < contacts->slots.count; index++) {
    const Contact *contact = &world->contacts.at[index];
    if (index == impacts->loads.count) {
      APPEND(impacts->loads, begun ? 0.0F : contact_load(contact));
    }
    int32_t weaker = 0;
    if ((contact->flags & (CONTACT_BRITTLE | CONTACT_PASSIVE)) == CONTACT_BRITTLE && begun &&
        has_constraint(&contacts->slots.at[index]) &&
        excess_of(world, impacts, index, &weaker) > 0.0F) {
      world->out_of_memory |= !PUSH(
          *breaking, make_key((uint32_t)(contact_age(world, contact) >> 32), (uint32_t)index));
    }
  }
  sort_keys_then_by(breaking->at, breaking->count, second_age, world);
  for (int32_t i = 0; i < breaking->count; i++) {
    test_constraint(world, impacts, key_low(breaking->at[i]));
  }
}
