#include "step/step.h"

#include "character/controller.h"
#include "collide/pairs.h"
#include "contacts/grip.h"
#include "contacts/hook.h"
#include "contacts/overlaps.h"
#include "contacts/touches.h"
#include "direct/choice.h"
#include "direct/direct.h"
#include "edit/shatter.h"
#include "impacts/brittle.h"
#include "impacts/guard.h"
#include "impacts/impacts.h"
#include "impacts/paths.h"
#include "islands/sleep.h"
#include "liquid/stage.h"
#include "motion/bodies.h"
#include "motion/finish.h"
#include "soft/stage.h"
#include "state/events.h"
#include "state/overruled.h"
#include "step/scratch.h"

// A host compiles a function when it is first called. So a stage that many worlds never need is
// called only when it has work, and a page does not wait for code that it will not run.

// Null in a world with no fields.
INLINE Forcing *forcing_of(const World *world) {
  return world->header.field_count ? &world->scratch->forcing : NULL;
}

// The scratch outlasts the last soft body, until the next step frees it.
INLINE bool has_soft(const World *world) { return world->soft.bodies.count || world->soft_scratch; }

INLINE bool has_trees(const StepScratch *step) { return step->mechanisms.trees.batches.count > 0; }

// Finds the bodies, joints and contacts that take part.
static bool enlist(World *world, StepScratch *step) {
  StepContext *context = &step->context;
  bodies_aim(world, context->dt);
  if (forcing_of(world) && !forcing_begin(world, &step->forcing, context)) {
    return false;
  }
  if (world->liquid_space.count) {
    (context->probe ? liquids_hold : liquids_step)(world, context->dt);
  }
  if (world->characters.count) {
    characters_before_solve(world, context->dt);
  }
  if ((has_soft(world) && !soft_begin(world, context->dt)) ||
      !contacts_begin(world, &step->contacts)) {
    return false;
  }
  bodies_admit(world, context);
  // A contact can wake bodies that have joints, and a joint bodies that have contacts.
  int32_t jointed = 1;
  do {
    jointed = list_joints(world, &step->mechanisms, jointed);
    list_contacts(world, &step->contacts);
  } while (jointed < world->awake.count && !context->failed);
  if (!context->failed) {
    finish_listing(world, &step->contacts);
  }
  return !context->failed;
}

// Chooses how each is solved, and then packs it for that. No body has moved yet, so the step can
// still be given up.
static bool plan(World *world, StepScratch *step) {
  StepContext *context = &step->context;
  choose_direct_islands(world, &step->direct, &step->search);
  bool any_direct = step->direct.islands.count > 0;
  if (step->mechanisms.joints.count) {
    assign_mechanisms(world, &step->mechanisms, &step->search, &step->direct);
  }
  bodies_sort(world, context);
  if (context->failed) {
    return false;
  }
  if (step->mechanisms.trees.plans.count) {
    trees_pack(&step->mechanisms.trees, world);
  }
  pack_contacts(world, &step->contacts, any_direct);
  if (!context->failed && (world->listening_anywhere & HOOK_EVENT)) {
    ask_about_characters(world, context);
  }
  return !context->failed && impacts_begin(world, &step->impacts, &step->mechanisms) &&
         (!forcing_of(world) ||
          forcing_watch(world, &step->forcing, context, &step->impacts.driven));
}

static void review_surfaces(World *world, StepScratch *step) {
  if (world->header.has_extras) {
    shatter_under_constraints(world, &step->impacts);
    choose_friction(world, &step->contacts);
  }
}

// What is exact is solved on both sides of what is in lanes, so each sees what the other does.
static void solve_positions(World *world, StepScratch *step) {
  if (has_trees(step)) {
    trees_begin_positions(&step->mechanisms.trees);
  }
  direct_begin_solve(world, &step->direct, SOLVE_POSITIONS);
  nets_push(world, &step->mechanisms.nets);
  push_contacts(&step->contacts);
  if (has_trees(step)) {
    trees_end_positions(&step->mechanisms.trees);
  }
  direct_end_solve(world, &step->direct, SOLVE_POSITIONS, true);
}

