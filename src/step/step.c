#include "step/step.h"

#include "character/controller.h"
#include "collide/locality.h"
#include "collide/pairs.h"
#include "continuous/brittle.h"
#include "continuous/impacts.h"
#include "continuous/paths.h"
#include "direct/direct.h"
#include "dynamics/bodies.h"
#include "dynamics/budget.h"
#include "dynamics/coloring.h"
#include "dynamics/contacts.h"
#include "dynamics/grip.h"
#include "dynamics/handover.h"
#include "dynamics/hook.h"
#include "dynamics/joints.h"
#include "dynamics/overlaps.h"
#include "dynamics/sleep.h"
#include "dynamics/sweeps.h"
#include "dynamics/touches.h"
#include "edit/shatter.h"
#include "state/events.h"
#include "state/overruled.h"
#include "step/scratch.h"

// Null in a world with no fields.
INLINE Forcing *forcing_of(const World *world) {
  return world->header.field_count ? &world->scratch->forcing : NULL;
}

// Finds all that the solvers need. No body moves yet, so the step can still be given up.
static bool plan(World *world, StepContext *context, Continuous *continuous) {
  bodies_aim(world, context->dt);
  Forcing *forcing = forcing_of(world);
  if (forcing && !forcing_begin(world, forcing, context)) {
    return false;
  }
  characters_before_solve(world, context->dt);
  if (!sort_contacts(world) || !find_pairs(world, &context->slots.raw, sizeof(ContactSlot), true) ||
      !coloring_reserve(&context->graph, world->contacts.count)) {
    return false;
  }
  budget_begin(world, context);
  bodies_admit(world, context);
  // A contact can wake bodies that have joints, and a joint bodies that have contacts.
  int32_t jointed = 1;
  do {
    jointed = list_joints(world, context, jointed);
    assign_contacts(world, context);
  } while (jointed < world->awake.count);
  world->header.paired_anew = false;
  if (!context->failed && (world->listening_anywhere & HOOK_EVENT)) {
    ask_about_characters(world, context);
  }
  assign_joints(world, context);
  if (!context->failed) {
    choose_direct_islands(world, context);
    drop_unbearable_forces(world, context);
  }
  return !context->failed && continuous_begin(world, continuous, context) &&
         (!forcing || forcing_watch(world, forcing, context, &continuous->driven));
}

static void review_surfaces(World *world, StepContext *context, Continuous *continuous) {
  if (world->header.has_extras) {
    shatter_under_constraints(world, continuous);
    choose_friction(world, context);
  }
}

static void run_substeps(World *world, StepContext *context, Continuous *continuous) {
  Forcing *forcing = forcing_of(world);
  direct_prepare(world, context);
  prepare_joints(context);
  for (int32_t substep = 0; substep < context->substeps; substep++) {
    context->now = context->substep_start = (float)substep * context->params.h;
    if (forcing) {
      forcing_drive(world, forcing, context);
    }
    review_surfaces(world, context, continuous);
    resolve_impacts(world, continuous);
    sweeps_push(world, context);
    direct_advance(world, context);
    context->solved = true;
    resolve_late_impacts(world, continuous);
    context->solved = false;
    bodies_move(context);
    if (forcing) {
      forcing_correct(world, forcing, context);
    }
    direct_finish(world, context);
    sweeps_relax(world, context);
  }
  context->now = context->substep_start = context->dt;
  review_surfaces(world, context, continuous);
}

static void conclude(World *world, StepContext *context, Continuous *continuous) {
  direct_project(world, context);
  store_contacts(world, context);
  store_joints(world, context);
  undo_overlaps(world, context);
  sweep_paths(world, continuous);
  budget_end(world, context);
  forcing_end(world, &world->scratch->forcing, context);
  bool drowsy = bodies_finish(world, context);
  characters_after_solve(world, &world->scratch->neighbours, context->dt);
  settle_deferred(world, context);
  put_still_islands_to_sleep(world, context, drowsy);
  forget_rulings(world);
  remove_shattered(world);
  deliver_events(world);
  // After the events, since the contacts that this ends begin again in the next step.
  for (int32_t i = 0; i < context->broken.count; i++) {
    // A coupling may have gone with one of its joints.
    if (pool_live(&world->joint_pool, context->broken.at[i])) {
      joint_destroy(world, context->broken.at[i]);
    }
  }
}

int32_t world_step(World *world, double dt) {
  world->events.count = 0;
  world->out_of_memory = false;
  if (dt >= CAROM_MIN_STEP) {
    StepScratch *scratch = scratch_begin(world);
    if (!scratch || !context_begin(world, &scratch->context, (float)dt)) {
      return CAROM_NO_MEMORY;
    }
    if (!plan(world, &scratch->context, &scratch->continuous)) {
      forcing_end(world, &scratch->forcing, &scratch->context);
      characters_give_up(world);
      forget_rulings(world);
      end_parted_contacts(world);
      return CAROM_NO_MEMORY;
    }
    run_substeps(world, &scratch->context, &scratch->continuous);
    conclude(world, &scratch->context, &scratch->continuous);
  }
  world->header.time += dt;
  return world->out_of_memory ? CAROM_NO_MEMORY : CAROM_OK;
}
