#include "impacts/candidates.h"

#include "contacts/packing.h"
#include "impacts/cascades.h"
#include "impacts/queue.h"
#include "motion/bodies.h"
#include "motion/present.h"
#include "state/links.h"
#include "state/overruled.h"

// A lane keeps its normal and its levers. They are too far out once its pair has slid or swung by
// this many sizes.
#define MOST_LANE_SLIDE 0.5F

float least_rebound(const World *world, const StepContext *context, const Contact *contact,
                    Vec normal) {
  float inward[2];
  bool free = true;
  for (int32_t side = 0; side < 2; side++) {
    int32_t slot = world->bodies.at[contact->body[side]].slot;
    inward[side] = dot(linear_part(context->drives.at[slot].kick), normal) * context->inverse_h;
    free &= !was_pushed(context, slot);
  }
  // A body that is held does not give way to its own weight.
  float pressing = free ? inward[0] - inward[1] : maxf(inward[0], 0.0F) + maxf(-inward[1], 0.0F);
  return maxf(pressing, load_of(world, contact)) * SHORTEST_RISE * context->usual_step;
}

static float constraint_separation(const Impacts *impacts, const ContactSlot *slot) {
  return slot->lane ? lane_separation(impacts->contacts, slot) : slot->separation;
}

INLINE bool is_pending_blow(const ContactSlot *slot) { return slot->blow && !slot->struck; }

// A pair that has a constraint is left to it, unless it bounces or arrives with a blow.
static float least_speed_with_constraint(const World *world, const Impacts *impacts, int32_t index,
                                         Vec normal) {
  const StepContext *context = impacts->context;
  const Contact *contact = &world->contacts.at[index];
  const ContactSlot *slot = &impacts->contacts->slots.at[index];
  float separation = constraint_separation(impacts, slot);
  // Only its constraint undoes an overlap, so a pair that has been squeezed together stays with it.
  bool squeezed =
      (contact->flags & CONTACT_TOUCHING) && separation < -0.5F * LINEAR_SLOP * contact->size;
  if (squeezed || is_overrun(impacts, world->bodies.at[contact->body[0]].slot) ||
      is_overrun(impacts, world->bodies.at[contact->body[1]].slot)) {
    return HUGE_FLOAT;
  }
  bool arriving = is_pending_blow(slot) || !(contact->flags & CONTACT_TOUCHING) ||
                  separation > LINEAR_SLOP * contact->size;
  float least = arriving ? least_speed(context, LEAST_BLOW_SPEED, contact->size) : HUGE_FLOAT;
  if (contact->restitution > 0.0F) {
    least = minf(least, maxf(least_rebound(world, context, contact, normal) / contact->restitution,
                             least_speed(context, LEAST_BOUNCE_SPEED, contact->size)));
  }
  return least;
}

// Bounds along the contact's last normal, which spare most pairs the search for an impact.
typedef struct {
  Vec normal;
  float room;    // that is left at the end of the time
  float closing; // the fastest that any point closes now
} Outlook;

static Outlook outlook_of(const World *world, const StepContext *context, const Contact *contact,
                          float time) {
  const Body *bodies[2] = {&world->bodies.at[contact->body[0]],
                           &world->bodies.at[contact->body[1]]};
  Outlook outlook;
  float room = contact_clearance(contact, bodies[0]->frame, bodies[1]->frame, &outlook.normal) -
               TOUCH_SEPARATION * contact->size;
  BodyState a = state_now(context, bodies[0]->slot);
  BodyState b = state_now(context, bodies[1]->slot);
  Vec normal = outlook.normal;
  float swing =
      absf(a.velocity[2]) * contact->max_extent[0] + absf(b.velocity[2]) * contact->max_extent[1];
  room += dot(normal, linear_part(b.travel - a.travel)) - swing * time -
          (absf(a.travel[2]) * contact->max_extent[0] + absf(b.travel[2]) * contact->max_extent[1]);
  float speed = dot(normal, linear_part(b.velocity - a.velocity));
  float pull = minf(dot(normal, sub(b.acceleration, a.acceleration)), 0.0F);
  outlook.room = room + minf((speed + 0.5F * time * pull) * time, 0.0F);
  outlook.closing = swing - speed;
  return outlook;
}

