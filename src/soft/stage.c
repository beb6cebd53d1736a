#include "soft/stage.h"

#include "base/memory.h"
#include "base/trig.h"
#include "soft/constants.h"
#include "soft/contacts.h"
#include "soft/coupling.h"
#include "soft/grips.h"
#include "soft/motion.h"
#include "soft/neighbourhood.h"
#include "soft/pairs.h"
#include "soft/pieces.h"
#include "soft/sleep.h"
#include "soft/solve.h"

#include <string.h>

// A blow sends nodes towards surfaces that no search has looked at, and is then solved again with
// the contacts that it needs, up to this many times in all.
#define MOST_ROUNDS 3

// NOLINTBEGIN(bugprone-macro-parentheses): `mover` is being declared
#define EACH_MOVER(mover, scratch)                                                                 \
  for (Mover *mover = (scratch)->movers.at, *mover##_end = mover + (scratch)->movers.count;        \
       (mover) < mover##_end; (mover)++)
// NOLINTEND(bugprone-macro-parentheses)

// Frees the models of bodies that are soft no more.
static void sweep_models(const World *world, SoftScratch *scratch) {
  for (int32_t i = 0; i < scratch->bodies.count; i++) {
    SoftModel **model = &scratch->bodies.at[i].model;
    if (*model && !(i < world->bodies.count && (world->bodies.at[i].flags & BODY_SOFT))) {
      model_free(*model);
      *model = NULL;
      scratch->model_count--;
    }
  }
}

static SoftScratch *prepare_scratch(World *world) {
  if (!world->soft_scratch) {
    world->soft_scratch = memory_take(sizeof(SoftScratch));
    if (!world->soft_scratch) {
      return NULL;
    }
    memset(world->soft_scratch, 0, sizeof(SoftScratch));
  }
  SoftScratch *scratch = world->soft_scratch;
  if (!RESERVE(scratch->bodies, world->bodies.count) ||
      !RESERVE(scratch->movers, world->soft.bodies.count)) {
    return NULL;
  }
  while (scratch->bodies.count < world->bodies.count) {
    APPEND(scratch->bodies, (BodyScratch){0});
  }
  EACH_MOVER(mover, scratch) { scratch->bodies.at[mover->body].mover = 0; }
  scratch->movers.count = scratch->pairs.count = scratch->contacts.count = scratch->welds.count = 0;
  scratch->neighbourhoods.count = scratch->members.count = scratch->round = scratch->iteration = 0;
  scratch->world = world;
  return scratch;
}

// False if memory cannot grow.
static bool has_model(SoftScratch *scratch, const Soft *soft) {
  SoftModel **model = &scratch->bodies.at[soft->body].model;
  if (!*model || !model_fits(*model, scratch->world, soft)) {
    scratch->model_count -= *model != NULL;
    model_free(*model);
    *model = model_make(scratch->world, soft);
    scratch->model_count += *model != NULL;
  }
  return *model != NULL;
}

NOINLINE bool soft_begin(World *world, float dt) {
  if (world->soft.bodies.count == 0) {
    soft_scratch_free(world);
    return true;
  }
  SoftScratch *scratch = prepare_scratch(world);
  if (!scratch) {
    return false;
  }
  scratch->time_left = dt;
  wake_for_soft_bodies(world, dt);
  if (scratch->model_count > world->soft.bodies.count) {
    sweep_models(world, scratch);
  }
  return true;
}

// Takes in the soft bodies that are awake. Some wake only after the step has begun.
static void admit(SoftScratch *scratch) {
  const World *world = scratch->world;
  for (int32_t i = 0; i < world->soft.bodies.count; i++) {
    const Soft *soft = &world->soft.bodies.at[i];
    if (world->bodies.at[soft->body].slot && !find_mover(scratch, soft->body) &&
        fits(scratch, has_model(scratch, soft))) {
      int32_t place = enlist(scratch, soft->body);
      if (place >= 0) {
        enlist_grips(scratch, place);
      }
    }
  }
}

static void accelerate(SoftScratch *scratch) {
  EACH_MOVER(mover, scratch) {
    mover->pushed = false;
    unsettle(mover, scratch->iteration);
    if (mover->model) {
      begin_grips(scratch, mover);
    }
  }
  warm_start(scratch);
  EACH_MOVER(mover, scratch) {
    if (mover->model) {
      accelerate_nodes(scratch, mover);
    } else {
      mover->searched = mover->velocity;
      mover->velocity += mover->drift * scratch->h + mover->change;
      mover->change = splat(0.0F);
    }
  }
  solve_neighbourhoods(scratch);
}

// Returns whether another round is needed. A body that sits this one out is left as it is.
static bool play_round(SoftScratch *scratch) {
  int32_t first = scratch->iteration;
  bool again = false;
  solve_round(scratch);
  EACH_MOVER(mover, scratch) {
    if (mover->model && mover->unsettled >= first) {
      if (follow_spin(mover, scratch->h)) {
        again = true;
        unsettle(mover, scratch->iteration);
      }
      restrain(mover, scratch->h);
    }
  }
  again |= extend_contacts(scratch);
  EACH_MOVER(mover, scratch) {
    mover->surprise = 0.0F;
    mover->searched = mover->velocity;
  }
  return again;
}

static void advance(SoftScratch *scratch) {
  float h = scratch->h;
  EACH_MOVER(mover, scratch) {
    if (mover->model) {
      survey(mover, h);
      mover->closing = mover->load = 0.0F;
    }
  }
  cover_movers(scratch);
  update_contacts(scratch);
  gather_neighbourhoods(scratch);
  accelerate(scratch);
  for (int32_t left = MOST_ROUNDS; left > 0 && play_round(scratch);) {
    left--;
  }
  finish_contacts(scratch);
  EACH_MOVER(mover, scratch) {
    if (mover->model) {
      move_nodes(mover, h);
      move_clusters(mover, h);
    } else if (any_lane(mover->velocity != 0.0F)) {
      mover->center = add_scaled(mover->center, linear_part(mover->velocity), h);
      mover->rotation = rotate(mover->rotation, rotation_of(h * mover->velocity[2]));
    }
  }
  scratch->time_left -= h;
}

NOINLINE void soft_substep(World *world, StepContext *solver, float time) {
  SoftScratch *scratch = world->soft_scratch;
  // Less a little, so that rounding adds no sub-step.
  int32_t count = 1 + (int32_t)(0.99F * time / LONGEST_SOFT_SUBSTEP);
  scratch->solver = solver;
  scratch->h = time / (float)count;
  scratch->rigid_h = time;
  EACH_MOVER(mover, scratch) {
    take_rigid_motion(scratch, mover, rigid_motion(solver, &world->bodies.at[mover->body]), time);
  }
  take_back_excess(scratch);
  admit(scratch);
  for (int32_t i = 0; i < count; i++) {
    advance(scratch);
  }
  give_rigid_impulses(scratch);
}

// Puts back a body that woke too late for a sub-step, or that found no memory: the rigid solver has
// moved it as if nothing held it.
static void put_back(World *world, const Soft *soft) {
  Body *body = &world->bodies.at[soft->body];
  F4 pose = world->poses.at[soft->body].before;
  body->angle = pose[2];
  body->frame.rotation = rotation_of(body->angle);
  body->frame.position = add(linear_part(pose), rotate(body->frame.rotation, body->local_center));
  body->velocity = splat(0.0F);
}

// What its contacts and glues gave a soft body, as liquids want to know it.
static void note_reactions(const SoftScratch *scratch) {
  Body *bodies = scratch->world->bodies.at;
  for (int32_t i = 0; i < scratch->pairs.count; i++) {
    const SoftPair *pair = &scratch->pairs.at[i].row;
    for (int32_t side = 0; side < 2 && pair->touching; side++) {
      const Mover *mover = mover_of(scratch, &scratch->pairs.at[i], side);
      Body *body = &bodies[mover->body];
      if (mover->model) {
        F4 force = point_jacobian(sub(pair->contact.point, body->frame.position), pair->force);
        body->reaction = finite_or_zero4(body->reaction + (side ? -force : force));
      }
    }
  }
  for (int32_t i = 0; i < scratch->welds.count; i++) {
    const Weld *weld = &scratch->welds.at[i];
    SoftGrip *grip = &scratch->world->soft.grips.at[weld->grip];
    F4 learned = grip->force + trust_in(scratch) * (weld->impulse / scratch->h - grip->force);
    grip->force = clamp4(finite_or_zero4(learned), splat(-CAROM_MAX_FORCE), splat(CAROM_MAX_FORCE));
    F4 force = point_jacobian(weld->arms[0], linear_part(grip->force));
    force[2] += grip->force[2];
    bodies[grip->body].reaction = finite_or_zero4(bodies[grip->body].reaction + force);
  }
}

NOINLINE void soft_end(World *world, float dt) {
  SoftScratch *scratch = world->soft_scratch;
  EACH_MOVER(mover, scratch) {
    Body *body = &world->bodies.at[mover->body];
    if (can_move(mover)) {
      const Pose *pose = &world->poses.at[mover->body];
      float turned = mover->turned + wrap_angle(pose->now[2] - pose->before[2] - mover->turned);
      RigidMotion motion = {motion_of(sub(body->frame.position, mover->origin), turned),
                            body->velocity};
      take_rigid_motion(scratch, mover, motion, scratch->rigid_h);
    }
  }
  take_back_excess(scratch);
  EACH_MOVER(mover, scratch) {
    Body *body = &world->bodies.at[mover->body];
    body->velocity -= mover->excess;
    if (mover->model) {
      store_nodes(scratch, mover);
      body->reaction = body->joints == NO_END ? splat(0.0F) : body->reaction;
    }
  }
  for (int32_t i = 0; i < world->soft.bodies.count; i++) {
    const Soft *soft = &world->soft.bodies.at[i];
    if (world->bodies.at[soft->body].slot) {
      if (!find_mover(scratch, soft->body)) {
        put_back(world, soft);
      }
      reshape_soft(world, soft);
    }
  }
  store_pairs(scratch, dt);
  store_partners(scratch);
  note_reactions(scratch);
  count_calm_time(scratch, dt);
}

NOINLINE void soft_rest(World *world) { put_calm_islands_to_sleep(world->soft_scratch); }

#define SCRATCH(name) OWNED_TABLE(SoftScratch, name)

static const OwnedTable tables[] = {
    SCRATCH(bodies),
    SCRATCH(movers),
    SCRATCH(pairs),
    SCRATCH(spare_pairs),
    SCRATCH(contacts),
    SCRATCH(spare_contacts),
    SCRATCH(welds),
    SCRATCH(kept_pairs),
    SCRATCH(keys),
    SCRATCH(kept_contacts),
    SCRATCH(neighbourhoods),
    SCRATCH(members),
    SCRATCH(responses),
    SCRATCH(systems.bodies),
    SCRATCH(systems.rows),
    SCRATCH(systems.barriers),
    SCRATCH(systems.matrices.pivots),
    SCRATCH(systems.matrices.blocks),
    SCRATCH(systems.matrices.couplings),
};
#define TABLE_COUNT ((int32_t)(sizeof tables / sizeof *tables))

void soft_scratch_free(World *world) {
  SoftScratch *scratch = world->soft_scratch;
  for (int32_t i = 0; scratch && i < scratch->bodies.count; i++) {
    model_free(scratch->bodies.at[i].model);
  }
  tables_free(scratch, tables, TABLE_COUNT);
  memory_give(scratch);
  world->soft_scratch = NULL;
}

uint64_t soft_scratch_bytes(const World *world) {
  const SoftScratch *scratch = world->soft_scratch;
  uint64_t bytes = scratch ? sizeof *scratch : 0;
  for (int32_t i = 0; scratch && i < scratch->bodies.count; i++) {
    const SoftModel *model = scratch->bodies.at[i].model;
    bytes += model ? model->bytes + model->columns.capacity * sizeof(F4) : 0;
  }
  return bytes + tables_bytes(world->soft_scratch, tables, TABLE_COUNT);
}
