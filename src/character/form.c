#include "character/form.h"

#include "character/casts.h"
#include "character/controller.h"
#include "collide/filter.h"
#include "edit/shapes.h"
#include "geometry/cut.h"
#include "query/search.h"
#include "state/checks.h"
#include "state/proxies.h"

CaromGeometry form_geometry(const CaromCharacterForm *form) {
  float radius = form->outline == CAROM_OUTLINE_BOX ? 0.0F : 0.5F * minf(form->width, form->height);
  return (CaromGeometry){
      .kind = CAROM_BOX, .width = form->width, .height = form->height, .radius = radius};
}

// How far its middle moves. Without gravity, its feet are at the bottom of its own frame.
static Vec shift_of_middle(const World *world, const Character *row,
                           const CaromCharacterForm *form) {
  const Body *body = &world->bodies.at[row->body];
  Vec axis = left_of(body->frame.rotation);
  float growth = 0.5F * (form->height - row->form.height);
  return scale(axis, dot(axis, character_up(world, body)) < 0.0F ? -growth : growth);
}

int32_t character_set_form(World *world, int32_t body, const CaromCharacterForm *form) {
  Character *row = character_of(world, body);
  Vec shift = shift_of_middle(world, row, form);
  Pose *pose = &world->poses.at[body];
  CaromGeometry geometry = form_geometry(form);
  int32_t shape = pool_find(&world->shape_pool, row->shape);
  if (!shape || !is_place(add(linear_part(pose->now), shift))) {
    return CAROM_BAD_VALUE;
  }
  // It moves first, so that its contacts pass to the shape where that will be.
  Vec *center = &world->bodies.at[body].frame.position;
  Vec old_center = *center;
  Pose old_pose = *pose;
  bool has_stayed = is_zero(sub(linear_part(pose->now), row->at));
  *center = add(*center, shift);
  *pose = (Pose){pose->now + motion_of(shift, 0.0F), pose->before + motion_of(shift, 0.0F)};
  int32_t error = shape_set_geometry(world, shape, &geometry);
  if (error < 0) {
    *center = old_center;
    *pose = old_pose;
    return error;
  }
  proxies_fit(world, &world->bodies.at[body]);
  row->at = has_stayed ? linear_part(pose->now) : row->at;
  row->foot = sub(row->foot, shift);
  row->form = *form;
  return CAROM_OK;
}

// The deepest overlap with what is solid from all sides. Its separation is 0 if there is none.
static Touch deepest_overlap(const World *world, int32_t own, const Hull *hull, Transform frame) {
  Touch deepest = {0};
  for (int32_t i = 0; i < world->keys.count; i++) {
    int32_t piece = key_low(world->keys.at[i]);
    Touch touch = touch_piece(world, piece, hull, frame);
    if (touch_separation(&touch) < touch_separation(&deepest) &&
        pair_kind(world, own, piece) == PAIR_SOLID &&
        is_zero(piece_surface(world, piece)->one_way)) {
      deepest = touch;
    }
  }
  return deepest;
}

int32_t character_fits(World *world, int32_t body, const CaromCharacterForm *form) {
  const Character *row = character_of(world, body);
  const Body *own = &world->bodies.at[body];
  int32_t piece = world->shapes.at[pool_find(&world->shape_pool, row->shape)].first_piece;
  CaromGeometry geometry = form_geometry(form);
  world->cut.count = 0;
  int32_t error = piece ? cut_geometry(&geometry, &world->cut) : CAROM_BAD_VALUE;
  Vec up = character_up(world, own);
  Transform frame = body_origin(own);
  frame.position = add(frame.position, shift_of_middle(world, row, form));
  // A form that is wider at the foot stands higher on a slope, by no more than it is wide.
  float lift = form->width;
  if (error ||
      !find_pieces(world, box_sweep(hull_box(world->cut.at, frame), scale(up, lift)), NULL)) {
    return error ? error : CAROM_NO_MEMORY;
  }
  for (int32_t i = 0; i < MOST_SLIDES && lift >= 0.0F; i++) {
    Touch overlap = deepest_overlap(world, piece, world->cut.at, frame);
    float depth = -touch_separation(&overlap);
    float rise = dot(overlap.normal, up);
    if (depth <= CHARACTER_SKIN * character_size(row) || rise < least_rise_of(row)) {
      return depth <= CHARACTER_SKIN * character_size(row);
    }
    frame.position = add_scaled(frame.position, up, depth / rise);
    lift -= depth / rise;
  }
  return false;
}
