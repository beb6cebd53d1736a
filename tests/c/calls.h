// Calls of the C interface, chosen by a tape. What is chosen depends only on the tape and on the
// world's state, so a tape can be played again after a restore, or on a twin.
#ifndef CAROM_TESTS_CALLS_H
#define CAROM_TESTS_CALLS_H

#include "field_calls.h"
#include "liquid_calls.h"
#include "soft_calls.h"
#include "tape.h"
#include "world_check.h"

// Keeps the checks of every pair quick.
#define MOST_PIECES 120
#define MOST_BODIES 60

typedef int32_t Call(Tape *tape, CaromHandle world);

static inline CaromHandle any_body(Tape *tape, CaromHandle world) {
  return next_handle(tape, &find_world(world)->body_pool);
}
static inline CaromHandle any_shape(Tape *tape, CaromHandle world) {
  return next_handle(tape, &find_world(world)->shape_pool);
}
static inline CaromHandle any_joint(Tape *tape, CaromHandle world) {
  return next_handle(tape, &find_world(world)->joint_pool);
}
static inline CaromHandle any_character(Tape *tape, CaromHandle world) {
  const World *found = find_world(world);
  int32_t choice = next_byte(tape) % (found->characters.count + 1);
  return choice < found->characters.count ? body_handle(found, found->characters.at[choice].body)
                                          : any_body(tape, world);
}

static inline bool is_crowded(CaromHandle world) {
  const World *found = find_world(world);
  int32_t pieces = 0;
  for (int32_t i = 0; i < found->shapes.count; i++) {
    pieces += found->shapes.at[i].pieces;
  }
  return pieces > MOST_PIECES || found->header.body_count > MOST_BODIES;
}

static inline void check_finite(const void *floats, size_t bytes) {
  for (size_t i = 0; i < bytes / sizeof(float); i++) {
    CHECK(isfinite(((const float *)floats)[i]));
  }
}

#define CHECK_FINITE_FROM(row, field)                                                              \
  check_finite(&(row).field, sizeof(row) - offsetof(__typeof__(row), field))

// ---- Calls that change the world ----

// It rules by the pair alone, so that a twin gets the same. Some of its values are out of range.
static inline void rule_on_pair(CaromPendingContact *pending) {
  CHECK(pending->contact.a > 0 && pending->contact.b > 0 && pending->enabled);
  int32_t choice = (pending->contact.a % 7 + pending->contact.b % 7) % 7;
  float value = (float)(pending->contact.b % 5) * 0.5F - 0.5F;
  pending->enabled = choice > 1;
  pending->friction = choice == 2 ? value : pending->friction;
  pending->restitution = choice == 3 ? value : pending->restitution;
  pending->surface_speed = choice == 4 ? value : (choice == 5 ? NAN : pending->surface_speed);
}

// The hook is no part of the state, so it is there for one step alone.
static inline int32_t step_with_hook(CaromHandle world, double dt) {
  uint32_t heard = find_world(world)->listening;
  carom_world_set_contact_hook(world, rule_on_pair);
  carom_listen(world, 0, heard | 1U << CAROM_EVENT_BEFORE_CONTACT);
  int32_t count = carom_world_step(world, dt);
  carom_listen(world, 0, heard);
  carom_world_set_contact_hook(world, NULL);
  return count;
}

static inline int32_t call_step(Tape *tape, CaromHandle world) {
  double dt = one_in(tape, 8) ? next_float(tape, 0.0F, 0.25F) : 1.0 / 60.0;
  int32_t count = one_in(tape, 3) ? step_with_hook(world, dt) : carom_world_step(world, dt);
  for (int32_t i = 0; i < count; i++) {
    CaromEvent event = carom_world_events(world)[i];
    CHECK(event.kind >= CAROM_EVENT_WAKE && event.kind <= CAROM_EVENT_SHATTER &&
          event.contact.a > 0);
    CHECK_FINITE_FROM(event.contact, point);
    check_finite(&event.relative_velocity,
                 offsetof(CaromEvent, cell) - offsetof(CaromEvent, relative_velocity));
  }
  int32_t broken = 0;
  const CaromBrokenJoint *joints = carom_world_broken_joints(world, &broken);
  for (int32_t i = 0; i < broken; i++) {
    CHECK_FINITE_FROM(joints[i].info, anchor_a);
  }
  return count;
}

