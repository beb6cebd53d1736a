#include "step/impacts.h"

#include "base/sort.h"
#include "solver/impact.h"
#include "state/events.h"
#include "state/links.h"
#include "state/sleep.h"
#include "step/flights.h"
#include "step/ghosts.h"
#include "step/lanes.h"
#include "step/movers.h"
#include "step/sweeps.h"
#include "step/watches.h"

// Impacts on one body within this time of each other are solved together, in one round.
#define SAME_INSTANT 1e-5F
// A sub-step resolves this many impacts, and more for each awake body. Past that it only goes on,
// for as many again, with those against what cannot move.
#define BASE_BUDGET 4096
#define BUDGET_PER_BODY 2
// The base for the rest of a step that has once run out.
#define OVERRUN_BUDGET 128
// An impact among more neighbours than this, or that takes more sweeps, counts as several.
#define NEIGHBOURS_PER_IMPACT 12
#define SWEEPS_PER_IMPACT 48
// A pair that loses energy and strikes this often in a sub-step is collapsing, and stops bouncing.
#define COLLAPSE_REPEATS 24

typedef struct {
  int32_t contact;
  Touch touch;
  Vec origin;
  Vec arms[2][2];
  float least_hit_speed;
} Meeting;

typedef struct {
  int32_t count, body_count;
  bool has_blow;
  Meeting meetings[ROUND_SIZE];
  Impact impacts[ROUND_SIZE];
  int32_t slots[2 * ROUND_SIZE];
  F4 before[2 * ROUND_SIZE];
  ImpactBody bodies[2 * ROUND_SIZE];
} Round;

static int32_t take_body(World *world, Stage *stage, Round *round, int32_t index) {
  const Body *body = &world->bodies.at[index];
  if (!body->slot && body->type == CAROM_DYNAMIC) {
    wake(world, index);
    movers_admit_late(world, stage);
    admit_late_contacts(world, stage);
  }
  for (int32_t i = 0; i < round->body_count; i++) {
    if (round->slots[i] == body->slot) {
      return i;
    }
  }
  int32_t place = round->body_count++;
  round->slots[place] = body->slot;
  round->before[place] = progress_now(stage, body->slot).velocity;
  round->bodies[place] = (ImpactBody){round->before[place], body_response(body)};
  return place;
}

static bool is_ghost(const World *world, const Stage *stage, Contact *contact, const Touch *touch,
                     float closing) {
  return ((contact->flags & CONTACT_ONE_WAY) &&
          passes_through(world, contact, touch->normal, touch_separation(touch), closing)) ||
         (may_be_seam(contact, touch->flags) &&
          is_seam(world, stage, contact, touch->normal, touch->flags));
}

static void place_meeting(const Encounter *pair, Meeting *meeting) {
  meeting->touch = sweeps_touch(&pair->sides[0], &pair->sides[1]);
  meeting->origin = pair->origin;
  for (int32_t i = 0; i < 2; i++) {
    meeting->arms[i][0] = sub(meeting->touch.points[i], pair->sides[0].frame.position);
    meeting->arms[i][1] = sub(meeting->touch.points[i], pair->sides[1].frame.position);
  }
}

