#include "continuous/round.h"

#include "continuous/attached.h"
#include "continuous/brittle.h"
#include "continuous/candidates.h"
#include "continuous/paths.h"
#include "direct/assembly.h"
#include "direct/crushing.h"
#include "direct/riding.h"
#include "dynamics/budget.h"
#include "dynamics/contact_lanes.h"
#include "dynamics/hook.h"
#include "dynamics/motion.h"
#include "solver/law.h"
#include "state/events.h"
#include "state/links.h"

#define ROUND_SIZE 32
// A round among more neighbours than this counts as several impacts.
#define NEIGHBOURS_PER_IMPACT 12

typedef struct {
  Touch touch;
  Vec origin, centers[2];
  int32_t contact, group;
  float restitution, kick, least_rebound;
  float sliding; // the velocity along the surface, before
} Impact;

typedef struct {
  int32_t count;
  bool kicks;
  Impact impacts[ROUND_SIZE];
} Round;

static bool is_ghost(const World *world, const StepContext *context, Contact *contact,
                     const Touch *touch, float closing) {
  bool lone_circles = (contact->flags & (CONTACT_CIRCLES | CONTACT_SEAMED)) == CONTACT_CIRCLES;
  return ((contact->flags & CONTACT_ONE_WAY) &&
          passes_through(world, contact, touch->normal, touch_separation(touch), closing)) ||
         (!lone_circles &&
          find_seam(world, poses_now(context), contact, touch->normal, touch->flags));
}

// Adds a pair to the round if it really meets now. Otherwise it is predicted again, at once if it
// has yet to meet, and in the next sub-step if it is a ghost.
static bool take_impact(World *world, Continuous *continuous, Round *round, int32_t index) {
  StepContext *context = continuous->context;
  Contact *contact = &world->contacts.at[index];
  Candidate *candidate = candidate_of(continuous, index);
  if (contact->flags & CONTACT_PASSIVE) {
    return false; // switched off since it was queued
  }
  SweepPair pair = sweeps_now(world, context, contact);
  Impact *impact = &round->impacts[round->count];
  const Touch *touch = &impact->touch;
  impact->touch = sweeps_touch(&pair.sides[0], &pair.sides[1]);
  candidate->round = continuous->round;
  candidate->repeats = (int16_t)mini(candidate->repeats + 1, INT16_MAX);

  float met = 2.0F * meeting_separation(&pair.sides[0], &pair.sides[1]);
  float closing = -HUGE_FLOAT;
  uint32_t points = 0;
  for (int32_t i = 0; i < touch->count; i++) {
    if (touch->separations[i] <= met) {
      Vec relative = sub(sweep_velocity_at(&pair.sides[1], touch->points[i]),
                         sweep_velocity_at(&pair.sides[0], touch->points[i]));
      closing = maxf(closing, -dot(relative, touch->normal));
      impact->sliding = cross(touch->normal, relative);
      points |= 1U << i;
    }
  }
  bool kicks = contact->flags & CONTACT_KICKS;
  if (closing <= (kicks ? -speed_for(context, LEAST_HIT_SPEED, contact->size) : 0.0F)) {
    predict(world, continuous, index);
    return false;
  }
  candidate->time = HUGE_FLOAT;
  candidate->certain = false;
  if (is_ghost(world, context, contact, touch, closing) || !may_push(world, context, contact)) {
    return false;
  }
  impact->least_rebound = least_rebound(world, context, contact, touch->normal);
  bool collapsing = candidate->repeats > COLLAPSE_REPEATS && (contact->restitution < 1.0F || kicks);
  float kick = kicks ? kick_between(world, contact->piece[0], contact->piece[1]) : 0.0F;
  bool bounces = contact->restitution * closing + kick > impact->least_rebound && !collapsing;
  impact->restitution = bounces ? contact->restitution : 0.0F;
  impact->kick = bounces ? kick : 0.0F;
  round->kicks |= impact->kick > 0.0F;
  // Round a curve, glancing impacts stand for a smooth turn, which takes no speed. Were they to
  // leave the body on the tangent, it would sink further with each.
  float sliding = absf(impact->sliding);
  if ((touch->flags & MANIFOLD_CURVED) && closing < GLANCING_SLOPE * sliding &&
      is_too_fast_to_ride(context, pair.sides[touch->flags & MANIFOLD_FLIPPED].hull, sliding)) {
    impact->restitution = 1.0F;
  }
  // A point that would follow within the sub-step is part of a blow that does not bounce.
  uint32_t late = bounces || touch->count == 1 ? 0U : 3U & ~points;
  points |= late && touch->separations[late >> 1] < closing * context->params.h ? late : 0U;
  impact->contact = index;
  impact->origin = pair.origin;
  impact->centers[0] = pair.sides[0].frame.position;
  impact->centers[1] = pair.sides[1].frame.position;
  impact->group = context->assembly.groups.count;
  const RowGroup *group = take_body(world, continuous, contact->body[0]) &&
                                  take_body(world, continuous, contact->body[1])
                              ? add_touch(world, context, index, touch, points, impact->centers)
                              : NULL;
  for (int32_t i = 0; group && i < __builtin_popcount(points); i++) {
    Row *row = &context->assembly.system.rows.at[group->first + i];
    row->goal = rebound_velocity((float)row->velocity, impact->restitution) + impact->kick;
    row->goal -=
        (points & late) >> i & 1 ? touch->separations[i] * context->params.inverse_h : 0.0F;
    row->impulse = row->velocity < row->goal ? STARTS_ACTIVE : 0.0;
  }
  round->count += group != NULL;
  return group;
}

