#include "step/stage.h"

#include "base/memory.h"
#include "step/batches.h"

#include <string.h>

#define CONTACT_DAMPING 11.0F
#define JOINT_DAMPING 5.0F

typedef struct {
  uint16_t offset, row_bytes;
} Scratch;

#define SCRATCH(name)                                                                              \
  { offsetof(Stage, name), sizeof(*((Stage *)0)->name.at) }

// The first BY_SLOT have a row for every body that could wake.
#define BY_SLOT 7
static const Scratch scratch[] = {
    SCRATCH(velocity),
    SCRATCH(travel),
    SCRATCH(unbound),
    SCRATCH(drives),
    SCRATCH(movers),

    SCRATCH(by_level),
    SCRATCH(kinematic),
    {offsetof(Stage, contacts.rows), sizeof(ContactBatch)},
    {offsetof(Stage, pins.rows), sizeof(PinBatch)},
    {offsetof(Stage, joints.rows), sizeof(JointBatch)},
    SCRATCH(contacts.order),
    SCRATCH(pins.order),
    SCRATCH(joints.order),
    SCRATCH(islands),
    SCRATCH(overflow),
    SCRATCH(late),
    SCRATCH(roles),
    SCRATCH(watches),
    SCRATCH(queue),
    SCRATCH(afterwards),
    SCRATCH(deep),
    SCRATCH(broken),
};
#define SCRATCH_COUNT ((int32_t)(sizeof scratch / sizeof *scratch))

INLINE Table *scratch_table(Stage *stage, int32_t i) {
  return (Table *)((char *)stage + scratch[i].offset);
}

static void set_paces(Stage *stage, int32_t substeps, float dt) {
  float usual_h = USUAL_STEP / (float)substeps;
  stage->dt = dt;
  stage->substeps = maxi(substeps, (int32_t)(dt / usual_h + 0.99F));
  float h = dt / (float)stage->substeps;
  float period = usual_h;
  float joint_period = usual_h;
  for (int32_t level = 0; level < LEVELS; level++) {
    // A joint's damper grows with its spring, or a heavy load would ring on it.
    float joint_damping = JOINT_DAMPING * usual_h / joint_period;
    Softness contact = make_softness(CONTACT_PHASE / period, CONTACT_DAMPING, h);
    Pace *pace = &stage->paces[level];
    *pace = (Pace){
        .h = h,
        .inverse_h = 1.0F / h,
        .contact = contact,
        .anchored = level ? contact : make_softness(FIRM_PHASE / period, CONTACT_DAMPING, h),
        .joint = make_softness(FIRM_PHASE / joint_period, joint_damping, h),

        .stiffened = level > 0,
    };
    pace->usual_joint_rate = stage->paces[0].joint.rate;
    h *= 0.5F;
    period *= period_ratio(level, false);
    joint_period *= period_ratio(level, true);
  }
}

Stage *stage_begin(World *world, float dt) {
  if (!world->stage) {
    world->stage = memory_take(sizeof(Stage));
    if (!world->stage) {
      return NULL;
    }
    memset(world->stage, 0, sizeof(Stage));
  }
  Stage *stage = world->stage;
  for (int32_t i = 0; i < SCRATCH_COUNT; i++) {
    int32_t rows = i < BY_SLOT ? world->header.movable_count + 1 : 0;
    scratch_table(stage, i)->count = 0;
    if (!table_reserve(scratch_table(stage, i), rows, scratch[i].row_bytes)) {
      return NULL;
    }
  }
  batches_begin(&stage->contacts, sizeof(ContactBatch), CONTACT_GROUPS, world->header.touching);
  batches_begin(&stage->pins, sizeof(PinBatch), JOINT_COLORS, 0);
  batches_begin(&stage->joints, sizeof(JointBatch), MOST_GROUPS, 0);
  if (dt != stage->dt) {
    set_paces(stage, world->header.def.substeps, dt);
  }
  stage->substep_start = stage->now = 0.0F;
  stage->failed = stage->has_islands = stage->has_shock = stage->overrun = false;
  stage->top_level = stage->round = 0;
  return stage;
}

void stage_free(World *world) {
  for (int32_t i = 0; world->stage && i < SCRATCH_COUNT; i++) {
    table_free(scratch_table(world->stage, i));
  }
  memory_give(world->stage);
  world->stage = NULL;
}

uint64_t stage_bytes(const World *world) {
  uint64_t bytes = world->stage ? sizeof(Stage) : 0;
  for (int32_t i = 0; world->stage && i < SCRATCH_COUNT; i++) {
    bytes += (uint64_t)scratch_table(world->stage, i)->capacity * scratch[i].row_bytes;
  }
  return bytes;
}