// Adds a pair to the round if it really meets now. Otherwise it is predicted again, at once if it
// has yet to meet, and in the next sub-step if it is a ghost.
static void take_meeting(World *world, Stage *stage, Round *round, Watch *watch) {
  Contact *contact = &world->contacts.at[watch->contact];
  Encounter pair = encounter_now(world, stage, contact);
  Meeting *meeting = &round->meetings[round->count];
  Impact *impact = &round->impacts[round->count];
  const Touch *touch = &meeting->touch;
  place_meeting(&pair, meeting);
  watch->round = stage->round;
  watch->repeats = (int16_t)mini(watch->repeats + 1, INT16_MAX);

  float met = 2.0F * meeting_separation(&pair.sides[0], &pair.sides[1]);
  float closing = -HUGE_FLOAT;
  impact->count = 0;
  for (int32_t i = 0; i < 2; i++) {
    Vec point = touch->points[i];

    if (i < touch->count && touch->separations[i] <= met) {
      Vec approach =
          sub(sweep_velocity_at(&pair.sides[0], point), sweep_velocity_at(&pair.sides[1], point));
      closing = maxf(closing, dot(approach, touch->normal));
      impact->arms[impact->count][0] = meeting->arms[i][0];
      impact->arms[impact->count++][1] = meeting->arms[i][1];
    }
  }
  if (impact->count == 0 || (closing <= 0.0F && !watch->stuck)) {
    predict(world, stage, watch);
    return;
  }
  if (is_ghost(world, stage, contact, touch, closing)) {
    watch->time = HUGE_FLOAT;
    watch->certain = false;
    return;
  }

  meeting->contact = watch->contact;

  meeting->least_hit_speed = pressing_of(world, stage, contact, touch->normal) * SHORTEST_RISE;
  bool collapsing = watch->repeats > COLLAPSE_REPEATS && contact->restitution < 1.0F;
  bool bounces = contact->restitution * closing > meeting->least_hit_speed && !collapsing &&
                 !is_smothered(world, contact);
  impact->restitution = bounces ? contact->restitution : 0.0F;
  round->has_blow |= closing > LEAST_BLOW_SPEED;
  impact->normal = touch->normal;
  impact->friction = contact->friction;
  impact->surface_speed =
      contact->flags & CONTACT_SURFACE ? surface_speed_of(world, contact) : 0.0F;
  impact->body[0] = take_body(world, stage, round, contact->body[0]);
  impact->body[1] = take_body(world, stage, round, contact->body[1]);
  round->count++;
}

// The body in a place of the round, or null if impacts cannot move it.
INLINE Body *struck_body(const World *world, const Round *round, int32_t place) {
  Body *body = &world->bodies.at[world->awake.at[round->slots[place]]];
  return body->type == CAROM_DYNAMIC ? body : NULL;
}

// A stacked pair that touches is treated as if it had just stuck.
static void pass_blow_on(World *world, Stage *stage, int32_t index) {
  const Contact *contact = &world->contacts.at[index];
  if (!stage->roles.at[index].lane || !(contact->flags & CONTACT_TOUCHING) ||
      !is_stacked(world, contact)) {
    return;
  }
  if (watch_contact(stage, index)) {
    watch_of(stage, index)->stuck = true;
  } else {
    world->out_of_memory = true;
  }
}

// Pairs that have just stuck join in, so that a blow through a row of them is solved at once.
static void gather_round(World *world, Stage *stage, Round *round) {
  for (int32_t place = 0; place < round->body_count; place++) {
    const Body *body = struck_body(world, round, place);
    if (!body) {
      continue;
    }
    EACH_CONTACT(end, world, body) {
      if (round->count == ROUND_SIZE) {
        return;
      }
      if (round->has_blow) {
        pass_blow_on(world, stage, end_owner(end));
      }
      if (!stage->roles.at[end_owner(end)].watch) {
        continue;
      }
      Watch *watch = watch_of(stage, end_owner(end));
      if (watch->round != stage->round &&
          (watch->time <= stage->now + SAME_INSTANT || watch->stuck)) {
        take_meeting(world, stage, round, watch);
      }
    }
  }
}

static void report(World *world, const Round *round, int32_t i, int32_t since) {
  const Meeting *meeting = &round->meetings[i];
  const Impact *impact = &round->impacts[i];
  Contact *contact = &world->contacts.at[meeting->contact];
  float impulse = finite_or_zero(splat(impact->rows[0].impulse + impact->rows[1].impulse))[0];
  contact->impulse += impulse;
  if (!is_heard(world, contact, TOUCH_EVENTS | EVENT_BIT(CAROM_EVENT_HIT))) {
    start_touching(world, contact, NULL);
    return;
  }
  float second = impact->rows[1].impulse * inverse_or_zero(impulse);
  float normal_velocity =
      impact->rows[0].before + second * (impact->rows[1].before - impact->rows[0].before);
  CaromContact where = {.point = add(meeting->origin, touch_center(&meeting->touch)),
                        .normal = impact->normal,
                        .depth = maxf(-touch_separation(&meeting->touch), 0.0F),
                        .impulse = impulse};
  bool is_blow =
      !(contact->flags & CONTACT_TOUCHING) || -normal_velocity > meeting->least_hit_speed;
  start_touching(world, contact, &where);
  if (is_blow && impulse > 0.0F && is_heard(world, contact, EVENT_BIT(CAROM_EVENT_HIT))) {
    Vec relative = rotate(impact->normal, vec(normal_velocity, impact->sliding.before));
    log_hit(world, contact, (CaromEvent){0, where, relative, normal_velocity, impact->restitution},
            since);
  }
}

