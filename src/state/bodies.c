#include "state/bodies.h"

#include "base/trig.h"
#include "state/contacts.h"
#include "state/couplings.h"
#include "state/events.h"
#include "state/ignored.h"
#include "state/joints.h"
#include "state/links.h"
#include "state/mass.h"
#include "state/proxies.h"
#include "state/shapes.h"
#include "state/sleep.h"
#include "state/softs.h"

static void set_pose(World *world, int32_t index, Vec position, float angle) {
  Body *body = &world->bodies.at[index];
  body->angle = wrap_angle(angle);
  body->frame.rotation = rotation_of(body->angle);
  body->frame.position = add(position, rotate(body->frame.rotation, body->local_center));
  body->carry = splat(0.0F);
  F4 pose = motion_of(position, body->angle);
  world->poses.at[index] = (Pose){pose, pose};
}

static bool can_move(const Body *body) {
  return body->type != CAROM_STATIC && !(body->flags & BODY_DISABLED);
}

int32_t body_start(World *world, const CaromBodyDef *def) {
  int32_t index = pool_take(&world->body_pool, &world->bodies.raw);
  world->poses.count = world->details.count = world->bodies.count;
  world->details.at[index] =
      (BodyDetails){.given = {.charge = def->charge,
                              .inertia = def->inertia,
                              .center = def->has_local_center ? def->local_center : vec(0.0F, 0.0F),
                              .has_center = def->has_local_center != 0}};
  Body *body = &world->bodies.at[index];
  *body = (Body){
      .type = def->type,
      .flags =
          (def->enabled ? 0U : BODY_DISABLED) | (def->fixed_rotation ? BODY_FIXED_ROTATION : 0U),
      .linear_damping = def->linear_damping,
      .angular_damping = def->angular_damping,
      .gravity_scale = def->gravity_scale,
      .given_mass = def->mass,
      .age = world->header.ages++,
      .contacts = NO_END,
      .joints = NO_END,
  };
  set_pose(world, index, def->position, def->angle);
  listen_to(world, index, 0);
  world->header.body_count++;
  world->header.movable_count += def->type != CAROM_STATIC;
  geometry_changed(world);
  return index;
}

void body_finish(World *world, int32_t index, const CaromBodyDef *def) {
  Body *body = &world->bodies.at[index];
  bool asleep = can_move(body) && !def->awake && world->header.def.sleep;
  if (can_move(body) && !asleep) {
    awake_add(world, index);
  }
  body_update_mass(world, index);
  if (asleep) {
    body->next_asleep = index;
  } else {
    body->velocity = allowed_velocity(body, motion_of(def->velocity, def->angular_velocity));
    proxies_fit(world, body);
  }
}

// Takes the body out of the simulation, until `enter` puts it back as what it has become.
static void leave(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  wake_around(world, index);
  body_refresh_pairs(world, index);
  if (body->slot) {
    awake_remove(world, body);
  }
  body->force = splat(0.0F);
  body->flags &= ~(uint32_t)(BODY_STEERED | BODY_HISTORY | BODY_IN_NET);
  EACH_JOINT(end, world, body) {
    int32_t other = world->joints.at[end_owner(end)].body[!end_side(end)];
    world->bodies.at[other].flags &= ~(uint32_t)BODY_IN_NET;
  }
  world->poses.at[index].before = world->poses.at[index].now;
}

static void enter(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  if (can_move(body)) {
    awake_add(world, index);
  }
  body_update_mass(world, index);
}

// The last character takes its row.
static void forget_character(World *world, int32_t index) {
  int32_t row = world->details.at[index].character;
  Character last = world->characters.at[--world->characters.count];
  world->characters.at[row - 1] = last;
  world->details.at[last.body].character = row;
}

