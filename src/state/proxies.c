#include "state/proxies.h"

#include "state/links.h"

// A new box has room for this many more steps at the present velocity,
#define STEPS_AHEAD 3.0F
// but for no more than this many min extents,
#define EXTENTS_AHEAD 1.0F
// and this much all round.
#define MOST_MARGIN 0.06F
#define MARGIN_PER_EXTENT 0.12F

void proxy_set(World *world, int32_t piece, Box box) {
  Proxy *proxy = &world->proxies.at[piece];
  proxy->box = box;
  broad_phase_move(&world->broad_phase, proxy->tree, piece, box);
  if (!proxy->listed) {
    proxy->listed = true;
    APPEND(world->moved, piece);
  }
}

void proxy_drop(World *world, int32_t piece) {
  Proxy *proxy = &world->proxies.at[piece];
  if (proxy->tree != TREE_NONE) {
    broad_phase_remove(&world->broad_phase, proxy->tree, piece);
  }
  proxy->tree = TREE_NONE;
  proxy->box = proxy->paired = box_empty();
}

static void plant(World *world, int32_t piece, TreeKind tree, Box first_box) {
  Proxy *proxy = &world->proxies.at[piece];
  bool is_new = proxy->tree == TREE_NONE;
  if (!is_new) {
    broad_phase_remove(&world->broad_phase, proxy->tree, piece);
  }
  proxy->tree = tree;
  broad_phase_insert(&world->broad_phase, tree, piece, is_new ? first_box : proxy->box);
  if (is_new) {
    proxy_set(world, piece, first_box);
  }
}

NOINLINE void proxies_fit(World *world, Body *body) {
  if (body->flags & BODY_DISABLED) {
    return;
  }
  bool is_static = body->type == CAROM_STATIC;
  TreeKind tree = is_static ? TREE_STATIC : (body->slot ? TREE_AWAKE : TREE_ASLEEP);
  float dt = world->header.horizon;
  Transform origin = body_origin(body);
  Vec travel = scale(linear_part(body->velocity), dt);
  float pace = maxf(absf(travel.x), absf(travel.y));
  // However far a piece turns, no corner ends up more than twice its reach away.
  float turn = minf(absf(body->velocity[2]) * dt, 2.0F);
  float bend = body_bend(world, body, dt) + 0.5F * NEAR_SEPARATION;
  F4 slack = splat(MOST_MARGIN + NEAR_SEPARATION);

  EACH_PIECE(index, world, body) {
    const Piece *piece = &world->pieces.at[index];
    const Proxy *proxy = &world->proxies.at[index];
    Box tight = hull_box(&world->hulls.at[index], origin);
    Box needed = box_grow(box_sweep(tight, travel), bend + turn * piece->max_extent);
    float size = maxf(piece->min_extent, SLOP);
    float margin = is_static ? 0.0F : minf(MARGIN_PER_EXTENT * size, MOST_MARGIN);
    float ahead = minf(STEPS_AHEAD, EXTENTS_AHEAD * size / maxf(pace, SLOP));
    Box roomy = box_grow(box_sweep(needed, scale(travel, ahead)), margin);
    if (proxy->tree != (int32_t)tree) {
      plant(world, index, tree, roomy);
    }
    Box loosest = box_grow(roomy, 2.0F * margin + (ahead + 1.0F) * pace);
    if (!box_contains(proxy->box, needed) || !box_contains(loosest, proxy->box)) {
      proxy_set(world, index, roomy);
    }
    slack = min4(slack, tight - proxy->box);
  }
  body->slack = least4(slack)[0] - bend;
}
