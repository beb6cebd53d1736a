#include "nets/parts.h"

// A joint is a spring that turns through this angle of its cycle in a quarter of a usual step. Two
// warm-started passes are stable, however far from converged, only below the root of 2.
// This is just past that, which keeps a net tight, since the ropes that converge worst are trees.
#define JOINT_PHASE 1.5F
// The damping ratio, high enough that an error is undone without overshoot.
#define JOINT_DAMPING 4.0F

INLINE int32_t dynamic_slot(const World *world, int32_t body) {
  return world->bodies.at[body].type == CAROM_DYNAMIC ? world->bodies.at[body].slot : 0;
}

static bool list_items(const World *world, Nets *nets, const IndexTable *joints) {
  if (!RESERVE(nets->coloring.items, joints->count)) {
    return false;
  }
  for (int32_t i = 0; i < joints->count; i++) {
    const Joint *joint = &world->joints.at[joints->at[i]];
    int32_t a = dynamic_slot(world, joint->body[0]);
    int32_t b = dynamic_slot(world, joint->body[1]);
    if (!has_flags(nets->context, b ? b : a, SOLVER_EXACT)) {
      int32_t color = (int32_t)((joint->flags & JOINT_COLOR) / JOINT_COLOR_UNIT);
      int32_t rank = 2 * color + !joint_kinds[joint->kind]->hinge;
      APPEND(nets->coloring.items, (ColoredItem){joints->at[i], {b ? a : 0, b ? b : a}, rank});
    }
  }
  return true;
}

static bool color_joints(World *world, Nets *nets) {
  Coloring *coloring = &nets->coloring;
  if (!coloring_begin(coloring, nets->context->bodies.count)) {
    return false;
  }
  uint64_t *keys = coloring->newcomers.at;
  for (int32_t i = 0; i < coloring->newcomers.count; i++) {
    keys[i] |= make_key(world->joints.at[coloring->items.at[key_low(keys[i])].index].age, 0);
  }
  sort_keys(keys, coloring->newcomers.count);
  if (!coloring_finish(coloring)) {
    return false;
  }
  for (int32_t i = 0; i < coloring->newcomers.count; i++) {
    const ColoredItem *item = &coloring->items.at[key_low(keys[i])];
    world->joints.at[item->index].flags |= color_to_keep(item) * JOINT_COLOR_UNIT;
  }
  return true;
}

INLINE Hinges hinges_of(const Nets *nets) {
  return (Hinges){nets->hinges.at, nets->angles.at, nets->hinges.count, nets->softness};
}

NOINLINE void nets_take(World *world, Nets *nets, const IndexTable *joints) {
  Coloring *coloring = &nets->coloring;
  nets->softness = make_softness(nets->context, JOINT_PHASE, JOINT_DAMPING);
  if (!list_items(world, nets, joints) || !color_joints(world, nets)) {
    nets->context->failed = true;
    return;
  }
  int32_t hinges = 0;
  for (ColoredItem *items = coloring->sorted.at, *item = items,
                   *end = items + coloring->sorted.count;
       item < end; item++) {
    if (item->rank & 1) {
      add_single(world, nets, item->index);
    } else {
      items[hinges++] = *item;
    }
  }
  coloring->sorted.count = hinges;
  for (int32_t first = 0, count = 0; first < hinges; first += count) {
    count = batch_size(coloring, first);
    add_hinge_batch(world, nets, &coloring->sorted.at[first], count);
  }
  if (!nets->context->failed) {
    weigh_hinges(world, nets);
    hinges_prepare(hinges_of(nets), nets->context);
    prepare_singles(nets);
  }
}

void nets_push(World *world, Nets *nets) {
  if (nets->coloring.items.count > 0) {
    solve_singles(world, nets, true);
    hinges_push(hinges_of(nets), nets->context);
  }
}

void nets_relax(World *world, Nets *nets) {
  if (nets->coloring.items.count > 0) {
    solve_singles(world, nets, false);
    hinges_relax(hinges_of(nets), nets->context);
  }
}

void nets_store(World *world, const Nets *nets) {
  store_hinges(world, nets);
  store_singles(world, nets);
}
