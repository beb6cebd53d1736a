#include "impacts/round.h"

#include "contacts/hook.h"
#include "contacts/packing.h"
#include "direct/breaking.h"
#include "direct/crushing.h"
#include "direct/riding.h"
#include "impacts/attached.h"
#include "impacts/brittle.h"
#include "impacts/candidates.h"
#include "impacts/cascades.h"
#include "impacts/paths.h"
#include "motion/present.h"
#include "motion/ratings.h"
#include "solver/law.h"
#include "state/events.h"
#include "state/links.h"

// A body that is too fast to ride a curve glances along it, at less than this slope: the turn of
// two pieces.
#define GLANCING_SLOPE 0.1F
// Impacts on one body within this many usual steps are solved together, so an even blow stays even.
#define SAME_INSTANT 6e-4F
// A kick moves no more than this many times the mass of all that it reaches. Levers and wedges make
// a body seem heavier than it is, and one that is jammed seems infinitely so.
#define MOST_KICKED_MASS 16.0
// A body that rattles between two others keeps e of the blow's speed with each bounce on either. It
// stops bouncing once that leaves less than this share, which is then all that it loses.
#define LEAST_RATTLE 0.01F

#define ROUND_SIZE 32
// A pair is looked at no more often in a sub-step, whether or not it turns out to meet.
#define MOST_REPEATS 4096
// A solve ends when no row is off by more than this share of the greatest speed to be undone.
#define IMPACT_TOLERANCE 2e-6F
// A rough solve passes on a blow well enough if the bodies that struck are less than this share of
// the mass that it reaches.
#define LIGHT_STRIKE 0.17
// What such a solve leaves, the sub-step takes up.
#define LIGHT_TOLERANCE 0.02F
// A round among more neighbours than this counts as several impacts.
#define NEIGHBOURS_PER_IMPACT 12
// So does one whose Newton's steps go through more rows than this.
#define ROWS_PER_IMPACT 32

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
  return ((contact->flags & CONTACT_ONE_WAY) &&
          passes_through(world, contact, touch->normal, touch_separation(touch), closing)) ||
         find_seam(world, poses_now(context), contact, touch->normal, touch->flags);
}

// Sets the impact's restitution and kick, and returns whether it bounces.
static bool choose_rebound(const World *world, const StepContext *context, const Contact *contact,
                           const SweepPair *pair, float closing, Candidate *candidate,
                           Impact *impact) {
  const Touch *touch = &impact->touch;
  bool kicks = contact->flags & CONTACT_KICKS;
  impact->least_rebound = least_rebound(world, context, contact, touch->normal);
  bool collapsing =
      (candidate->spent > 1.0F - LEAST_RATTLE && !kicks) ||
      (candidate->repeats > COLLAPSE_REPEATS && (contact->restitution < 1.0F || kicks));
  float kick = kicks ? kick_between(world, contact->piece[0], contact->piece[1]) : 0.0F;
  // A pair that loses nothing has no dying bounces to cut short, unless it is touching already.
  bool arrives_elastic = contact->restitution == 1.0F && !(contact->flags & CONTACT_TOUCHING);
  bool bounces =
      (arrives_elastic || contact->restitution * closing + kick > impact->least_rebound) &&
      !collapsing;
  impact->restitution = bounces ? contact->restitution : 0.0F;
  impact->kick = bounces ? kick : 0.0F;
  // Round a curve, glancing impacts stand for a smooth turn, which takes no speed. Were they to
  // leave the body on the tangent, it would sink further with each.
  float sliding = absf(impact->sliding);
  if ((touch->flags & MANIFOLD_CURVED) && closing < GLANCING_SLOPE * sliding &&
      is_too_fast_to_ride(context, pair->sides[touch->flags & MANIFOLD_FLIPPED].hull, sliding)) {
    impact->restitution = 1.0F;
  }
  candidate->spent = 1.0F - (1.0F - candidate->spent) * impact->restitution;
  return bounces;
}

