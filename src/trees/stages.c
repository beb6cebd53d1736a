// The two solves of a sub-step, for trees.
#include "base/trig.h"
#include "trees/angles.h"
#include "trees/trees.h"

// This share of an error is undone in a sub-step of the usual length. More would ring.
#define UNDONE_ERROR 0.5F
// A move's turns bend the arms' paths, so it is solved again until what the last change of spin did
// to them is below this, as a share of an arm. That is a float's rounding over a few arms.
#define SETTLED_BEND 3e-6F
// Beyond this it has not converged, and straight paths are used, which only take energy away.
#define WILD_BEND 5e-5F
// A solve that changes a turn by more than this, in radians, has met a jump in tension.
#define TENSION_JUMP 0.03F
// Two are usual for the bends. The rest are for limits and motors that set each other off.
#define MOST_SOLVES 6

#define EVERY_LANE ((I4){-1, -1, -1, -1})
#define NO_LANE ((I4){0})

// (cos - 1, sin), with no digits lost for a small angle.
INLINE Vec4 turn_less_one(F4 angle) {
  F4 half = 0.5F * angle;
  Vec4 turn = all_lanes(abs4(half) < 0.75F) ? small_rotation4(half) : rotation4(half);
  F4 twice = turn.y + turn.y;
  return (Vec4){-twice * turn.y, twice * turn.x};
}

INLINE float error_rate(const StepContext *context) { return UNDONE_ERROR * context->spring_rate; }

static NOINLINE void give_velocities(HingeTree tree, StepContext *context) {
  F4 *velocities = context->velocity.at;
  F4 *baselines = context->baseline.at;
  for (const TreeLink *link = tree.links; link < tree.links + tree.count; link++) {
    Quad rows = motion_rows(link->velocity);
    uint32_t owners = link->owners;
#pragma GCC unroll 4
    for (int32_t lane = 0; lane < LANES; lane++) {
      if (owners >> lane & 1) {
        F4 *velocity = row_at(velocities, &link->offset, lane);
        F4 *baseline = row_at(baselines, &link->offset, lane);
        *baseline = (&rows.x)[lane] - (*velocity - *baseline);
        *velocity = (&rows.x)[lane];
      }
    }
  }
}

// Whatever else has acted on a link took it for its own inertia. The ground has no row to take
// from, and keeps its velocity times `kept`. Returns the lanes that differ.
INLINE I4 take_velocity(TreeLink *link, F4 *velocities, float kept) {
  Motion4 now = gather(velocities, &link->offset);
  Motion4 *own = &link->velocity;
  if (any_lane(link->grounded)) {
    now.linear = pick_vec4(link->grounded, scale4(own->linear, splat(kept)), now.linear);
    now.angular = pick(link->grounded, kept * own->angular, now.angular);
  }
  I4 differs = (now.linear.x != own->linear.x) | (now.linear.y != own->linear.y) |
               (now.angular != own->angular);
  own->linear = now.linear;
  own->angular += (now.angular - own->angular) * (link->own_inertia / link->inertia);
  return differs;
}

static NOINLINE I4 take_lane_impulses(HingeTree tree, const StepContext *context) {
  F4 *velocities = context->velocity.at;
  I4 pushed = NO_LANE;
  for (TreeLink *link = tree.links; link < tree.links + tree.count; link++) {
    pushed |= take_velocity(link, velocities, 1.0F);
  }
  return whole_trees(tree, pushed);
}

INLINE void begin_impulse(TreeLink *link) {
  link->total = add4(link->total, link->impulse);
  link->last = link->impulse;
  link->impulse = splat_vec(vec(0.0F, 0.0F));
}

// Solves once, from the spins that have been guessed. Returns the lanes that have not settled.
static NOINLINE I4 solve_move(HingeTree tree, TreeBatch *batch, const StepContext *context,
                              I4 active, I4 *wild) {
  float h = context->h;
  if (any_lane(batch->stale)) {
    tree_factor(tree, context, 0.0F, NO_LANE, NO_LANE);
  }
  for (TreeLink *link = tree.links; link < tree.links + tree.count; link++) {
    Vec4 turn =
        scale4(turn_less_one(h * link->guess + link->drift_turn), splat(context->inverse_h));
    link->bend = (Vec4){keep(~*wild, turn.x),
                        pick(*wild, link->drift_turn * context->inverse_h, turn.y - link->guess)};
  }
  tree_solve_positions(tree, error_rate(context), active);
  F4 jump = splat(0.0F);
  F4 bend = splat(0.0F);
  for (TreeLink *link = tree.links; link < tree.links + tree.count; link++) {
    F4 miss = keep(link->swings, abs4(link->velocity.angular - link->guess));
    jump = max4(jump, miss);
    bend = max4(bend, miss * (miss + abs4(link->velocity.angular)));
    link->guess = pick(active, link->velocity.angular, link->guess);
  }
  *wild = active & whole_trees(tree, bend * (h * h) > WILD_BEND);
  batch->stale = tree.angles ? review_angles(tree, context, active) : NO_LANE;
  batch->jumped = active & whole_trees(tree, jump * h > TENSION_JUMP);
  return (active & whole_trees(tree, bend * (h * h) > SETTLED_BEND)) | batch->stale;
}

