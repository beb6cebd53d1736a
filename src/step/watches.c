#include "step/watches.h"

#include "base/sort.h"
#include "state/links.h"
#include "step/flights.h"
#include "step/lanes.h"

// A pair that sticks this often in a sub-step is being crushed, which only its lane can bear.
#define CRUSHED_REPEATS 8
// Wider than the gap at which surfaces have met.
#define CLEAR_MARGIN (10.0F * MEETING_SEPARATION)
// A pair whose speeds differ by less than this moves as one.
#define STACKED_SPEED 0.1F

bool is_stacked(const World *world, const Contact *contact) {
  const Body *a = &world->bodies.at[contact->body[0]];
  const Body *b = &world->bodies.at[contact->body[1]];
  F4 slip = abs4(b->velocity - a->velocity);
  return contact->restitution == 0.0F && !((a->flags | b->flags) & BODY_TANGLED) &&
         slip[0] + slip[1] + slip[2] * contact->size < STACKED_SPEED;
}

float pressing_of(const World *world, const Stage *stage, const Contact *contact, Vec normal) {
  const Body *bodies[2] = {&world->bodies.at[contact->body[0]],
                           &world->bodies.at[contact->body[1]]};
  float inward[2];
  bool free = true;
  for (int32_t side = 0; side < 2; side++) {
    int32_t slot = bodies[side]->slot;
    float inverse_h = stage->paces[stage->movers.at[slot].level].inverse_h;
    inward[side] = dot(linear_part(stage->drives.at[slot].kick), normal) * inverse_h;
    free &= flies_freely(stage, slot);
  }
  // A body that is held does not give way to its own weight.
  float pressing = free ? inward[0] - inward[1] : maxf(inward[0], 0.0F) + maxf(-inward[1], 0.0F);
  return maxf(pressing, loading_of(contact, bodies[0], bodies[1]));
}

bool watch_contact(Stage *stage, int32_t contact) {
  Role *role = &stage->roles.at[contact];
  if (!role->watch) {
    if (!RESERVE_MORE(stage->watches, 1)) {
      return false;
    }
    APPEND(stage->watches, (Watch){.contact = contact, .time = HUGE_FLOAT});
    role->watch = stage->watches.count;
  }
  return true;
}

bool will_meet(const World *world, const Stage *stage, const Contact *contact) {
  Encounter pair = encounter_now(world, stage, contact);
  return time_of_impact(&pair.sides[0], &pair.sides[1], stage->dt, LEAST_IMPACT_SPEED) < HUGE_FLOAT;
}

// A pair that has a lane is left to it unless it bounces, passes a blow on, or is too fast.
static float least_speed_with_lane(const World *world, const Stage *stage, int32_t index) {
  const Contact *contact = &world->contacts.at[index];
  float fast = FAST_SIZES * contact->size / stage->dt;
  if (!stage->overrun && is_stacked(world, contact)) {
    return minf(fast, LEAST_BLOW_SPEED);
  }
  // Only a lane undoes an overlap, so a pair that has been squeezed together stays with it.
  bool squeezed = (contact->flags & CONTACT_TOUCHING) &&
                  lane_separation(stage, &stage->roles.at[index]) < -0.5F * SLOP;
  if (contact->restitution == 0.0F || stage->overrun || squeezed || is_smothered(world, contact)) {
    return fast;
  }
  Seat seat = role_seat(stage, &stage->roles.at[index]);
  Vec normal = lane_vec(&((const ContactBatch *)seat.head)->normal, seat.lane);
  return minf(fast, least_bounce_speed(contact, pressing_of(world, stage, contact, normal)));
}

static void enqueue(World *world, Stage *stage, const Watch *watch) {
  if (watch->time < stage->substep_start + stage->paces[0].h) {
    uint64_t key = make_key(float_rank(watch->time), (uint32_t)(watch - stage->watches.at));
    world->out_of_memory |= !queue_push(&stage->queue, key);
  }
}

static bool both_fly_freely(const World *world, const Stage *stage, const Contact *contact) {
  return flies_freely(stage, world->bodies.at[contact->body[0]].slot) &&
         flies_freely(stage, world->bodies.at[contact->body[1]].slot);
}