void body_destroy(World *world, int32_t index) {
  assert(pool_live(&world->body_pool, index));
  Body *body = &world->bodies.at[index];
  // A sleeper wakes in order to leave its ring, which is no news.
  listen_to(world, index, world->interests.at[index] & ~EVENT_BIT(CAROM_EVENT_WAKE));
  if (world->details.at[index].next_reshaped) {
    measure_reshaped_bodies(world);
  }
  leave(world, index);
  forget_ignored(world, index);
  forget_soft(world, index);
  while (body->joints != NO_END) {
    joint_destroy(world, end_owner(body->joints));
  }
  while (body->shapes) {
    shape_destroy(world, body->shapes);
  }
  if (body->flags & BODY_CHARACTER) {
    forget_character(world, index);
  }
  world->header.body_count--;
  world->header.movable_count -= body->type != CAROM_STATIC;
  *body = (Body){0};
  world->poses.at[index] = (Pose){0};
  world->details.at[index] = (BodyDetails){0};
  pool_give(&world->body_pool, index);
  geometry_changed(world);
}

void body_place(World *world, int32_t index, Vec position, float angle) {
  note_new_load(world, index);
  world->bodies.at[index].flags &= ~(uint32_t)BODY_TUMBLING;
  wake_around(world, index);
  set_pose(world, index, position, angle);
  proxies_fit(world, &world->bodies.at[index]);
  wake_around(world, index);
}

void body_set_velocity(World *world, int32_t index, F4 velocity) {
  Body *body = &world->bodies.at[index];
  wake(world, index);
  body->flags &= ~(uint32_t)BODY_STEERED;
  body->velocity = allowed_velocity(body, velocity);
  proxies_fit_for_step(world, body);
}

// Among bodies that are awake, nothing needs waking, and no contact needs measuring for that.
static bool is_among_awake(const World *world, const Body *body) {
  EACH_CONTACT(end, world, body) {
    if (world->bodies.at[world->contacts.at[end_owner(end)].body[!end_side(end)]].next_asleep) {
      return false;
    }
  }
  return body->slot && body->type == CAROM_DYNAMIC;
}

void body_set_motion(World *world, int32_t index, F4 pose, F4 velocity) {
  Body *body = &world->bodies.at[index];
  bool moves = any_lane(pose != world->poses.at[index].now);
  // The last step's force led up to another motion, so the next step must not carry its trend on.
  body->flags &= ~(uint32_t)BODY_FORCED;
  if (moves && is_among_awake(world, body)) {
    set_pose(world, index, linear_part(pose), pose[2]);
    body->velocity = allowed_velocity(body, velocity);
    wake(world, index);
    proxies_fit(world, body);
    return;
  }
  if (moves) {
    body_place(world, index, linear_part(pose), pose[2]);
  }
  if (any_lane(velocity != body->velocity)) {
    body_set_velocity(world, index, velocity);
  }
}

void body_apply_impulse(World *world, int32_t index, F4 impulse) {
  const Body *body = &world->bodies.at[index];
  if (body->type == CAROM_DYNAMIC) {
    F4 finite = clamp4(impulse, splat(-HUGE_FLOAT), splat(HUGE_FLOAT));
    body_set_velocity(world, index, body->velocity + body_response(body) * finite);
  }
}

void body_push(World *world, int32_t index, F4 impulse) {
  Body *body = &world->bodies.at[index];
  assert(world->header.horizon > 0.0F);
  if (body->type == CAROM_DYNAMIC && body->slot) {
    body->push = finite_or_zero4(body->push + impulse / world->header.horizon);
    proxies_fit_for_step(world, body);
  }
}

void body_set_type(World *world, int32_t index, int32_t type) {
  Body *body = &world->bodies.at[index];
  if (type != body->type) {
    leave(world, index);
    world->header.movable_count += (type != CAROM_STATIC) - (body->type != CAROM_STATIC);
    body->type = type;
    body->velocity = allowed_velocity(body, body->velocity);
    enter(world, index);
    relink_couplings(world, body);
  }
}

void body_set_enabled(World *world, int32_t index, bool enabled) {
  Body *body = &world->bodies.at[index];
  if (enabled == ((body->flags & BODY_DISABLED) != 0)) {
    leave(world, index);
    body->flags ^= BODY_DISABLED;
    enter(world, index);
  }
}