NOINLINE void trees_begin_positions(Trees *trees) {
  StepContext *context = trees->context;
  for (int32_t i = 0; i < trees->batches.count; i++) {
    TreeBatch *batch = &trees->batches.at[i];
    HingeTree tree = tree_of(trees, batch);
    for (TreeLink *link = tree.links; link < tree.links + tree.count; link++) {
      link->guess = link->velocity.angular + link->lead;
      link->lead = link->velocity.angular;
      link->velocity = gather(context->velocity.at, &link->offset);
      // The inertia that steadies it brings no spin of its own.
      link->velocity.angular *= link->own_inertia / link->inertia;
      Motion4 travel = gather(context->travel.at, &link->offset);
      link->drift = scale4(sub4(travel.linear, link->travel.linear), splat(context->inverse_h));
      link->drift_turn = travel.angular - link->travel.angular;
      begin_impulse(link);
    }
    if (tree.angles && aim_angles_for_move(tree, context, error_rate(context))) {
      batch->stale = EVERY_LANE;
    }
    I4 wild = NO_LANE;
    batch->unsettled = solve_move(tree, batch, context, EVERY_LANE, &wild);
    give_velocities(tree, context);
  }
}

NOINLINE void trees_end_positions(Trees *trees) {
  StepContext *context = trees->context;
  for (int32_t i = 0; i < trees->batches.count; i++) {
    TreeBatch *batch = &trees->batches.at[i];
    HingeTree tree = tree_of(trees, batch);
    I4 active = batch->unsettled | take_lane_impulses(tree, context);
    if (!any_lane(active)) {
      continue;
    }
    I4 wild = NO_LANE;
    for (int32_t solves = 1; solves < MOST_SOLVES && any_lane(active); solves++) {
      if (any_lane(batch->jumped & active)) {
        tree_factor(tree, context, 2.0F, batch->jumped & active, NO_LANE);
        batch->stale = NO_LANE;
      }
      wild &= solves + 1 == MOST_SOLVES ? EVERY_LANE : NO_LANE;
      active = solve_move(tree, batch, context, active, &wild);
    }
    give_velocities(tree, context);
  }
}

// Follows the move that the bodies have made.
INLINE void follow_move(HingeTree tree, const StepContext *context) {
  for (int32_t i = 0; i < tree.count; i++) {
    TreeLink *link = &tree.links[i];
    Motion4 travel = gather(context->travel.at, &link->offset);
    link->change =
        (Motion4){sub4(travel.linear, link->travel.linear), travel.angular - link->travel.angular};
    link->travel = travel;
    link->bend = turn_less_one(link->change.angular);
    link->lead = link->velocity.angular - link->lead;
    if (i == 0) {
      continue;
    }
    const TreeLink *parent = &tree.links[link->parent];
    Vec4 swing = rotate4(link->bend, link->arm);
    Vec4 parent_swing = rotate4(parent->bend, link->parent_arm);
    link->arm = add4(link->arm, swing);
    link->parent_arm = add4(link->parent_arm, parent_swing);
    link->gap = add4(link->gap, add4(sub4(link->change.linear, parent->change.linear),
                                     sub4(swing, parent_swing)));
    if (tree.angles) {
      tree.angles[i].angle += link->change.angular - parent->change.angular;
    }
  }
}

static void solve_velocities(HingeTree tree, TreeBatch *batch, StepContext *context, I4 active) {
  for (int32_t solves = 0; solves < MOST_SOLVES && any_lane(active); solves++) {
    if (any_lane(batch->stale)) {
      tree_factor(tree, context, 0.0F, NO_LANE, NO_LANE);
    }
    tree_solve_velocities(tree, active);
    active = batch->stale = tree.angles ? review_angles(tree, context, active) : NO_LANE;
  }
  give_velocities(tree, context);
}

NOINLINE void trees_begin_velocities(Trees *trees) {
  StepContext *context = trees->context;
  for (int32_t i = 0; i < trees->batches.count; i++) {
    TreeBatch *batch = &trees->batches.at[i];
    HingeTree tree = tree_of(trees, batch);
    follow_move(tree, context);
    if (tree.angles) {
      aim_angles_after_move(tree);
    }
    for (TreeLink *link = tree.links; link < tree.links + tree.count; link++) {
      // A leaf's ground starts as far back as it gave way, so that a steady load leaves it at rest.
      take_velocity(link, context->velocity.at, link > tree.links ? -1.0F : 1.0F);
    }
    tree_factor(tree, context, 2.0F, EVERY_LANE, EVERY_LANE);
    batch->stale = NO_LANE;
    for (TreeLink *link = tree.links; link < tree.links + tree.count; link++) {
      begin_impulse(link);
    }
    solve_velocities(tree, batch, context, EVERY_LANE);
  }
}

NOINLINE void trees_end_velocities(Trees *trees) {
  for (int32_t i = 0; i < trees->batches.count; i++) {
    TreeBatch *batch = &trees->batches.at[i];
    HingeTree tree = tree_of(trees, batch);
    I4 pushed = take_lane_impulses(tree, trees->context);
    if (any_lane(pushed)) {
      solve_velocities(tree, batch, trees->context, pushed);
    }
  }
}