// Long enough for bodies to fall asleep.
static inline int32_t call_long_steps(Tape *tape, CaromHandle world) {
  int32_t result = 0;
  for (int32_t left = next_byte(tape) % 8; left > 0 && result >= 0; left--) {
    result = carom_world_step(world, 0.1);
  }
  return result;
}

static inline int32_t call_world_set(Tape *tape, CaromHandle world) {
  Vec value = next_vec(tape, 10.0F);
  return one_in(tape, 2) ? carom_world_set_gravity(world, value.x, value.y)
                         : carom_world_set_time(world, value.x);
}

// Now and then there and back from so far that rounding closes gaps between boxes.
static inline int32_t call_shift(Tape *tape, CaromHandle world) {
  Vec offset = next_vec(tape, 2.0F);
  if (one_in(tape, 2)) {
    offset = scale(offset, 1e5F);
    if (carom_world_shift(world, offset.x, offset.y) == CAROM_OK) {
      check_pairs(find_world(world));
      carom_world_shift(world, -offset.x, -offset.y);
      return CAROM_OK;
    }
  }
  return carom_world_shift(world, offset.x, offset.y);
}

static inline int32_t call_write_motion(Tape *tape, CaromHandle world) {
  int32_t slots = carom_world_read_motion(world, NULL, 0, 1.0F, 1.0F);
  int32_t count = slots * CAROM_MOTION_FLOATS;
  Bytes bytes = take_bytes((count + 1) * (int32_t)sizeof(float));
  float *motion = (float *)bytes.at;
  CHECK(carom_world_read_motion(world, motion, slots, 3.0F, -3.0F) == slots);
  check_finite(motion, count * sizeof(float));
  for (int32_t left = next_byte(tape) % 8; left > 0 && count; left--) {
    int32_t place = next_byte(tape) % count;
    motion[place] = next_float(tape, -9.0F, 9.0F);
  }
  CaromHandle body = any_body(tape, world);
  slots -= one_in(tape, 16);
  int32_t result = carom_world_write_motion(world, motion, slots, one_in(tape, 4) ? &body : NULL, 1,
                                            3.0F, -3.0F);
  free(bytes.at);
  return result;
}

static inline int32_t call_body_destroy(Tape *tape, CaromHandle world) {
  return carom_body_destroy(world, any_body(tape, world));
}

static inline int32_t call_body_create(Tape *tape, CaromHandle world) {
  if (is_crowded(world)) {
    return call_body_destroy(tape, world);
  }
  GeometryStore stores[3];
  CaromShapeDef shapes[3];
  CaromHandle made[3];
  CaromBodyDef def = next_body(tape);
  int32_t count = one_in(tape, 4) ? next_byte(tape) % 4 : 1;
  for (int32_t i = 0; i < count; i++) {
    shapes[i] = next_shape(tape, &stores[i]);
  }
  return carom_body_create(world, &def, shapes, count, made);
}

static inline int32_t call_body_set(Tape *tape, CaromHandle world) {
  CaromHandle body = any_body(tape, world);
  int32_t property = next_int(tape, CAROM_BODY_CHARGE + 1);
  Vec value = next_vec(tape, 4.0F);
  if (property == CAROM_BODY_TYPE ||
      (property >= CAROM_BODY_FIXED_ROTATION && property <= CAROM_BODY_AWAKE)) {
    value.x = is_wild(tape) ? value.x : (float)(next_byte(tape) % (property ? 2 : 3));
  }
  return carom_body_set(world, body, property, value.x, value.y);
}

