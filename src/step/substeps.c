#include "step/substeps.h"

#include "step/impacts.h"
#include "step/lanes.h"
#include "step/movers.h"

// Splitting by level has moved lanes.
static void find_lanes_again(Stage *stage) {
  for (int32_t i = 0; i < stage->contacts.rows.count; i++) {
    I4 owners = contact_batch(stage, i)->head.owner;
    for (uint32_t lanes = lane_bits(owners != 0); lanes; lanes &= lanes - 1) {
      stage->roles.at[owners[first_lane(lanes)] - 1].lane = 1 + LANES * i + first_lane(lanes);
    }
  }
}

bool schedule(const World *world, Stage *stage) {
  if (!batches_schedule(stage, &stage->contacts) || !batches_schedule(stage, &stage->pins) ||
      !batches_schedule(stage, &stage->joints) ||
      !RESERVE(stage->deep, stage->contacts.rows.count)) {
    return false;
  }
  if (stage->top_level > 0) {
    find_lanes_again(stage);
  }
  movers_schedule(world, stage);
  return true;
}

static void prepare(Stage *stage) {
  Motions motions = stage_motions(stage);
  for (int32_t i = 0; i < stage->joints.rows.count; i++) {
    BatchHead *head = batch_at(&stage->joints, i);
    joints_prepare((JointBatch *)head, &motions, &stage->paces[head->level]);
  }
  for (int32_t i = 0; i < stage->pins.rows.count; i++) {
    BatchHead *head = batch_at(&stage->pins, i);
    pins_prepare((PinBatch *)head, &motions, &stage->paces[head->level]);
  }
  for (int32_t i = 0; i < stage->contacts.rows.count; i++) {
    ContactBatch *batch = contact_batch(stage, i);
    contacts_prepare(batch, &motions, &stage->paces[batch->head.level]);
    if (any_lane(batch->hidden > 0.5F * OVERLAP_BAND)) {
      APPEND(stage->deep, i);
    }
  }
}

typedef struct {
  const int32_t *order;
  int32_t count;
} Run;

INLINE Run run_of(const Batches *batches, int32_t level) {
  int32_t count = batches->level_starts[level + 1] - batches->level_starts[level];
  return (Run){count ? batches->order.at + batches->level_starts[level] : NULL, count};
}

// Joints come first, so that contacts have the last word.
static void solve(Stage *stage, int32_t level, bool pushing) {
  Motions motions = stage_motions(stage);
  const Pace *pace = &stage->paces[level];
  Run run = run_of(&stage->joints, level);
  for (int32_t i = 0; i < run.count; i++) {
    JointBatch *batch = (JointBatch *)batch_at(&stage->joints, run.order[i]);
    (pushing ? joints_push : joints_relax)(batch, &motions, pace);
  }
  run = run_of(&stage->pins, level);
  if (pushing) {
    pins_push(stage->pins.rows.at, run.order, run.count, &motions, pace);
  } else {
    pins_relax(stage->pins.rows.at, run.order, run.count, &motions);
  }
  ContactBatch *contacts = stage->contacts.rows.at;
  run = run_of(&stage->contacts, level);
  (pushing ? contacts_push : contacts_relax)(contacts, run.order, run.count, &motions, pace);
  for (int32_t i = 0; i < stage->late.count; i++) {
    if (contacts[stage->late.at[i]].head.level == level) {
      (pushing ? contacts_push : contacts_relax)(contacts, &stage->late.at[i], 1, &motions, pace);
    }
  }
}

static void place_kinematic(Stage *stage, float time) {
  for (int32_t i = 0; i < stage->kinematic.count; i++) {
    int32_t slot = stage->kinematic.at[i];
    stage->travel.at[slot] = stage->velocity.at[slot] * time;
  }
}

// Islands of different levels share nothing but kinematic bodies, and all meet again when the
// sub-step ends.
static void run_level(Stage *stage, int32_t level, const int32_t *slots) {
  int32_t count = stage->level_counts[level];
  float h = stage->paces[level].h;
  for (int32_t part = 1; count > 0 && part <= 1 << level; part++) {
    movers_accelerate(stage, slots, count);
    solve(stage, level, true);
    movers_move(stage, slots, count, h);
    place_kinematic(stage, stage->substep_start + (float)part * h);
    solve(stage, level, false);
  }
}

NOINLINE void run_substeps(World *world, Stage *stage) {
  prepare(stage);
  for (int32_t substep = 0; substep < stage->substeps; substep++) {
    stage->now = stage->substep_start = (float)substep * stage->paces[0].h;
    if (stage->watches.count > 0) {
      resolve_impacts(world, stage);
    }
    const int32_t *slots = stage->by_level.at;
    for (int32_t level = stage->top_level; level >= 0; level--) {
      run_level(stage, level, slots);
      slots += stage->level_counts[level];
    }
  }
  stage->now = stage->substep_start = stage->dt;
}
