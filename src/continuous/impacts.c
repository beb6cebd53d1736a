#include "continuous/impacts.h"

#include "base/sort.h"
#include "continuous/candidates.h"
#include "continuous/paths.h"
#include "continuous/rebounds.h"
#include "continuous/round.h"
#include "dynamics/contact_lanes.h"
#include "dynamics/hook.h"
#include "dynamics/motion.h"

// The share of the limit that is left for the later sub-steps, once one has run out.
#define OVERRUN_SHARE 32

bool continuous_begin(const World *world, Continuous *continuous, StepContext *context) {
  continuous->context = context;
  continuous->round = 0;
  continuous->overrun = false;
  for (int32_t slot = 1;
       context->joints.count + context->direct.bodies.count > 0 && slot < context->bodies.count;
       slot++) {
    uint32_t flags = context->bodies.at[slot].flags;
    // What only hangs on hinges gains no sudden speed unless it is near something.
    bool driven = is_direct(context, slot) ||
                  ((flags & (SOLVER_JOINTED | SOLVER_CROWDED)) == SOLVER_JOINTED &&
                   ((flags & SOLVER_DRIVEN) || body_in_slot(world, slot)->contacts != NO_END));
    if (driven && !PUSH(continuous->driven, slot)) {
      return false;
    }
  }
  return RESERVE(continuous->deflections, world->header.movable_count + 1);
}

// The pairs that are about to touch are left to the sweeps for the rest of the step.
static void give_up_bouncing(World *world, Continuous *continuous) {
  StepContext *context = continuous->context;
  continuous->overrun = true;
  for (int32_t i = 0; i < continuous->candidates.count; i++) {
    int32_t index = context->candidates.at[i];
    Contact *contact = &world->contacts.at[index];
    const Body *a = &world->bodies.at[contact->body[0]];
    const Body *b = &world->bodies.at[contact->body[1]];
    if (context->slots.at[index].lane || !b->slot || (!a->slot && a->type == CAROM_DYNAMIC) ||
        is_direct(context, a->slot) || is_direct(context, b->slot) ||
        (contact->flags & (CONTACT_ONE_WAY | CONTACT_PASSIVE))) {
      continue;
    }
    SweepPair pair = sweeps_now(world, context, contact);
    Touch touch = sweeps_touch(&pair.sides[0], &pair.sides[1]);
    if (touch_separation(&touch) < SPECULATIVE_MARGIN * contact->size &&
        !find_seam(world, poses_now(context), contact, touch.normal, touch.flags) &&
        may_push(world, context, contact)) {
      add_late_lane(world, context, index, &touch,
                    (Vec[]){pair.sides[0].frame.position, pair.sides[1].frame.position});
      continuous->candidates.at[i] = (Candidate){.time = HUGE_FLOAT};
    }
  }
}

// Past the limit it only goes on, for as many again, with impacts against what cannot move.
static void play_queue(World *world, Continuous *continuous) {
  StepContext *context = continuous->context;
  int32_t limit = MOST_IMPACTS / (continuous->overrun ? OVERRUN_SHARE : 1) +
                  IMPACTS_PER_BODY * context->bodies.count;
  for (int32_t spent = 0; continuous->queue.count > 0 && spent < 2 * limit;) {
    uint64_t key = queue_pop(&continuous->queue);
    if ((uint32_t)key_high(key) != float_rank(continuous->candidates.at[key_low(key)].time)) {
      continue; // predicted again since it was queued
    }
    if (spent >= limit && !continuous->overrun) {
      give_up_bouncing(world, continuous);
    }
    int32_t index = context->candidates.at[key_low(key)];
    const Contact *contact = &world->contacts.at[index];
    float time = continuous->candidates.at[key_low(key)].time;
    bool unaffordable = context->credit <= 0.0F && contact->restitution < 1.0F &&
                        !(contact->flags & CONTACT_EXACT) &&
                        has_constraint(&context->slots.at[index]);
    if (time < HUGE_FLOAT && !unaffordable &&
        (spent < limit || world->bodies.at[contact->body[0]].type != CAROM_DYNAMIC)) {
      context->now = time;
      spent += play_round(world, continuous, index);
    }
  }
  continuous->queue.count = 0;
  context->now = context->substep_start;
}

NOINLINE void resolve_impacts(World *world, Continuous *continuous) {
  if (continuous->context->candidates.count > 0 || continuous->context->rebounds) {
    predict_all(world, continuous);
    // A limit can throw a body against a surface, and a surface can throw it against a limit.
    if (continuous->context->rebounds) {
      rebound_from_limits(world, continuous);
      play_queue(world, continuous);
      rebound_from_limits(world, continuous);
    }
    play_queue(world, continuous);
  }
}

// The sweeps shake a body about, so there only a gain in speed counts.
INLINE bool has_left_its_path(const StepContext *context, const Body *body) {
  F4 planned = context->bodies.at[body->slot].sweep;
  F4 way = context->velocity.at[body->slot] * context->dt;
  F4 off = motion_of(linear_part(way - planned), maxf(absf(way[2]) - planned[2], 0.0F));
  float left = 1.0F - context->substep_start / context->dt;
  return (furthest_move(off, body->max_extent) - 2.0F * planned[3]) * left >
             ROW_MARGIN * body_size(body) &&
         (is_direct(context, body->slot) ||
          furthest_move(way, body->max_extent) >
              SPEED_UP * furthest_move(planned, body->max_extent));
}

NOINLINE void resolve_late_impacts(World *world, Continuous *continuous) {
  StepContext *context = continuous->context;
  for (int32_t i = 0; i < continuous->driven.count; i++) {
    const Body *body = body_in_slot(world, continuous->driven.at[i]);
    if (has_left_its_path(context, body)) {
      replan(world, context, body);
      pair_widened_proxies(world, context);
      continuous->round++;
      predict_around(world, continuous, body);
    }
  }
  play_queue(world, continuous);
}
