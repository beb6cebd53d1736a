#include "state/bodies.h"

#include "api/handles.h"
#include "base/trig.h"
#include "edit/shapes.h"
#include "state/ignored.h"
#include "state/joints.h"
#include "state/mass.h"
#include "state/proxies.h"
#include "state/sleep.h"

CaromHandle carom_body_create(CaromHandle world, const CaromBodyDef *def,
                              const CaromShapeDef *shapes, int32_t shape_count,
                              CaromHandle *shapes_out) {
  World *found = find_world(world);
  if (!found || !is_body_def(def)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  int32_t error = cut_shapes(found, shapes, shape_count, shapes_out);
  if (error || !world_reserve(found, 1, shape_count, found->cut.count)) {
    return error ? error : CAROM_NO_MEMORY;
  }
  int32_t index = body_start(found, def);
  add_cut_shapes(found, index, shapes, shape_count, shapes_out);
  body_finish(found, index, def);
  return body_handle(found, index);
}

int32_t carom_body_destroy(CaromHandle world, CaromHandle body) {
  Found found = find_body(world, body);
  if (found.index < 0) {
    return found.index;
  }
  body_destroy(found.world, found.index);
  return CAROM_OK;
}

static CaromBodyDef def_of(const World *world, int32_t index) {
  const Body *body = &world->bodies.at[index];
  const BodyGiven *given = &world->details.at[index].given;
  return (CaromBodyDef){.type = body->type,
                        .position = linear_part(world->poses.at[index].now),
                        .angle = body->angle,
                        .velocity = linear_part(body->velocity),
                        .angular_velocity = body->velocity[2],
                        .mass = body->given_mass,
                        .inertia = given->inertia,
                        .local_center = given->center,
                        .has_local_center = given->has_center,
                        .charge = given->charge,
                        .linear_damping = body->linear_damping,
                        .angular_damping = body->angular_damping,
                        .gravity_scale = body->gravity_scale,
                        .fixed_rotation = (body->flags & BODY_FIXED_ROTATION) != 0,
                        .enabled = !(body->flags & BODY_DISABLED),
                        .awake = body->slot != 0};
}

int32_t carom_body_read(CaromHandle world, CaromHandle body, CaromBodyInfo *out) {
  Found found = view_body(world, body);
  if (found.index < 0 || !out) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  const Body *row = &found.world->bodies.at[found.index];
  *out = (CaromBodyInfo){
      def_of(found.world, found.index), row->mass,    row->inertia, row->frame.position,
      linear_part(row->force),          row->force[2]};
  return CAROM_OK;
}

// Puts the value in a definition, so that it meets the same checks as at creation.
static bool put_property(CaromBodyDef *def, int32_t property, Vec value) {
  float *numbers[] = {[CAROM_BODY_ANGLE] = &def->angle,
                      [CAROM_BODY_ANGULAR_VELOCITY] = &def->angular_velocity,
                      [CAROM_BODY_MASS] = &def->mass,
                      [CAROM_BODY_LINEAR_DAMPING] = &def->linear_damping,
                      [CAROM_BODY_ANGULAR_DAMPING] = &def->angular_damping,
                      [CAROM_BODY_GRAVITY_SCALE] = &def->gravity_scale,
                      [CAROM_BODY_INERTIA] = &def->inertia,
                      [CAROM_BODY_CHARGE] = &def->charge};
  switch (property) {
  case CAROM_BODY_POSITION:
    def->position = value;
    return true;
  case CAROM_BODY_VELOCITY:
    def->velocity = value;
    return true;
  case CAROM_BODY_LOCAL_CENTER:
    def->local_center = value;
    return true;
  case CAROM_BODY_TYPE:
    return value.x == CAROM_DYNAMIC || value.x == CAROM_STATIC || value.x == CAROM_KINEMATIC;
  case CAROM_BODY_FIXED_ROTATION:
  case CAROM_BODY_ENABLED:
  case CAROM_BODY_AWAKE:
    return value.x == 0.0F || value.x == 1.0F;
  default:
    if (property < 0 || property > CAROM_BODY_CHARGE) {
      return false;
    }
    *numbers[property] = value.x;
    return true;
  }
}

static void set_property(World *world, int32_t index, int32_t property, Vec value) {
  Body *body = &world->bodies.at[index];
  BodyGiven *given = &world->details.at[index].given;
  bool on = value.x != 0.0F;
  switch (property) {
  case CAROM_BODY_TYPE:
    body_set_type(world, index, (int32_t)value.x);
    return;
  case CAROM_BODY_POSITION:
    body_place(world, index, value, body->angle);
    return;
  case CAROM_BODY_ANGLE:
    body_place(world, index, linear_part(world->poses.at[index].now), value.x);
    return;
  case CAROM_BODY_VELOCITY:
    body_set_velocity(world, index, motion_of(value, body->velocity[2]));
    return;
  case CAROM_BODY_ANGULAR_VELOCITY:
    body_set_velocity(world, index, motion_of(linear_part(body->velocity), value.x));
    return;
  case CAROM_BODY_ENABLED:
    body_set_enabled(world, index, on);
    return;
  case CAROM_BODY_AWAKE:
    if (on) {
      wake(world, index);
    } else if (body->slot && world->header.def.sleep) {
      put_island_to_sleep(world, index);
    }
    return;
  case CAROM_BODY_INERTIA:
    given->inertia = value.x;
    break;
  case CAROM_BODY_LOCAL_CENTER:
    given->center = value;
    given->has_center = true;
    body_update_mass(world, index);
    return;
  case CAROM_BODY_CHARGE:
    given->charge = value.x;
    wake(world, index);
    geometry_changed(world);
    return;
  case CAROM_BODY_MASS:
    body->given_mass = value.x;
    break;
  case CAROM_BODY_LINEAR_DAMPING:
    body->linear_damping = value.x;
    wake(world, index);
    return;
  case CAROM_BODY_ANGULAR_DAMPING:
    body->angular_damping = value.x;
    wake(world, index);
    return;
  case CAROM_BODY_GRAVITY_SCALE:
    body->gravity_scale = value.x;
    note_new_load(world, index);
    wake(world, index);
    proxies_fit_for_step(world, body);
    return;
  default:
    body->flags = (body->flags & ~(uint32_t)BODY_FIXED_ROTATION) | (on ? BODY_FIXED_ROTATION : 0U);
  }
  body_reshaped(world, index);
}

int32_t carom_body_set(CaromHandle world, CaromHandle body, int32_t property, float x, float y) {
  Found found = find_body(world, body);
  if (found.index < 0) {
    return found.index;
  }
  CaromBodyDef def = {0};
  bool follows_nodes = (property == CAROM_BODY_TYPE && x != CAROM_DYNAMIC) ||
                       property == CAROM_BODY_INERTIA || property == CAROM_BODY_LOCAL_CENTER;
  if (follows_nodes && (found.world->bodies.at[found.index].flags & BODY_SOFT)) {
    return CAROM_IS_SOFT;
  }
  if (!put_property(&def, property, vec(x, y)) || !is_body_def(&def)) {
    return CAROM_BAD_VALUE;
  }
  set_property(found.world, found.index, property, vec(x, y));
  return CAROM_OK;
}

int32_t carom_body_push(CaromHandle world, CaromHandle body, int32_t flags, float x, float y,
                        float turn, float at_x, float at_y) {
  Found found = find_body(world, body);
  if (found.index < 0) {
    return found.index;
  }
  F4 push = {x, y, turn, 0.0F};
  if ((flags & ~(CAROM_IMPULSE | CAROM_AT_POINT)) || !all_lanes(abs4(push) <= CAROM_MAX_FORCE) ||
      !is_place(vec(at_x, at_y))) {
    return CAROM_BAD_VALUE;
  }
  Body *row = &found.world->bodies.at[found.index];
  if (row->type != CAROM_DYNAMIC || (row->flags & BODY_DISABLED) || all_lanes(push == 0.0F)) {
    return CAROM_OK;
  }
  if (flags & CAROM_AT_POINT) {
    push[2] += cross(sub(vec(at_x, at_y), row->frame.position), vec(x, y));
  }
  if (flags & CAROM_IMPULSE) {
    body_apply_impulse(found.world, found.index, push);
  } else {
    wake(found.world, found.index);
    row->force = clamp4(row->force + push, splat(-CAROM_MAX_FORCE), splat(CAROM_MAX_FORCE));
  }
  return CAROM_OK;
}

int32_t carom_body_move_to(CaromHandle world, CaromHandle body, float x, float y, float angle) {
  Found found = find_body(world, body);
  if (found.index < 0) {
    return found.index;
  }
  Body *row = &found.world->bodies.at[found.index];
  if (row->type != CAROM_KINEMATIC || !is_place(vec(x, y)) || !bounded(angle, CAROM_MAX_FACTOR)) {
    return CAROM_BAD_VALUE;
  }
  if (row->flags & BODY_DISABLED) {
    body_place(found.world, found.index, vec(x, y), angle);
    return CAROM_OK;
  }
  wake(found.world, found.index);
  row->flags |= BODY_STEERED;
  row->target = motion_of(vec(x, y), wrap_angle(angle));
  return CAROM_OK;
}

int32_t carom_body_ignore(CaromHandle world, CaromHandle body, CaromHandle other, int32_t ignored) {
  Found found = find_body(world, body);
  int32_t second = find_body(world, other).index;
  if (found.index < 0 || second < 0 || found.index == second) {
    return found.index < 0 ? found.index : (second < 0 ? second : CAROM_BAD_VALUE);
  }
  return set_ignored(found.world, found.index, second, ignored) ? CAROM_OK : CAROM_NO_MEMORY;
}

static int32_t convert(CaromHandle world, CaromHandle body, Vec point, bool outwards, Vec *out) {
  Found found = view_body(world, body);
  if (found.index < 0 || !out || !vec_bounded(point, 8.0F * CAROM_MAX_COORDINATE)) {
    return found.index < 0 ? found.index : CAROM_BAD_VALUE;
  }
  Transform origin = {linear_part(found.world->poses.at[found.index].now),
                      found.world->bodies.at[found.index].frame.rotation};
  *out = outwards ? to_world(origin, point) : to_local(origin, point);
  return CAROM_OK;
}

int32_t carom_body_to_world(CaromHandle world, CaromHandle body, float x, float y, CaromVec *out) {
  return convert(world, body, vec(x, y), true, out);
}

int32_t carom_body_to_local(CaromHandle world, CaromHandle body, float x, float y, CaromVec *out) {
  return convert(world, body, vec(x, y), false, out);
}
