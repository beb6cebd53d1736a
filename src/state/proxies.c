#include "state/proxies.h"

#include "state/links.h"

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

static NOINLINE void plant(World *world, int32_t piece, TreeKind tree, Box first_box) {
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
  Box swept = min4(box_at_lanes(body->velocity * dt), splat(0.0F));
  F4 pace = 0.0F - least4(swept);
  F4 steps_per_size = SIZES_AHEAD * inverse_or_zero4(pace);
  // However far a piece turns, no corner ends up more than twice its max extent away.
  float turn = minf(absf(body->velocity[2]) * dt, 2.0F);
  float bend = body_bend(world, body, dt);
  float room = is_static ? 0.0F : (body->flags & BODY_SOFT ? SOFT_PROXY_MARGIN : PROXY_MARGIN);
  // Of a pair that can push, one is dynamic, and its margin serves both.
  float nearness = body->type == CAROM_DYNAMIC ? SPECULATIVE_MARGIN : LINEAR_SLOP;
  F4 slack = splat(CAROM_MAX_SIZE);

  EACH_PIECE(index, world, body) {
    const Piece *piece = &world->pieces.at[index];
    const Proxy *proxy = &world->proxies.at[index];
    Box tight = hull_box(&world->hulls.at[index], origin);
    float size = piece_size(piece);
    float near = nearness * size;
    Box needed = box_grow(tight + swept, bend + near + turn * piece->max_extent);
    F4 margin = splat(room * size);
    F4 ahead = min4(splat(STEPS_AHEAD), size * steps_per_size);
    Box roomy = needed + swept * ahead - margin;
    if (proxy->tree != (int32_t)tree) {
      plant(world, index, tree, roomy);
    }
    Box loosest = roomy - (margin + margin + ahead * pace + pace);
    if (!all_lanes((proxy->box <= needed) & (loosest <= proxy->box))) {
      proxy_set(world, index, roomy);
    }
    slack = min4(slack, tight - proxy->box - near);
  }
  body->slack = least4(slack)[0] - bend;
}