static inline int32_t call_body_push(Tape *tape, CaromHandle world) {
  CaromHandle body = any_body(tape, world);
  int32_t flags = next_int(tape, 4);
  Vec push = next_vec(tape, 100.0F);
  Vec at = next_vec(tape, 4.0F);
  return carom_body_push(world, body, flags, push.x, push.y, seldom(tape, -9, 9), at.x, at.y);
}

static inline int32_t call_body_move_to(Tape *tape, CaromHandle world) {
  CaromHandle body = any_body(tape, world);
  Vec to = next_vec(tape, 4.0F);
  return carom_body_move_to(world, body, to.x, to.y, seldom(tape, -9, 9));
}

static inline int32_t call_shape_change(Tape *tape, CaromHandle world) {
  GeometryStore store;
  CaromShapeDef def = next_shape(tape, &store);
  if (one_in(tape, 3) && !is_crowded(world)) {
    return carom_shape_create(world, any_body(tape, world), &def);
  }
  CaromHandle shape = any_shape(tape, world);
  return one_in(tape, 3) ? carom_shape_destroy(world, shape)
                         : carom_shape_write(world, shape, &def.surface);
}

static inline int32_t call_shape_edit(Tape *tape, CaromHandle world) {
  GeometryStore store;
  CaromGeometry geometry = next_geometry(tape, &store);
  CaromHandle shape = any_shape(tape, world);
  if (one_in(tape, 3) || is_crowded(world)) {
    CaromSurface surface = CAROM_DEFAULT_SURFACE();
    carom_shape_read(world, shape, &surface);
    surface.break_impulse = one_in(tape, 2) ? CAROM_UNSET : next_float(tape, 0.0F, 5.0F);
    return carom_shape_write(world, shape, &surface);
  }
  return carom_shape_set_geometry(world, shape, &geometry);
}

// Mostly a tile map, if there is one.
static inline CaromHandle any_map(Tape *tape, CaromHandle world) {
  const World *found = find_world(world);
  int32_t start = next_byte(tape);
  for (int32_t i = 0; i < found->shapes.count && start < 250; i++) {
    int32_t shape = (start + i) % found->shapes.count;
    if (found->shapes.at[shape].tile_map) {
      return shape_handle(found, shape);
    }
  }
  return any_shape(tape, world);
}

static inline int32_t call_set_tile(Tape *tape, CaromHandle world) {
  CaromHandle shape = any_map(tape, world);
  int32_t column = next_int(tape, 3);
  int32_t row = next_int(tape, 3);
  return carom_shape_set_tile(world, shape, column, row, next_int(tape, one_in(tape, 2) ? 4 : 2));
}

static inline int32_t call_ignore(Tape *tape, CaromHandle world) {
  CaromHandle body = any_body(tape, world);
  CaromHandle other = any_body(tape, world);
  return carom_body_ignore(world, body, other, !one_in(tape, 3));
}

static inline int32_t call_joint_create(Tape *tape, CaromHandle world) {
  CaromJointDef def = next_joint(tape, &find_world(world)->body_pool);
  GeometryStore store;
  if (def.kind == CAROM_PATH) {
    CaromGeometry wire = {.kind = CAROM_CHAIN};
    next_points(tape, &wire, &store);
    def.a = one_in(tape, 16) ? def.a : 0;
    def.path = (CaromPath){.points = wire.points, .count = wire.count, .start = def.angle};
    def.path.has_start = one_in(tape, 2);
    def.path.loop = one_in(tape, 2);
  } else if (def.kind == CAROM_COUPLING || one_in(tape, 4)) {
    def.kind = CAROM_COUPLING;
    def.tuning.parts = 0;
    def.joints[0] = any_joint(tape, world);
    def.joints[1] = any_joint(tape, world);
  }
  return carom_joint_create(world, &def);
}

