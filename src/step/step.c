#include "step/step.h"

#include "character/controller.h"
#include "state/events.h"
#include "state/joints.h"
#include "step/islands.h"
#include "step/jointing.h"
#include "step/lanes.h"
#include "step/levels.h"
#include "step/locality.h"
#include "step/movers.h"
#include "step/narrow.h"
#include "step/overlaps.h"
#include "step/pairs.h"
#include "step/substeps.h"
#include "step/sweeps.h"

// Finds all that the solver needs. Nothing moves yet, so the step can still be given up.
static bool plan(World *world, Stage *stage) {
  movers_aim(world, stage->dt);
  characters_before_solve(world, stage->dt);
  if (!find_pairs(world, stage) || !tidy_contacts(world)) {
    return false;
  }
  movers_admit(world, stage);
  // A contact can wake bodies that have joints, and a joint bodies that have contacts.
  int32_t jointed = 1;
  do {
    jointed = assign_joints(world, stage, jointed);
    assign_contacts(world, stage);
  } while (jointed < world->awake.count);
  if (stage->failed) {
    return false;
  }
  return choose_levels(world, stage) && schedule(world, stage);
}

static void conclude(World *world, Stage *stage) {
  store_contacts(world, stage);
  store_joints(world, stage);
  undo_overlaps(world, stage);
  sweep_paths(world, stage);
  bool drowsy = movers_finish(world, stage);
  characters_after_solve(world, stage->dt);
  settle_touches(world, stage);
  if (drowsy) {
    put_still_islands_to_sleep(world, stage);
  }
  deliver_events(world);
  // After the events, since the contacts that this ends begin again in the next step.
  for (int32_t i = 0; i < stage->broken.count; i++) {
    joint_destroy(world, stage->broken.at[i]);
  }
}

int32_t world_step(World *world, double dt) {
  world->events.count = 0;
  world->out_of_memory = false;
  if (dt >= CAROM_MIN_STEP) {
    Stage *stage = stage_begin(world, (float)dt);
    if (!stage || !plan(world, stage)) {
      return CAROM_NO_MEMORY;
    }
    run_substeps(world, stage);
    conclude(world, stage);
  }
  world->header.time += dt;
  return world->out_of_memory ? CAROM_NO_MEMORY : CAROM_OK;
}