// A quick test along the contact's last normal, which spares most pairs the search for an impact.
static bool stays_clear(const World *world, const Stage *stage, const Contact *contact,
                        float time) {
  Vec normal;
  float room = clearance_of(world, contact, &normal) - CLEAR_MARGIN;
  Progress a = progress_now(stage, world->bodies.at[contact->body[0]].slot);
  Progress b = progress_now(stage, world->bodies.at[contact->body[1]].slot);
  F4 turns = abs4((F4){a.travel[2], b.travel[2]}) + abs4((F4){a.velocity[2], b.velocity[2]}) * time;
  room += dot(normal, linear_part(b.travel - a.travel)) -
          (turns[0] * contact->max_extent[0] + turns[1] * contact->max_extent[1]);
  float pull = minf(dot(normal, sub(b.acceleration, a.acceleration)), 0.0F);
  float speed = dot(normal, linear_part(b.velocity - a.velocity)) + 0.5F * time * pull;
  return room + minf(speed * time, 0.0F) > 0.0F;
}

// Its lane will not let it gather the speed that free flight would, unless turning outruns the
// lane.
static bool rests(const World *world, const Stage *stage, int32_t index, float least_speed) {
  const Contact *contact = &world->contacts.at[index];
  float swing = 0.0F;
  for (int32_t side = 0; side < 2; side++) {
    F4 velocity = stage->velocity.at[world->bodies.at[contact->body[side]].slot];
    swing += absf(velocity[2]) * contact->max_extent[side] * USUAL_STEP;
  }
  const Role *role = &stage->roles.at[index];
  return swing < SLOP && lane_separation(stage, role) <= RESTING_SEPARATION &&
         lane_closing_speed(stage, role) <= least_speed;
}

void predict(World *world, Stage *stage, Watch *watch) {
  const Contact *contact = &world->contacts.at[watch->contact];
  const Role *role = &stage->roles.at[watch->contact];
  bool has_lane = role->lane;
  watch->certain = both_fly_freely(world, stage, contact);
  watch->time = HUGE_FLOAT;
  bool crushed = has_lane && watch->stuck && watch->repeats > CRUSHED_REPEATS;
  if ((contact->flags & CONTACT_PASSING) || crushed) {
    watch->certain = false;
    return;
  }
  // A lane starts to brake a sub-step ahead, so it must be out of the way by then.
  float h = stage->paces[0].h;
  float until = watch->certain ? stage->dt : stage->substep_start + h;
  float limit = maxf(until + (has_lane ? h : 0.0F) - stage->now, 0.0F);
  if (stays_clear(world, stage, contact, limit)) {
    return;
  }
  float least = has_lane ? least_speed_with_lane(world, stage, watch->contact) : LEAST_IMPACT_SPEED;
  if (has_lane && rests(world, stage, watch->contact, least)) {
    watch->certain = false;
    return;
  }
  Encounter pair = encounter_now(world, stage, contact);
  float wait = time_of_impact(&pair.sides[0], &pair.sides[1], limit, least);
  if (wait < HUGE_FLOAT) {
    watch->time = stage->now + wait;
    if (has_lane && contact->restitution > 0.0F && !stage->overrun &&
        !is_smothered(world, contact)) {
      unseat(world, stage, watch->contact);
    }
    enqueue(world, stage, watch);
  }
}

void predict_all(World *world, Stage *stage) {
  stage->queue.count = 0;
  for (int32_t i = 0; i < stage->watches.count; i++) {
    Watch *watch = &stage->watches.at[i];
    watch->repeats = 0;
    watch->stuck = false;
    if (watch->certain && both_fly_freely(world, stage, &world->contacts.at[watch->contact])) {
      watch->time = maxf(watch->time, stage->now);
      enqueue(world, stage, watch);
    } else {
      predict(world, stage, watch);
    }
  }
}

int32_t predict_around(World *world, Stage *stage, const Body *body) {
  int32_t count = 0;
  EACH_CONTACT(end, world, body) {
    count++;
    int32_t index = end_owner(end);
    const Role *role = &stage->roles.at[index];
    const Contact *contact = &world->contacts.at[index];
    if ((contact->flags & CONTACT_PASSIVE) ||
        (!role->watch &&
         (role->lane ? lane_closing_speed(stage, role) <= least_speed_with_lane(world, stage, index)
                     : stays_clear(world, stage, contact, stage->dt - stage->now)))) {
      continue;
    }
    if (!watch_contact(stage, index)) {
      world->out_of_memory = true;
      continue;
    }
    Watch *watch = watch_of(stage, index);
    if (watch->round != stage->round) {
      watch->round = stage->round;
      predict(world, stage, watch);
    }
  }
  return count;
}