static inline int32_t call_joint_change(Tape *tape, CaromHandle world) {
  CaromHandle joint = any_joint(tape, world);
  if (one_in(tape, 2)) {
    return carom_joint_destroy(world, joint);
  }
  if (one_in(tape, 3)) {
    return carom_joint_set_length(world, joint, next_float(tape, 0.0F, 3.0F));
  }
  if (one_in(tape, 3)) {
    Vec anchor = next_vec(tape, 4.0F);
    return carom_joint_set_anchor(world, joint, one_in(tape, 2), anchor.x, anchor.y);
  }
  CaromJointTuning tuning = next_tuning(tape);
  return carom_joint_tune(world, joint, &tuning);
}

static inline int32_t call_explode(Tape *tape, CaromHandle world) {
  CaromBlast blast = {.position = next_vec(tape, 4.0F)};
  blast.radius = next_float(tape, 0.0F, 5.0F);
  blast.impulse = next_float(tape, -20.0F, 20.0F);
  blast.mask = (uint32_t)next_byte(tape);
  blast.occlude = one_in(tape, 2);
  blast.per_length = one_in(tape, 2);
  int32_t count = carom_blast(world, &blast);
  for (int32_t i = 0; i < count; i++) {
    CaromBlastHit hit = ((const CaromBlastHit *)carom_world_results(world))[i];
    CHECK_FINITE_FROM(hit, impulse);
  }
  return count;
}

static inline int32_t call_character(Tape *tape, CaromHandle world) {
  if (one_in(tape, 4) && !is_crowded(world)) {
    CaromCharacterDef def = next_character(tape);
    return carom_character_create(world, &def);
  }
  CaromHandle body = any_character(tape, world);
  Vec velocity = next_vec(tape, 8.0F);
  CaromCharacterForm form = next_form(tape);
  switch (next_byte(tape) % 7) {
  case 5:
    return carom_character_set_up(world, body, velocity.x, velocity.y);
  case 1:
    return carom_character_drop(world, body);
  case 2:
    return carom_character_jump(world, body, velocity.y);
  case 3:
    return carom_character_set_carry(world, body, velocity.x, velocity.y);
  case 4:
    return carom_character_set_form(world, body, &form);
  default:
    return carom_character_set_velocity(world, body, velocity.x, velocity.y);
  }
}

// ---- Calls that only look ----

static inline int32_t call_listen(Tape *tape, CaromHandle world) {
  CaromHandle body = one_in(tape, 2) ? any_body(tape, world) : 0;
  return carom_listen(world, body, (uint32_t)next_int(tape, 256) * 2 + 1);
}

static inline int32_t call_read_members(Tape *tape, CaromHandle world) {
  CaromBodyInfo body = {0};
  CaromJointInfo joint = {0};
  CaromCharacterInfo character = {0};
  CaromSurface surface = {0};
  Vec point = next_vec(tape, 4.0F);
  carom_body_read(world, any_body(tape, world), &body);
  carom_joint_read(world, any_joint(tape, world), &joint);
  carom_character_read(world, any_character(tape, world), &character);
  carom_shape_read(world, any_shape(tape, world), &surface);
  carom_shape_find_tile(world, any_map(tape, world), point.x, point.y, 0.0F, 1.0F);
  carom_query_ignored(world);
  CaromCharacterForm form = next_form(tape);
  carom_character_fits(world, any_character(tape, world), &form);
  CHECK_FINITE_FROM(character, velocity);
  CHECK_FINITE_FROM(body, mass);
  CHECK_FINITE_FROM(joint, anchor_a);
  carom_body_to_world(world, any_body(tape, world), point.x, point.y, &point);
  return carom_body_to_local(world, any_body(tape, world), point.x, point.y, &point);
}

static inline int32_t call_read_poses(Tape *tape, CaromHandle world) {
  CaromWorldInfo info;
  CHECK(carom_world_read(world, &info) == CAROM_OK && isfinite(carom_world_time(world)));
  int32_t capacity = maxi(info.body_slots - one_in(tape, 8), 0);
  Bytes poses = take_bytes(capacity * 3 * (int32_t)sizeof(float));
  float blend = next_float(tape, 0.0F, 1.0F);
  int32_t result = carom_world_read_poses(world, (float *)poses.at, capacity, blend, 50.0F, -50.0F);
  check_finite(poses.at, poses.count);
  free(poses.at);
  return result;
}