// Adds a pair to the round if it really meets now. Otherwise it is predicted again, at once if it
// has yet to meet, and in the next sub-step if it is a ghost.
static bool take_impact(World *world, Impacts *impacts, Round *round, int32_t index) {
  StepContext *context = impacts->context;
  Contact *contact = &world->contacts.at[index];
  Candidate *candidate = candidate_of(impacts, index);
  if (contact->flags & CONTACT_PASSIVE) {
    return false; // switched off since it was queued
  }
  SweepPair pair = sweeps_now(world, context, contact);
  Impact *impact = &round->impacts[round->count];
  const Touch *touch = &impact->touch;
  impact->touch = sweeps_touch(&pair.sides[0], &pair.sides[1]);
  candidate->round = impacts->round;
  candidate->repeats = (int16_t)mini(candidate->repeats + 1, MOST_REPEATS);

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
  // A search that makes no headway is taken up again in the next sub-step.
  if (candidate->repeats == MOST_REPEATS) {
    candidate->time = HUGE_FLOAT;
    return false;
  }
  if (closing <= (kicks ? -least_speed(context, LEAST_HIT_SPEED, contact->size) : 0.0F)) {
    predict(world, impacts, index);
    return false;
  }
  candidate->time = HUGE_FLOAT;
  candidate->certain = false;
  if (is_ghost(world, context, contact, touch, closing) || !may_push(world, context, contact)) {
    return false;
  }
  bool bounces = choose_rebound(world, context, contact, &pair, closing, candidate, impact);
  round->kicks |= impact->kick > 0.0F;
  // A point that would follow within the sub-step is part of a blow that does not bounce.
  uint32_t late = bounces || touch->count == 1 ? 0U : 3U & ~points;
  points |= late && touch->separations[late >> 1] < closing * context->h ? late : 0U;
  impact->contact = index;
  impact->origin = pair.origin;
  impact->centers[0] = pair.sides[0].frame.position;
  impact->centers[1] = pair.sides[1].frame.position;
  impact->group = impacts->assembly.groups.count;
  const RowGroup *group =
      take_body(world, impacts, contact->body[0]) && take_body(world, impacts, contact->body[1])
          ? add_touch(world, impacts, index, touch, points, impact->centers)
          : NULL;
  for (int32_t i = 0; group && i < __builtin_popcount(points); i++) {
    Row *row = &impacts->assembly.system.rows.at[group->first + i];
    row->goal = rebound_velocity((float)row->velocity, impact->restitution) + impact->kick;
    row->goal -= (points & late) >> i & 1 ? touch->separations[i] * context->inverse_h : 0.0F;
    row->impulse = row->velocity < row->goal ? STARTS_ACTIVE : 0.0;
  }
  round->count += group != NULL;
  return group;
}