static void gather_round(World *world, Continuous *continuous, Round *round, int32_t first) {
  const StepContext *context = continuous->context;
  float instant = context->now + SAME_INSTANT * context->usual_step;
  for (int32_t place = 0; place < context->assembly.members.count; place++) {
    const Body *body = body_in_slot(world, context->assembly.members.at[place]);
    EACH_JOINT(end, world, body) { attach_joint(world, continuous, end, place); }
    EACH_CONTACT(end, world, body) {
      int32_t index = end_owner(end);
      const Candidate *candidate = candidate_of(continuous, index);
      if (index == first || (candidate && candidate->round == continuous->round)) {
        continue;
      }
      if (candidate && candidate->time <= instant && round->count < ROUND_SIZE) {
        take_impact(world, continuous, round, index);
      } else {
        attach_contact(world, continuous, end, place);
      }
    }
  }
}

static void scale_impulses(System *system, double scale) {
  for (int32_t i = 0; i < system->rows.count; i++) {
    system->rows.at[i].impulse *= scale;
  }
  for (int32_t i = 0; i < system->bodies.count; i++) {
    SystemBody *body = &system->bodies.at[i];
    add_multiple(&body->velocity, body->velocity, scale - 1.0);
    add_multiple(&body->velocity, body->before, 1.0 - scale);
  }
}

// With the impulses scaled by s, the energy changes by s (work + s stored / 2). Friction, or
// restitutions that differ, can make that a gain at s = 1. They are then scaled back to none.
static void forbid_gain(Assembly *assembly) {
  System *system = &assembly->system;
  double work = 0.0;
  double stored = 0.0;
  for (int32_t i = 0; i < system->rows.count; i++) {
    work += system->rows.at[i].impulse * assembly->sources.at[i].before;
  }
  for (int32_t i = 0; i < system->bodies.count; i++) {
    stored += change_in_motion(&system->bodies.at[i]);
  }
  if (!(stored > -2.00001 * work && stored > 0.0)) {
    return;
  }
  scale_impulses(system, work < 0.0 ? -2.0 * work / stored : 0.0);
}