static inline int32_t call_cast(Tape *tape, CaromHandle world) {
  GeometryStore store;
  CaromHandle ignored = any_body(tape, world);
  CaromFilter own = {UINT32_MAX, one_in(tape, 2), 1, &ignored};
  const CaromFilter *filter = one_in(tape, 2) ? &own : NULL;
  Vec from = next_vec(tape, 6.0F);
  Vec to = next_vec(tape, 6.0F);
  int32_t count = 0;
  if (one_in(tape, 2)) {
    CaromGeometry geometry = next_geometry(tape, &store);
    count = carom_cast_shape(world, &geometry, from.x, from.y, to.x, to.y, one_in(tape, 2), filter);
  } else if (one_in(tape, 3)) {
    count = carom_query_nearest(world, from.x, from.y, to.x, one_in(tape, 2), filter);
  } else {
    count = carom_cast_ray(world, from.x, from.y, to.x, to.y, one_in(tape, 2), filter);
  }
  for (int32_t i = 0; i < count; i++) {
    CaromCastHit hit = ((const CaromCastHit *)carom_world_results(world))[i];
    CHECK(find_shape(world, hit.shape).index > 0 && within(hit.fraction, 0.0F, 1.0F));
    CHECK_FINITE_FROM(hit, point);
  }
  return count;
}

static inline int32_t call_query(Tape *tape, CaromHandle world) {
  GeometryStore store;
  CaromGeometry geometry = next_geometry(tape, &store);
  Vec at = next_vec(tape, 4.0F);
  int32_t count = one_in(tape, 2) ? carom_query_point(world, at.x, at.y, NULL)
                                  : carom_query_shape(world, &geometry, at.x, at.y, NULL);
  for (int32_t i = 0; i < count; i++) {
    CHECK(find_shape(world, ((const CaromHandle *)carom_world_results(world))[i]).index > 0);
  }
  return count;
}

static inline int32_t call_contacts(Tape *tape, CaromHandle world) {
  CaromHandle body = one_in(tape, 2) ? any_body(tape, world) : 0;
  int32_t count = carom_query_contacts(world, body, one_in(tape, 2));
  for (int32_t i = 0; i < count; i++) {
    CaromContact contact = ((const CaromContact *)carom_world_results(world))[i];
    CHECK_FINITE_FROM(contact, point);
  }
  return count;
}

/// Makes one call, and checks that one which is refused, or only looks, changes nothing.
static inline int32_t make_call(Tape *tape, CaromHandle world) {
  // Steps come first and lookers last.
  static Call *const calls[] = {
      call_step,         call_step,         call_step,         call_step,         call_long_steps,
      call_body_create,  call_body_create,  call_body_create,  call_body_destroy, call_body_set,
      call_body_set,     call_body_push,    call_body_move_to, call_shape_change, call_joint_create,
      call_joint_create, call_joint_change, call_character,    call_world_set,    call_shift,
      call_write_motion, call_explode,      call_shape_edit,   call_set_tile,     call_ignore,
      call_field,        call_soft,         call_liquid,       call_liquid,       call_listen,
      call_read_members, call_read_poses,   call_cast,         call_query,        call_contacts,
      call_measures,     call_read_liquid,
  };
  const int32_t count = sizeof calls / sizeof *calls;
  int32_t choice = next_byte(tape) % count;
  Bytes before = image_of(world);
  int32_t result = calls[choice](tape, world);
  bool starved_step = choice < 5 && result == CAROM_NO_MEMORY;
  if (choice >= count - 8 || (result < 0 && !starved_step)) {
    CHECK(has_image(world, before));
  }
  free(before.at);
  return result;
}

#endif
