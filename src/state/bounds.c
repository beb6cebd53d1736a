#include "state/bounds.h"

#include "state/links.h"

// A new box has room for this many more steps at the present velocity,
#define STEPS_AHEAD 3.0F
// but for no more than this many girths,
#define GIRTHS_AHEAD 1.0F
// and this much all round.
#define MOST_MARGIN 0.06F
#define MARGIN_PER_GIRTH 0.12F

void bound_set(World *world, int32_t piece, Box box) {
  Bound *bound = &world->bounds.at[piece];
  bound->box = box;
  forest_move(&world->forest, bound->tree, piece, box);
  if (!bound->listed) {
    bound->listed = true;
    APPEND(world->moved, piece);
  }
}

void bound_drop(World *world, int32_t piece) {
  Bound *bound = &world->bounds.at[piece];
  if (bound->tree != TREE_NONE) {
    forest_remove(&world->forest, bound->tree, piece);
  }
  bound->tree = TREE_NONE;
  bound->box = bound->paired = box_empty();
}

static void plant(World *world, int32_t piece, TreeKind tree, Box first_box) {
  Bound *bound = &world->bounds.at[piece];
  bool is_new = bound->tree == TREE_NONE;
  if (!is_new) {
    forest_remove(&world->forest, bound->tree, piece);
  }
  bound->tree = tree;
  forest_insert(&world->forest, tree, piece, is_new ? first_box : bound->box);
  if (is_new) {
    bound_set(world, piece, first_box);
  }
}

APART void bounds_fit(World *world, Body *body) {
  if (body->flags & BODY_DISABLED) {
    return;
  }
  bool is_static = body->type == CAROM_STATIC;
  TreeKind tree = is_static ? TREE_STATIC : (body->slot ? TREE_AWAKE : TREE_ASLEEP);
  float dt = world->header.horizon;
  Frame origin = body_origin(body);
  Vec travel = scale(linear_part(body->velocity), dt);
  float pace = maxf(absf(travel.x), absf(travel.y));
  // However far a piece turns, no corner ends up more than twice its reach away.
  float turn = minf(absf(body->velocity[2]) * dt, 2.0F);
  float bend = body_bend(world, body, dt) + 0.5F * NEAR_GAP;
  F4 slack = splat(MOST_MARGIN + NEAR_GAP);

  EACH_PIECE(index, world, body) {
    const Piece *piece = &world->pieces.at[index];
    const Bound *bound = &world->bounds.at[index];
    Box tight = hull_box(&world->hulls.at[index], origin);
    Box needed = box_grow(box_sweep(tight, travel), bend + turn * piece->reach);
    float size = maxf(piece->girth, SLOP);
    float margin = is_static ? 0.0F : minf(MARGIN_PER_GIRTH * size, MOST_MARGIN);
    float ahead = minf(STEPS_AHEAD, GIRTHS_AHEAD * size / maxf(pace, SLOP));
    Box roomy = box_grow(box_sweep(needed, scale(travel, ahead)), margin);
    if (bound->tree != (int32_t)tree) {
      plant(world, index, tree, roomy);
    }
    Box loosest = box_grow(roomy, 2.0F * margin + (ahead + 1.0F) * pace);
    if (!box_contains(bound->box, needed) || !box_contains(loosest, bound->box)) {
      bound_set(world, index, roomy);
    }
    slack = min4(slack, tight - bound->box);
  }
  body->slack = least4(slack)[0] - bend;
}