// A body that is jammed against a bumper cannot part from it, and must not be crushed in trying.
static void limit_kicks(Assembly *assembly, const Round *round) {
  System *system = &assembly->system;
  double mass = system_mass(system);
  for (const Impact *impact = round->impacts; impact < round->impacts + round->count; impact++) {
    const RowGroup *group = &assembly->groups.at[impact->group];
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      Row *row = &system->rows.at[i];
      if (impact->kick > 0.0F && is_normal_row(group, &assembly->sources.at[i])) {
        row->high = MOST_KICKED_MASS * mass * (__builtin_fabs(row->velocity) + row->goal);
      }
    }
  }
}

// One point with nothing else to it is the collision law itself.
static void apply_law(const World *world, Assembly *assembly, const Impact *impact) {
  System *system = &assembly->system;
  Row *row = system->rows.at;
  F4 change[2] = {splat(0.0F), splat(0.0F)};
  float response = 0.0F;
  for (int32_t end = 0; end < row->ends; end++) {
    F4 jacobian = {(float)row->jacobian[end].x, (float)row->jacobian[end].y,
                   (float)row->jacobian[end].z, 0.0F};
    change[end] =
        body_response(body_in_slot(world, assembly->members.at[row->place[end]])) * jacobian;
    response += motion_dot(jacobian, change[end]);
  }
  row->impulse = IMPACT_IMPULSE(row->velocity, impact->restitution, inverse_or_zero(response));
  for (int32_t end = 0; end < row->ends; end++) {
    add_multiple(&system->bodies.at[row->place[end]].velocity,
                 (Triple){change[end][0], change[end][1], change[end][2]}, row->impulse);
  }
}

static void report(World *world, StepContext *context, const Impact *impact, int32_t since) {
  Contact *contact = &world->contacts.at[impact->contact];
  if (!is_heard(world, contact, TOUCH_EVENTS | EVENT_BIT(CAROM_EVENT_HIT))) {
    start_touching(world, contact, NULL);
    return;
  }
  const Assembly *assembly = &context->assembly;
  const RowGroup *group = &assembly->groups.at[impact->group];
  float impulse = 0.0F;
  float normal_velocity = assembly->sources.at[group->first].before;
  for (int32_t i = group->first;
       i < group->first + group->count && is_normal_row(group, &assembly->sources.at[i]); i++) {
    float own = finite_or_zero((float)assembly->system.rows.at[i].impulse);
    impulse += own;
    normal_velocity +=
        (assembly->sources.at[i].before - normal_velocity) * own * inverse_or_zero(impulse);
  }
  CaromContact where = {.point = add(impact->origin, touch_center(&impact->touch)),
                        .normal = impact->touch.normal,
                        .depth = maxf(-touch_separation(&impact->touch), 0.0F),
                        .impulse = impulse};
  bool is_blow = !(contact->flags & CONTACT_TOUCHING) || -normal_velocity > impact->least_rebound;
  start_touching(world, contact, &where);
  if (is_blow && impulse > 0.0F && is_heard(world, contact, EVENT_BIT(CAROM_EVENT_HIT))) {
    Vec relative = rotate(where.normal, vec(normal_velocity, impact->sliding));
    log_hit(world, contact,
            (CaromEvent){0, where, relative, normal_velocity, impact->restitution, 0}, since);
  }
}

