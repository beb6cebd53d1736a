#include "impacts/impacts.h"

#include "base/sort.h"
#include "impacts/candidates.h"
#include "impacts/cascades.h"
#include "impacts/paths.h"
#include "impacts/queue.h"
#include "impacts/rebounds.h"
#include "impacts/round.h"

// A body that the lanes have sped up by this factor, and by half its size, has its path swept anew.
#define SPEED_UP 1.5F

static bool list_driven(const World *world, Impacts *impacts) {
  const StepContext *context = impacts->context;
  for (int32_t slot = 1; slot < context->bodies.count; slot++) {
    uint32_t flags = context->bodies.at[slot].flags;
    // What only hangs on hinges gains no sudden speed unless it is near something.
    bool driven = (flags & SOLVER_DIRECT) ||
                  ((flags & (SOLVER_JOINTED | SOLVER_CROWDED)) == SOLVER_JOINTED &&
                   ((flags & SOLVER_DRIVEN) || body_in_slot(world, slot)->contacts != NO_END));
    if (driven && !PUSH(impacts->driven, slot)) {
      return false;
    }
  }
  return true;
}

static bool list_rebounding(const World *world, Impacts *impacts, const IndexTable *joints) {
  for (int32_t i = 0; i < joints->count; i++) {
    const Joint *joint = &world->joints.at[joints->at[i]];
    if (joint->tuning.restitution > 0.0F && (joint->tuning.parts & CAROM_LIMIT) &&
        joint->tuning.min < joint->tuning.max &&
        !PUSH(impacts->rebounding, make_key(joint->age, (uint32_t)joints->at[i]))) {
      return false;
    }
  }
  sort_keys(impacts->rebounding.at, impacts->rebounding.count);
  return true;
}

bool impacts_begin(const World *world, Impacts *impacts, const Mechanisms *mechanisms) {
  int32_t slots = world->header.movable_count + 1;
  bool any_driven = mechanisms->joints.count + impacts->direct->islands.count > 0;
  impacts->round = 0;
  return (!any_driven || list_driven(world, impacts)) &&
         (!mechanisms->rebounds || list_rebounding(world, impacts, &mechanisms->joints)) &&
         RESERVE(impacts->deflections, slots) && RESERVE(impacts->cascades, slots);
}

static void play_queue(World *world, Impacts *impacts) {
  StepContext *context = impacts->context;
  while (impacts->queue.count > 0) {
    Appointment impact = next_impact(world, impacts);
    if (impact.time != candidate_of(impacts, impact.contact)->time) {
      continue;
    }
    context->now = impact.time;
    if (may_strike(world, impacts, &world->contacts.at[impact.contact])) {
      play_round(world, impacts, impact.contact);
    } else {
      leave_to_constraint(world, impacts, impact.contact);
    }
  }
  context->now = context->substep_start;
}

NOINLINE void resolve_impacts(World *world, Impacts *impacts) {
  if (impacts->contacts->watched.count + impacts->rebounding.count == 0) {
    return;
  }
  predict_all(world, impacts);
  // A limit can throw a body against a surface, and a surface can throw it against a limit.
  for (int32_t pass = 0; pass < 2; pass++) {
    rebound_from_limits(world, impacts);
    play_queue(world, impacts);
  }
}

// The lanes shake a body about, so there only a gain in speed counts.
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

// All are given their new paths before any is paired, so their order has no say.
NOINLINE void resolve_late_impacts(World *world, Impacts *impacts) {
  StepContext *context = impacts->context;
  impacts->strayed.count = 0;
  for (int32_t i = 0; i < impacts->driven.count; i++) {
    const Body *body = body_in_slot(world, impacts->driven.at[i]);
    if (has_left_its_path(context, body)) {
      replan(world, context, body);
      world->out_of_memory |= !PUSH(impacts->strayed, body->slot);
    }
  }
  if (impacts->strayed.count == 0) {
    return;
  }
  context->solved = true;
  pair_widened_proxies(world, impacts->contacts);
  impacts->round++;
  for (int32_t i = 0; i < impacts->strayed.count; i++) {
    predict_around(world, impacts, body_in_slot(world, impacts->strayed.at[i]));
  }
  play_queue(world, impacts);
  context->solved = false;
}
