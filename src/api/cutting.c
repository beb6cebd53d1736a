#include "api/handles.h"
#include "base/trig.h"
#include "edit/recut.h"
#include "geometry/cut.h"
#include "query/search.h"
#include "state/joints.h"
#include "state/links.h"

int32_t carom_find_rotation(float angle, CaromVec *out) {
  if (!out || !bounded(angle, 2.0F * CAROM_MAX_FACTOR)) {
    return CAROM_BAD_VALUE;
  }
  *out = rotation_of(wrap_angle(angle));
  return CAROM_OK;
}

int32_t carom_check_geometry(CaromHandle world, const CaromGeometry *geometry) {
  World *state = find_world(world);
  if (!state) {
    return CAROM_BAD_WORLD;
  }
  state->cut.count = 0;
  return cut_geometry(geometry, &state->cut);
}

static bool list_shapes_near(World *world, int32_t index, Box box) {
  const Body *body = &world->bodies.at[index];
  bool fits = true;
  // A disabled body is in no tree.
  if (body->flags & BODY_DISABLED) {
    for (int32_t shape = body->shapes; shape; shape = world->shapes.at[shape].next) {
      fits &= PUSH(world->keys, make_key(shape, 0));
    }
    return fits;
  }
  const IndexTable *found = &world->broad_phase.found;
  broad_phase_find(&world->broad_phase, ALL_TREES, box);
  for (int32_t i = 0; i < found->count; i++) {
    const Piece *piece = &world->pieces.at[found->at[i]];
    fits &= piece->body != index || PUSH(world->keys, make_key(piece->shape, 0));
  }
  return fits;
}

static bool list_joints_near(World *world, int32_t body, Box box) {
  bool fits = true;
  EACH_JOINT(end, world, &world->bodies.at[body]) {
    Vec anchor = joint_anchor(world, &world->joints.at[end_owner(end)], end_side(end));
    fits &= !box_overlaps(box, box_at(anchor)) || PUSH(world->keys, make_key(end_owner(end), 0));
  }
  return fits;
}

int32_t carom_query_near(CaromHandle world, CaromHandle body, int32_t joints, float low_x,
                         float low_y, float high_x, float high_y) {
  Found found = find_body(world, body);
  if (found.index < 0 || !(low_x <= high_x && low_y <= high_y)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  World *state = found.world;
  Box box = box_between(vec(low_x, low_y), vec(high_x, high_y));
  state->results.count = state->keys.count = 0;
  bool fits = (joints ? list_joints_near : list_shapes_near)(state, found.index, box);
  const uint64_t *keys = state->keys.at;
  const Pool *pool = joints ? &state->joint_pool : &state->shape_pool;
  sort_keys(state->keys.at, state->keys.count);
  for (int32_t i = 0; i < state->keys.count; i++) {
    if (i == 0 || keys[i] != keys[i - 1]) {
      fits &= add_result(state, &pool->at[key_high(keys[i])].handle, sizeof(CaromHandle));
    }
  }
  return fits ? state->results.count : CAROM_NO_MEMORY;
}

static int32_t check_recut(const World *world, int32_t body, const CaromRecut *recut) {
  if (!recut || recut->old_count < 1 || !recut->old || recut->count < 0 ||
      (recut->count > 0 && !recut->shapes) || !vec_bounded(recut->low, HUGE_FLOAT) ||
      !vec_bounded(recut->high, HUGE_FLOAT) || character_of(world, body)) {
    return CAROM_BAD_VALUE;
  }
  int32_t left = recut->count;
  for (int32_t i = 0, last = 0; i < recut->old_count; i++) {
    int32_t shape = pool_find(&world->shape_pool, recut->old[i].shape);
    if (!shape) {
      return CAROM_BAD_HANDLE;
    }
    const Shape *row = &world->shapes.at[shape];
    if (shape <= last || row->body != body || row->tile_map ||
        !is_below(recut->old[i].heirs, left + 1)) {
      return CAROM_BAD_VALUE;
    }
    last = shape;
    left -= recut->old[i].heirs;
  }
  for (int32_t i = 0; i < recut->count; i++) {
    if (recut->shapes[i].geometry.kind == CAROM_TILES) {
      return CAROM_BAD_VALUE;
    }
  }
  return left ? CAROM_BAD_VALUE : CAROM_OK;
}

int32_t carom_body_recut(CaromHandle world, CaromHandle body, const CaromRecut *recut,
                         CaromHandle *shapes_out) {
  Found found = find_body(world, body);
  if (found.index < 0 || !shapes_out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  if (found.world->bodies.at[found.index].flags & BODY_SOFT) {
    return CAROM_IS_SOFT;
  }
  int32_t error = check_recut(found.world, found.index, recut);
  return error ? error : recut_shapes(found.world, found.index, recut, shapes_out);
}

int32_t carom_joint_pass(CaromHandle world, CaromHandle joint, CaromHandle from, CaromHandle to) {
  Found found = find_joint(world, joint);
  int32_t old = find_body(world, from).index;
  int32_t heir = find_body(world, to).index;
  if (found.index < 0 || old < 0 || heir < 0) {
    return mini(found.index, mini(old, heir));
  }
  const Joint *row = &found.world->joints.at[found.index];
  const Body *bodies = found.world->bodies.at;
  Vec apart = sub(body_origin(&bodies[heir]).position, body_origin(&bodies[old]).position);
  if (row->kind >= CAROM_GEAR || (row->body[0] != old && row->body[1] != old) ||
      row->body[0] == heir || row->body[1] == heir || !vec_bounded(apart, 2.0F * CAROM_MAX_SIZE)) {
    return CAROM_BAD_VALUE;
  }
  joint_pass_to(found.world, found.index, old, heir);
  return CAROM_OK;
}