static void gather_round(World *world, Impacts *impacts, Round *round, int32_t first) {
  const StepContext *context = impacts->context;
  float instant = context->now + SAME_INSTANT * context->usual_step;
  for (int32_t place = 0; place < impacts->assembly.members.count; place++) {
    const Body *body = body_in_slot(world, impacts->assembly.members.at[place]);
    EACH_JOINT(end, world, body) { attach_joint(world, impacts, end, place); }
    EACH_CONTACT(end, world, body) {
      int32_t index = end_owner(end);
      const Candidate *candidate = candidate_of(impacts, index);
      if (index == first || (candidate && candidate->round == impacts->round)) {
        continue;
      }
      if (candidate && candidate->time <= instant && round->count < ROUND_SIZE) {
        take_impact(world, impacts, round, index);
      } else {
        attach_contact(world, impacts, end, place);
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
  double mass = system->mass;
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

static void report(World *world, Impacts *impacts, const Impact *impact, int32_t since) {
  Contact *contact = &world->contacts.at[impact->contact];
  if (!is_heard(world, contact, TOUCH_EVENTS | EVENT_BIT(CAROM_EVENT_HIT))) {
    start_touching(world, contact, NULL);
    return;
  }
  const Assembly *assembly = &impacts->assembly;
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

// A pair that stays together needs a constraint for the rest of the sub-step.
static void hold_together(World *world, Impacts *impacts, int32_t index, const Touch *touch,
                          const Vec centers[2]) {
  const StepContext *context = impacts->context;
  Contact *contact = &world->contacts.at[index];
  ContactSlot *slot = &impacts->contacts->slots.at[index];
  const Body *a = &world->bodies.at[contact->body[0]];
  DirectIsland *island = direct_island_of(impacts->direct, world->bodies.at[contact->body[1]].slot);
  if (slot->lane) {
    return;
  }
  if (!island ||
      (a->type == CAROM_DYNAMIC && direct_island_of(impacts->direct, a->slot) != island)) {
    add_late_lane(world, impacts->contacts, index, touch, centers);
  } else if (slot->use == USE_NONE && !context->solved) {
    SweepPair pair = sweeps_now(world, context, contact);
    update_manifold(world, contact, pair.sides[0].frame, pair.sides[1].frame);
    slot->use = USE_ROWS;
    slot->separation = 0.0F;
    island->outdated = true;
  }
}

void leave_to_constraint(World *world, Impacts *impacts, int32_t index) {
  const StepContext *context = impacts->context;
  Contact *contact = &world->contacts.at[index];
  const Body *a = &world->bodies.at[contact->body[0]];
  *candidate_of(impacts, index) = (Candidate){.time = HUGE_FLOAT, .stuck = true};
  if (!world->bodies.at[contact->body[1]].slot || (!a->slot && a->type == CAROM_DYNAMIC) ||
      (contact->flags & CONTACT_PASSIVE)) {
    return;
  }
  SweepPair pair = sweeps_now(world, context, contact);
  Touch touch = sweeps_touch(&pair.sides[0], &pair.sides[1]);
  if (!is_ghost(world, context, contact, &touch, 0.0F) && may_push(world, context, contact)) {
    hold_together(world, impacts, index, &touch,
                  (Vec[]){pair.sides[0].frame.position, pair.sides[1].frame.position});
  }
}

// One that is not `whole` was cut short by a shattering, and its pair may strike again at once.
static void settle_impact(World *world, Impacts *impacts, const Impact *impact, int32_t since,
                          bool whole) {
  ContactSlot *slot = &impacts->contacts->slots.at[impact->contact];
  report(world, impacts, impact, since);
  slot->struck = true;
  bool stuck = candidate_of(impacts, impact->contact)->stuck =
      whole && impact->restitution + impact->kick == 0.0F;
  if (stuck) {
    hold_together(world, impacts, impact->contact, &impact->touch, impact->centers);
  }
  count_neighbours(world, impacts->contacts, impact->contact);
}

// The sub-step solves a mechanism again, and so takes up what a round leaves of it. But a joint
// must not break for an impulse that is only roughly right.
static bool may_be_hasty(const World *world, const Assembly *assembly, bool light) {
  bool jointed = false;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    if (group->is_joint && is_breakable(&world->joints.at[group->index])) {
      return false;
    }
    jointed |= group->is_joint;
  }
  return light || jointed;
}

// False if memory cannot grow.
static bool solve_round(World *world, Impacts *impacts, const Round *round) {
  Assembly *assembly = &impacts->assembly;
  System *system = &assembly->system;
  if (!round->kicks && round->count == 1 && system->rows.count == 1) {
    apply_law(world, assembly, round->impacts);
    return true;
  }
  if (!assembly_close(world, assembly)) {
    return false;
  }
  limit_kicks(assembly, round);
  bool light = striking_share(system) < LIGHT_STRIKE;
  system->hasty = !round->kicks && may_be_hasty(world, assembly, light);
  do {
    system_solve(system, light ? LIGHT_TOLERANCE : IMPACT_TOLERANCE);
  } while (break_weakest_joint(world, impacts->context, assembly));
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    if (group->is_joint && (world->joints.at[group->index].flags & JOINT_BROKEN)) {
      outdate_islands(world, impacts->direct, world->joints.at[group->index].body);
    }
  }
  if (!round->kicks) {
    forbid_gain(assembly);
    double uncrushed = uncrushed_share(assembly, system->speed);
    if (uncrushed < 1.0) {
      scale_impulses(system, uncrushed);
    }
  }
  return true;
}

// A body in a crowd that a blow has barely reached moves no more than the lanes shake it.
static bool is_only_nudged(const Impacts *impacts, const Body *body, int32_t place) {
  const StepContext *context = impacts->context;
  const SystemBody *member = &impacts->assembly.system.bodies.at[place];
  F4 change = motion_from(member->velocity) - motion_from(member->before);
  return place > 1 && has_flags(context, body->slot, SOLVER_CROWDED | SOLVER_JOINTED) &&
         furthest_move(change, body->max_extent) <
             least_speed(context, LEAST_BLOW_SPEED, body_size(body));
}

static void apply_round(World *world, Impacts *impacts, const Round *round) {
  Assembly *assembly = &impacts->assembly;
  System *system = &assembly->system;
  int32_t shattered = world->shattered.count;
  float share = world->header.has_extras ? shatter_in_round(world, impacts) : 1.0F;
  if (share < 1.0F) {
    scale_impulses(system, share);
  }
  add_up_impulses(world, assembly);
  for (int32_t place = 0; place < assembly->members.count; place++) {
    Triple change = system->bodies.at[place].velocity;
    add_multiple(&change, system->bodies.at[place].before, -1.0);
    deflect(world, impacts, body_in_slot(world, assembly->members.at[place]), motion_from(change));
  }
  int32_t since = world->log.count;
  for (int32_t i = 0; i < round->count; i++) {
    settle_impact(world, impacts, &round->impacts[i], since, share == 1.0F);
  }
  if (share < 1.0F) {
    release_shattered(world, impacts, shattered);
  }
  pair_widened_proxies(world, impacts->contacts);
  impacts->round++;
  int32_t neighbours = 0;
  for (int32_t place = 0; place < assembly->members.count; place++) {
    const Body *body = body_in_slot(world, assembly->members.at[place]);
    neighbours += is_only_nudged(impacts, body, place) ? 0 : predict_around(world, impacts, body);
  }
  count_round(impacts, maxi(maxi(round->count, 1) +
                                system->rows.count * system->iterations / ROWS_PER_IMPACT,
                            neighbours / NEIGHBOURS_PER_IMPACT));
}

// `contact` is the one that began it, or -1.
static void finish_round(World *world, Impacts *impacts, Round *round, int32_t contact) {
  gather_round(world, impacts, round, contact);
  if (solve_round(world, impacts, round)) {
    apply_round(world, impacts, round);
  }
  assembly_end(world, &impacts->assembly);
}

NOINLINE void play_round(World *world, Impacts *impacts, int32_t contact) {
  Round round;
  round.count = 0;
  round.kicks = false;
  impacts->round++;
  assembly_begin(world, &impacts->assembly, &impacts->direct->store);
  if (take_impact(world, impacts, &round, contact)) {
    finish_round(world, impacts, &round, contact);
  } else {
    assembly_end(world, &impacts->assembly);
  }
}

void play_joint_round(World *world, Impacts *impacts) {
  Round round;
  round.count = 0;
  round.kicks = false;
  impacts->round++;
  finish_round(world, impacts, &round, -1);
}