// At which a pair that nothing else holds could shatter. A pair that is closed and slower is only
// being pressed, which its constraint measures better.
static float breaking_speed(const World *world, const Contact *contact) {
  float most =
      minf(break_impulse_of(world, contact->piece[0]), break_impulse_of(world, contact->piece[1]));
  float response = world->bodies.at[contact->body[0]].inverse_mass +
                   world->bodies.at[contact->body[1]].inverse_mass;
  return contact->flags & CONTACT_KICKS ? 0.0F : 0.5F * most * response;
}

// The speed over which the pair's meeting is an impact, or HUGE_FLOAT if it surely has none by
// then.
static float least_impact_speed(const World *world, const Impacts *impacts, int32_t index,
                                float time) {
  const StepContext *context = impacts->context;
  const Contact *contact = &world->contacts.at[index];
  const ContactSlot *slot = &impacts->contacts->slots.at[index];
  if ((contact->flags & (CONTACT_PASSIVE | CONTACT_PASSING)) || slot->use == USE_COVERED) {
    return HUGE_FLOAT;
  }
  bool closed = has_constraint(slot) &&
                constraint_separation(impacts, slot) <= TOUCH_SEPARATION * contact->size;
  if (closed && contact->restitution == 0.0F && !is_pending_blow(slot) &&
      (contact->flags & (CONTACT_TOUCHING | CONTACT_EXACT)) == CONTACT_TOUCHING) {
    return HUGE_FLOAT;
  }
  Outlook outlook = outlook_of(world, context, contact, time);
  if (outlook.room > 0.0F) {
    return HUGE_FLOAT;
  }
  float least_hit = least_speed(context, LEAST_HIT_SPEED, contact->size);
  const Candidate *candidate = candidate_of(impacts, index);
  // A bumper also throws off what only lies on it, once in a sub-step.
  if ((contact->flags & CONTACT_KICKS) && !(candidate && candidate->repeats)) {
    return -least_hit;
  }
  if (!has_constraint(slot)) {
    return least_speed(context, LEAST_IMPACT_SPEED, contact->size);
  }
  // Its constraint will not let a closed pair gather the speed that free flight would.
  float least = least_speed_with_constraint(world, impacts, index, outlook.normal);
  if (contact->flags & CONTACT_EXACT) {
    least = minf(least, closed ? maxf(least_hit, breaking_speed(world, contact)) : least_hit);
  }
  return closed && outlook.closing <= least ? HUGE_FLOAT : least;
}

static void enqueue(World *world, Impacts *impacts, const Candidate *candidate) {
  const StepContext *context = impacts->context;
  if (candidate->time < context->substep_start + context->h) {
    int32_t contact = impacts->contacts->watched.at[candidate - impacts->candidates.at];
    queue_impact(world, impacts, (Appointment){candidate->time, contact});
  }
}

static bool both_fly_freely(const World *world, const StepContext *context,
                            const Contact *contact) {
  return !context->solved && flies_freely(context, world->bodies.at[contact->body[0]].slot) &&
         flies_freely(context, world->bodies.at[contact->body[1]].slot);
}

void predict(World *world, Impacts *impacts, int32_t index) {
  const StepContext *context = impacts->context;
  const Contact *contact = &world->contacts.at[index];
  Candidate *candidate = candidate_of(impacts, index);
  bool constrained = has_constraint(&impacts->contacts->slots.at[index]);
  candidate->certain = !constrained && !(contact->flags & CONTACT_PASSING) &&
                       both_fly_freely(world, context, contact);
  candidate->time = HUGE_FLOAT;
  // A pair that sticks again and again is being crushed, which only a constraint can bear.
  if (candidate->stuck && (constrained || candidate->repeats > 2 * COLLAPSE_REPEATS)) {
    candidate->certain = false;
    return;
  }
  float until = candidate->certain ? context->dt : context->substep_start + context->h;
  float limit = maxf(until - context->now, 0.0F);
  float least = least_impact_speed(world, impacts, index, limit);
  if (least == HUGE_FLOAT) {
    return;
  }
  SweepPair pair = sweeps_now(world, context, contact);
  float wait = time_of_impact(&pair.sides[0], &pair.sides[1], limit, least);
  if (wait < HUGE_FLOAT) {
    candidate->time = context->now + wait;
    enqueue(world, impacts, candidate);
  }
}

