#include "edit/recut.h"

#include "base/memory.h"
#include "edit/replacement.h"
#include "edit/shapes.h"
#include "state/couplings.h"
#include "state/joints.h"
#include "state/shapes.h"

INLINE int32_t old_shape(const World *world, const CaromRecut *recut, int32_t i) {
  return pool_find(&world->shape_pool, recut->old[i].shape);
}

// The first heir of an old shape is that shape itself, and the others get its surface.
static void make_heirs(World *world, int32_t body, const CaromRecut *recut, int32_t *heirs) {
  for (int32_t i = 0; i < recut->old_count; i++) {
    int32_t shape = old_shape(world, recut, i);
    CaromSurface surface = world->shapes.at[shape].surface;
    world->shapes.at[shape].first_piece = 0;
    for (int32_t heir = 0; heir < recut->old[i].heirs; heir++) {
      *heirs++ = heir ? shape_create(world, body, &surface) : shape;
    }
  }
}

// `room` has a number for each old shape and for each new one.
static int32_t replace(World *world, int32_t body, const CaromRecut *recut, int32_t *room,
                       CaromHandle *out) {
  PieceLists old = {room, recut->old_count};
  int32_t *heirs = room + recut->old_count;
  for (int32_t i = 0; i < recut->old_count; i++) {
    old.first[i] = world->shapes.at[old_shape(world, recut, i)].first_piece;
  }
  bool is_one_for_one = recut->old_count == 1 && recut->count == 1;
  Replacement replacement = {.shape = old_shape(world, recut, 0),
                             .heirs = heirs,
                             .heir_count = recut->count,
                             .changed = box_between(recut->low, recut->high),
                             .reusable = is_one_for_one ? old.first[0] : 0};
  if (!world_reserve(world, 0, recut->count, 0) || !plan_pieces(world, body, old, &replacement)) {
    return CAROM_NO_MEMORY;
  }
  retire_pieces(world, old, &replacement);
  make_heirs(world, body, recut, heirs);
  install_pieces(world, &replacement);
  for (int32_t i = 0; i < recut->old_count; i++) {
    if (!recut->old[i].heirs) {
      shape_destroy(world, old_shape(world, recut, i));
    }
  }
  for (int32_t i = 0; i < recut->count; i++) {
    out[i] = shape_handle(world, heirs[i]);
  }
  return CAROM_OK;
}

int32_t recut_shapes(World *world, int32_t body, const CaromRecut *recut, CaromHandle *out) {
  assert(recut->old_count > 0 && recut->count >= 0);
  int32_t error = cut_shapes(world, recut->shapes, recut->count, NULL);
  if (error) {
    return error;
  }
  int32_t *room = memory_take(sizeof(int32_t) * ((uint64_t)recut->old_count + recut->count));
  error = room ? replace(world, body, recut, room, out) : CAROM_NO_MEMORY;
  memory_give(room);
  release_cut(world);
  return error;
}

void joint_pass_to(World *world, int32_t index, int32_t from, int32_t to) {
  Joint *joint = &world->joints.at[index];
  int32_t side = joint->body[1] == from;
  int32_t other = joint->body[!side];
  assert(joint->body[side] == from && other != to);
  // The origins cancel first, so that a far place in the world costs the anchor no digits.
  Transform old_frame = body_origin(&world->bodies.at[from]);
  Transform new_frame = body_origin(&world->bodies.at[to]);
  joint->anchor[side] = sub(joint->anchor[side], to_local(old_frame, new_frame.position));
  joint_unlink(world, index);
  joint_link_to(world, index, side ? other : to, side ? to : other);
  relink_couplings(world, &world->bodies.at[to]);
}
