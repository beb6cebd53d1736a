#include "character/form.h"

#include "character/casts.h"
#include "character/controller.h"
#include "collide/filter.h"
#include "edit/shapes.h"
#include "geometry/cut.h"
#include "query/search.h"
#include "state/checks.h"
#include "state/proxies.h"
#include "state/sleep.h"

CaromGeometry form_geometry(const CaromCharacterForm *form) {
  float radius = form->outline == CAROM_OUTLINE_BOX ? 0.0F : 0.5F * minf(form->width, form->height);
  return (CaromGeometry){
      .kind = CAROM_BOX, .width = form->width, .height = form->height, .radius = radius};
}

// How far the form extends from its middle along a direction in its own frame.
static float form_extent(const CaromCharacterForm *form, Vec direction) {
  float radius = form_geometry(form).radius;
  return (0.5F * form->width - radius) * absf(direction.x) +
         (0.5F * form->height - radius) * absf(direction.y) + radius;
}

// The share of `move` that the hull can make before it meets what is solid to the piece.
static float free_share(World *world, int32_t own, Transform frame, Vec move, float size) {
  float share = find_pieces(world, box_sweep(hull_box(world->cut.at, frame), move), NULL) ? 1 : 0;
  for (int32_t i = 0; i < world->keys.count; i++) {
    int32_t piece = key_low(world->keys.at[i]);
    if (pair_kind(world, own, piece) >= PAIR_SOLID) {
      share = minf(share, cast_hull(&world->hulls.at[piece], piece_frame(world, piece),
                                    world->cut.at, frame, move, size)
                              .fraction);
    }
  }
  return share;
}

// Leaves the form's hull in `cut`, and gives how far the middle moves. Without gravity, its feet
// are at the bottom of its own frame. Returns its piece, or a CaromError.
static int32_t place_form(World *world, const Character *row, const CaromCharacterForm *form,
                          Vec *shift) {
  const Body *body = &world->bodies.at[row->body];
  int32_t piece = world->shapes.at[pool_find(&world->shape_pool, row->shape)].first_piece;
  CaromGeometry geometry = form_geometry(form);
  world->cut.count = 0;
  int32_t error = piece ? cut_geometry(&geometry, &world->cut) : CAROM_BAD_VALUE;
  Transform frame = body_origin(body);
  Vec up = character_up(world, row);
  Vec axis = left_of(frame.rotation);
  float growth = 0.5F * (form->height - row->form.height);
  *shift = scale(axis, dot(axis, up) < 0.0F ? -growth : growth);
  // On a slope, a form that is wider at the foot stands higher, and a narrower one lower.
  Character now = *row;
  character_sync(world, &now);
  float rise = dot(row->ground_normal, up);
  if (!error && now.ground && rise >= LEAST_GROUND_RISE) {
    Vec normal = unrotate(frame.rotation, row->ground_normal);
    float depth = form_extent(form, normal) - form_extent(&row->form, normal) -
                  dot(*shift, row->ground_normal);
    Vec lift = scale(up, depth / rise);
    frame.position = add(frame.position, *shift);
    float share = depth < 0.0F ? free_share(world, piece, frame, lift, character_size(row)) : 1.0F;
    *shift = add_scaled(*shift, lift, share);
  }
  return error ? error : piece;
}

int32_t character_set_form(World *world, int32_t body, const CaromCharacterForm *form) {
  Character *row = character_of(world, body);
  Vec shift;
  int32_t piece = place_form(world, row, form, &shift);
  Pose *pose = &world->poses.at[body];
  CaromGeometry geometry = form_geometry(form);
  int32_t shape = pool_find(&world->shape_pool, row->shape);
  if (piece < 0 || !is_place(add(linear_part(pose->now), shift))) {
    return piece < 0 ? piece : CAROM_BAD_VALUE;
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
        pair_kind(world, own, piece) >= PAIR_SOLID &&
        is_zero(piece_surface(world, piece)->one_way)) {
      deepest = touch;
    }
  }
  return deepest;
}

int32_t character_fits(World *world, int32_t body, const CaromCharacterForm *form) {
  const Character *row = character_of(world, body);
  const Body *own = &world->bodies.at[body];
  Vec shift;
  int32_t piece = place_form(world, row, form, &shift);
  Vec up = character_up(world, row);
  Transform frame = body_origin(own);
  frame.position = add(frame.position, shift);
  // It may stand higher on a slope beside it, by no more than it is wide.
  float lift = form->width;
  if (piece < 0 ||
      !find_pieces(world, box_sweep(hull_box(world->cut.at, frame), scale(up, lift)), NULL)) {
    return piece < 0 ? piece : CAROM_NO_MEMORY;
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

// Adding the sine of the error cubes it, so four rounds reach a float's last place.
static float angle_of(Vec rotation) {
  float angle = rotation.x >= 0.0F ? 0.0F : (rotation.y < 0.0F ? -PI : PI);
  for (int32_t i = 0; i < 4; i++) {
    angle += cross(rotation_of(angle), rotation);
  }
  return wrap_angle(angle);
}

// The pose before is left alone, so that drawing between two steps stays smooth.
void character_stand_upright(World *world, const Character *row) {
  Body *body = &world->bodies.at[row->body];
  Pose *pose = &world->poses.at[row->body];
  float angle = angle_of(right_of(row->up));
  if (angle != body->angle) {
    wake(world, row->body);
    pose->now[2] = body->angle = angle;
    body->frame.rotation = rotation_of(angle);
    body->frame.position =
        add(linear_part(pose->now), rotate(body->frame.rotation, body->local_center));
    proxies_fit(world, body);
  }
}

void character_set_up(World *world, Character *row, Vec up) {
  if (!is_zero(up) || !is_zero(row->up)) {
    row->up = is_unit_up(up) ? up : unit(up);
    character_stand_upright(world, row);
  }
}