// One that is not `whole` was cut short by a shattering, and its pair may strike again at once.
static void settle_impact(World *world, Continuous *continuous, const Impact *impact, int32_t since,
                          bool whole) {
  StepContext *context = continuous->context;
  Contact *contact = &world->contacts.at[impact->contact];
  ContactSlot *slot = &context->slots.at[impact->contact];
  int32_t slots[2] = {world->bodies.at[contact->body[0]].slot,
                      world->bodies.at[contact->body[1]].slot};
  report(world, context, impact, since);
  slot->struck = true;
  bool stuck = candidate_of(continuous, impact->contact)->stuck =
      whole && impact->restitution + impact->kick == 0.0F;
  // A pair that stays together needs a constraint for the rest of the sub-step.
  if (stuck && !slot->lane && !is_direct(context, slots[0]) && !is_direct(context, slots[1])) {
    add_late_lane(world, context, impact->contact, &impact->touch, impact->centers);
  } else if (stuck && slot->use == USE_NONE && !context->solved && is_direct(context, slots[1]) &&
             (!(context->bodies.at[slots[0]].flags & SOLVER_DYNAMIC) ||
              context->bodies.at[slots[0]].island == context->bodies.at[slots[1]].island)) {
    SweepPair pair = sweeps_now(world, context, contact);
    update_manifold(world, contact, pair.sides[0].frame, pair.sides[1].frame);
    slot->use = USE_ROWS;
    slot->separation = 0.0F;
  }
  for (int32_t side = 0; side < 2 && (context->bodies.at[slots[0]].flags & SOLVER_DYNAMIC);
       side++) {
    context->bodies.at[slots[side]].flags += SOLVER_NEIGHBOUR;
  }
}

// `contact` is the one that began it, or -1.
static int32_t finish_round(World *world, Continuous *continuous, Round *round, int32_t contact) {
  StepContext *context = continuous->context;
  Assembly *assembly = &context->assembly;
  System *system = &assembly->system;
  gather_round(world, continuous, round, contact);
  if (round->kicks) {
    limit_kicks(assembly, round);
    system_solve(system, IMPACT_TOLERANCE);
  } else if (round->count == 1 && system->rows.count == 1) {
    apply_law(world, assembly, round->impacts);
  } else {
    system_solve(system, IMPACT_TOLERANCE);
    forbid_gain(assembly);
    double uncrushed = uncrushed_share(assembly, system->speed);
    if (uncrushed < 1.0) {
      scale_impulses(system, uncrushed);
    }
  }
  int32_t shattered = world->shattered.count;
  float share = world->header.has_extras ? shatter_in_round(world, context) : 1.0F;
  if (share < 1.0F) {
    scale_impulses(system, share);
  }
  add_up_impulses(world, context);
  for (int32_t place = 0; place < assembly->members.count; place++) {
    Triple change = system->bodies.at[place].velocity;
    add_multiple(&change, system->bodies.at[place].before, -1.0);
    deflect(world, continuous, body_in_slot(world, assembly->members.at[place]),
            finite_or_zero4((F4){(float)change.x, (float)change.y, (float)change.z, 0.0F}));
  }
  int32_t since = world->log.count;
  for (int32_t i = 0; i < round->count; i++) {
    settle_impact(world, continuous, &round->impacts[i], since, share == 1.0F);
  }
  if (share < 1.0F) {
    release_shattered(world, context, shattered);
  }
  pair_widened_proxies(world, context);
  continuous->round++;
  int32_t neighbours = 0;
  for (int32_t place = 0; place < assembly->members.count; place++) {
    neighbours +=
        predict_around(world, continuous, body_in_slot(world, assembly->members.at[place]));
  }
  context->credit -= IMPACT_WORK + system->work + (float)neighbours;
  assembly_end(world, context);
  return maxi(round->count + (int32_t)(system->work / IMPACT_WORK),
              neighbours / NEIGHBOURS_PER_IMPACT);
}

NOINLINE int32_t play_round(World *world, Continuous *continuous, int32_t contact) {
  StepContext *context = continuous->context;
  Round round;
  round.count = 0;
  round.kicks = false;
  continuous->round++;
  assembly_begin(context);
  if (!take_impact(world, continuous, &round, contact)) {
    assembly_end(world, context);
    return 1;
  }
  return finish_round(world, continuous, &round, contact);
}

void play_joint_round(World *world, Continuous *continuous) {
  Round round;
  round.count = 0;
  round.kicks = false;
  continuous->round++;
  finish_round(world, continuous, &round, -1);
}