static void deflect(World *world, Stage *stage, const Body *body, F4 change) {
  int32_t slot = body->slot;
  sweep_sensors_of(world, stage, body);
  F4 bend = progress_now(stage, slot).travel;
  bend[3] = stage->now;
  stage->movers.at[slot].bend = bend;
  stage->velocity.at[slot] += change;
  stage->unbound.at[slot] += change;
  stage->travel.at[slot] -= change * (stage->now - stage->substep_start);
  widen_bounds(world, stage, body);
}

// Returns the work that it did, in impacts.
static int32_t play_round(World *world, Stage *stage, Watch *first) {
  Round round;
  round.count = round.body_count = 0;
  round.has_blow = false;
  stage->round++;
  take_meeting(world, stage, &round, first);
  gather_round(world, stage, &round);
  int32_t sweeps = solve_impacts(round.bodies, round.impacts, round.count);

  for (int32_t place = 0; place < round.body_count; place++) {
    const Body *body = struck_body(world, &round, place);
    if (body) {
      deflect(world, stage, body,
              finite_or_zero(round.bodies[place].velocity - round.before[place]));
    }
  }
  int32_t since = world->log.count;
  for (int32_t i = 0; i < round.count; i++) {
    Meeting *meeting = &round.meetings[i];
    Watch *watch = watch_of(stage, meeting->contact);
    report(world, &round, i, since);
    watch->struck = true;
    watch->stuck = round.impacts[i].restitution == 0.0F;
    if (watch->stuck && !stage->roles.at[meeting->contact].lane) {
      seat_late(world, stage, meeting->contact, &meeting->touch, meeting->arms);
    }
  }
  pair_widened_bounds(world, stage);
  stage->round++;
  int32_t neighbours = 0;
  for (int32_t place = 0; place < round.body_count; place++) {
    const Body *body = struck_body(world, &round, place);
    if (body) {
      neighbours += predict_around(world, stage, body);
    }
  }
  int32_t work = maxi(round.count, 1) * (1 + sweeps / SWEEPS_PER_IMPACT);
  return maxi(work, neighbours / NEIGHBOURS_PER_IMPACT);
}

// The pairs that are about to touch are left to lanes for the rest of the step.
static void give_up_bouncing(World *world, Stage *stage) {
  stage->overrun = true;
  for (Watch *watch = stage->watches.at; watch < stage->watches.at + stage->watches.count;
       watch++) {
    Contact *contact = &world->contacts.at[watch->contact];
    if (stage->roles.at[watch->contact].lane || !world->bodies.at[contact->body[1]].slot) {
      continue;
    }
    Encounter pair = encounter_now(world, stage, contact);
    Meeting meeting;
    place_meeting(&pair, &meeting);
    const Body *a = &world->bodies.at[contact->body[0]];
    if ((a->slot || a->type != CAROM_DYNAMIC) &&
        touch_separation(&meeting.touch) < NEAR_SEPARATION &&
        !is_ghost(world, stage, contact, &meeting.touch, 0.0F)) {
      seat_late(world, stage, watch->contact, &meeting.touch, meeting.arms);
      watch->time = HUGE_FLOAT;
      watch->certain = false;
    }
  }
}

NOINLINE void resolve_impacts(World *world, Stage *stage) {
  predict_all(world, stage);
  int32_t budget =
      (stage->overrun ? OVERRUN_BUDGET : BASE_BUDGET) + BUDGET_PER_BODY * stage->movers.count;
  for (int32_t spent = 0; stage->queue.count > 0 && spent < 2 * budget;) {
    uint64_t key = queue_pop(&stage->queue);
    Watch *watch = &stage->watches.at[key_low(key)];
    if ((uint32_t)key_high(key) != float_rank(watch->time)) {
      continue; // predicted again since it was queued
    }
    if (spent >= budget && !stage->overrun) {
      give_up_bouncing(world, stage);
    }
    const Contact *contact = &world->contacts.at[watch->contact];
    if (watch->time < HUGE_FLOAT &&
        (spent < budget || world->bodies.at[contact->body[0]].type != CAROM_DYNAMIC)) {
      stage->now = watch->time;
      spent += play_round(world, stage, watch);
    }
  }
}