static bool admit_candidates(Impacts *impacts) {
  int32_t count = impacts->contacts->watched.count;
  if (!RESERVE(impacts->candidates, count)) {
    return false;
  }
  while (impacts->candidates.count < count) {
    APPEND(impacts->candidates, (Candidate){.time = HUGE_FLOAT});
  }
  return true;
}

// Whether a blow has set a loose pair sliding or turning faster than its lane can follow. It would
// then be pushed where it no longer touches, which gives it angular momentum.
static bool has_outrun_lane(const World *world, const Impacts *impacts, int32_t index) {
  const StepContext *context = impacts->context;
  const Contact *contact = &world->contacts.at[index];
  int32_t a = world->bodies.at[contact->body[0]].slot;
  int32_t b = world->bodies.at[contact->body[1]].slot;
  uint32_t flags = context->bodies.at[a].flags | context->bodies.at[b].flags;
  if (!(flags & SOLVER_DEFLECTED) || !has_flags(context, a, SOLVER_DYNAMIC) ||
      (flags & SOLVER_CROWDED) || is_overrun(impacts, a) || is_overrun(impacts, b)) {
    return false;
  }
  ContactLane lane = lane_in_slot(impacts->contacts, &impacts->contacts->slots.at[index]);
  F4 first = context->travel.at[a] + context->velocity.at[a] * context->h;
  F4 second = context->travel.at[b] + context->velocity.at[b] * context->h;
  return absf(cross(lane_vec(&lane.batch->normal, lane.lane), linear_part(second - first))) +
             absf(first[2]) * contact->max_extent[0] + absf(second[2]) * contact->max_extent[1] >
         MOST_LANE_SLIDE * contact->size;
}

NOINLINE void predict_all(World *world, Impacts *impacts) {
  const StepContext *context = impacts->context;
  world->out_of_memory |= !admit_candidates(impacts);
  for (int32_t i = 0; i < impacts->candidates.count; i++) {
    Candidate *candidate = &impacts->candidates.at[i];
    int32_t index = impacts->contacts->watched.at[i];
    candidate->repeats = 0;
    candidate->spent = 0.0F;
    candidate->stuck = false;
    if (impacts->contacts->slots.at[index].lane && has_outrun_lane(world, impacts, index)) {
      withdraw_lane(world, impacts->contacts, index);
    }
    if (candidate->certain && both_fly_freely(world, context, &world->contacts.at[index])) {
      candidate->time = maxf(candidate->time, context->now);
      enqueue(world, impacts, candidate);
    } else {
      predict(world, impacts, index);
    }
  }
}

// The lanes keep the pairs of a crowd, unless they are lively.
static bool needs_watching(const World *world, const Impacts *impacts, int32_t index) {
  const StepContext *context = impacts->context;
  const Contact *contact = &world->contacts.at[index];
  uint32_t a = context->bodies.at[world->bodies.at[contact->body[0]].slot].flags;
  uint32_t b = context->bodies.at[world->bodies.at[contact->body[1]].slot].flags;
  bool crowd = (b & SOLVER_CROWDED) && ((a & SOLVER_CROWDED) || !(a & SOLVER_DYNAMIC));
  return !(impacts->contacts->slots.at[index].lane && crowd && contact->restitution < LIVELY &&
           !(contact->flags & CONTACT_EXACT)) &&
         least_impact_speed(world, impacts, index, context->dt - context->now) < HUGE_FLOAT;
}

int32_t predict_around(World *world, Impacts *impacts, const Body *body) {
  int32_t count = 0;
  EACH_CONTACT(end, world, body) {
    count++;
    int32_t index = end_owner(end);
    if (!candidate_of(impacts, index)) {
      if (!needs_watching(world, impacts, index)) {
        continue;
      }
      if (!watch_contact(impacts->contacts, index) || !admit_candidates(impacts)) {
        world->out_of_memory = true;
        continue;
      }
    }
    Candidate *candidate = candidate_of(impacts, index);
    if (candidate->round != impacts->round) {
      candidate->round = impacts->round;
      predict(world, impacts, index);
    }
  }
  return count;
}