// Only the last sub-step needs the second side, since the next one begins with such a solve.
static void solve_velocities(World *world, StepScratch *step, bool last) {
  if (has_trees(step)) {
    trees_begin_velocities(&step->mechanisms.trees);
  }
  direct_begin_solve(world, &step->direct, SOLVE_VELOCITIES);
  if (step->contacts.jolted.count) {
    find_echoes(world, &step->contacts, &step->search, &step->echoes);
  }
  nets_relax(world, &step->mechanisms.nets);
  relax_contacts(&step->contacts);
  if (step->echoes.count) {
    damp_echoes(world, &step->contacts, &step->search, &step->echoes);
  }
  if (last && has_trees(step)) {
    trees_end_velocities(&step->mechanisms.trees);
  }
  direct_end_solve(world, &step->direct, SOLVE_VELOCITIES, last);
}

static void run_substeps(World *world, StepScratch *step) {
  StepContext *context = &step->context;
  Forcing *forcing = forcing_of(world);
  pair_widened_proxies(world, &step->contacts);
  direct_prepare(world, &step->direct);
  for (int32_t substep = 0; substep < context->substeps; substep++) {
    context->now = context->substep_start = (float)substep * context->h;
    if (forcing) {
      forcing_drive(world, forcing, context);
    }
    if (world->soft_scratch) {
      soft_substep(world, context, context->h);
    }
    review_surfaces(world, step);
    resolve_impacts(world, &step->impacts);
    if (step->contacts.bouncing.count) {
      bounce_contacts(&step->contacts);
    }
    bodies_accelerate(context);
    solve_positions(world, step);
    resolve_late_impacts(world, &step->impacts);
    direct_steer(world, &step->direct);
    bodies_move(context);
    if (forcing) {
      forcing_correct(world, forcing, context);
    }
    bodies_accelerate_again(context);
    solve_velocities(world, step, substep + 1 == context->substeps);
  }
  context->now = context->substep_start = context->dt;
  review_surfaces(world, step);
}

static void conclude(World *world, StepScratch *step) {
  StepContext *context = &step->context;
  store_contacts(world, &step->contacts);
  undo_overlaps(world, &step->contacts);
  direct_conclude(world, &step->direct);
  if (step->mechanisms.joints.count) {
    conclude_joints(world, &step->mechanisms);
  }
  guard_paths(world, &step->impacts);
  if (step->contacts.deferred.count) {
    sweep_sensors(world, &step->impacts);
  }
  forcing_end(world, &step->forcing, context);
  bodies_finish(world, context);
  if (world->soft_scratch) {
    soft_end(world, context->dt);
  }
  if (world->characters.count) {
    characters_after_solve(world, &step->neighbours, context->dt);
  }
  if (step->contacts.deferred.count) {
    settle_deferred(world, &step->contacts);
  }
  put_still_islands_to_sleep(world, context, &step->search);
  if (world->soft_scratch) {
    soft_rest(world);
  }
  forget_rulings(world);
  if (world->shattered.count) {
    remove_shattered(world);
  }
  if (world->log.count) {
    deliver_events(world);
  }
  world->header.loads_changed = false;
  // After the events, since the contacts that this ends begin again in the next step.
  const IndexTable *broken = &step->mechanisms.broken;
  for (int32_t i = 0; i < broken->count; i++) {
    // A coupling may have gone with one of its joints.
    if (pool_live(&world->joint_pool, broken->at[i])) {
      joint_destroy(world, broken->at[i]);
    }
  }
}

int32_t world_step(World *world, double dt, Probe probe) {
  world->events.count = 0;
  world->out_of_memory = false;
  if (dt >= CAROM_MIN_STEP) {
    StepScratch *step = scratch_begin(world);
    if (!step || !context_begin(world, &step->context, (float)dt, probe)) {
      return CAROM_NO_MEMORY;
    }
    if (!enlist(world, step) || !plan(world, step)) {
      forcing_end(world, &step->forcing, &step->context);
      characters_give_up(world);
      forget_rulings(world);
      end_parted_contacts(world);
      return CAROM_NO_MEMORY;
    }
    run_substeps(world, step);
    conclude(world, step);
  }
  world->header.time += dt;
  return world->out_of_memory ? CAROM_NO_MEMORY : CAROM_OK;
}
