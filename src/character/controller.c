#include "character/controller.h"

#include "base/trig.h"
#include "character/move.h"
#include "query/search.h"
#include "state/bodies.h"
#include "state/checks.h"
#include "state/links.h"
#include "state/proxies.h"
#include "state/sleep.h"

// A character pushes with at most its mass times this, whatever the step rate: on level ground,
// with the usual friction, enough to move five times its mass.
#define PUSH_ACCELERATION 30.0F
// Less upward speed than this is rounding, and no jump.
#define LEAST_JUMP 1e-3F

static Vec gravity_on(const World *world, const Body *body) {
  return scale(world->header.def.gravity, body->gravity_scale);
}

// A gravity scale of 0, as on a ladder, leaves the floor a floor.
static Vec up_for(const World *world, const Body *body) {
  Vec down = unit(world->header.def.gravity);
  return body->gravity_scale < 0.0F ? down : neg(down);
}

int32_t character_sync(const World *world, Character *row) {
  const Body *body = &world->bodies.at[row->body];
  Vec given = sub(linear_part(body->velocity), clamp_velocity(add(row->velocity, row->carry)));
  row->velocity = clamp_velocity(add(row->velocity, given));
  int32_t capsule = 0;
  int32_t shape = pool_find(&world->shape_pool, row->shape);
  EACH_PIECE(piece, world, body) {
    capsule = world->pieces.at[piece].shape == shape ? piece : capsule;
  }
  if (body->type != CAROM_DYNAMIC || (body->flags & BODY_DISABLED) ||
      world->shapes.at[shape].surface.sensor) {
    capsule = 0;
  }
  if (!capsule || !is_zero(sub(linear_part(world->poses.at[row->body].now), row->at))) {
    row->ground = 0;
    row->carry = row->block = vec(0.0F, 0.0F);
  }
  int32_t ground = pool_find(&world->body_pool, row->ground);
  if (!ground || (world->bodies.at[ground].flags & BODY_DISABLED)) {
    row->ground = 0;
  }
  return capsule;
}

// In the air it keeps the level part of the ground's motion however it is steered, so that a jump
// on a train ends where it began. The rest becomes its own.
static void leave_ground(Character *row, Vec up) {
  Vec lift = scale(up, dot(row->carry, up));
  row->velocity = clamp_velocity(add(row->velocity, lift));
  row->carry = clamp_velocity(sub(row->carry, lift));
  row->ground = 0;
}

// The stand-in comes to what blocked the character at that thing's own speed, and leans on it.
static void prepare_stand_in(Body *body, Character *row, Vec up, float dt) {
  row->velocity = add_scaled(row->velocity, linear_part(body->force), body->inverse_mass * dt);
  row->velocity = clamp_velocity(scale(row->velocity, 1.0F / (1.0F + body->linear_damping * dt)));
  if (row->dropping || is_zero(up) || dot(row->velocity, up) > LEAST_JUMP) {
    leave_ground(row, up);
  }
  Vec side = right_of(up);
  Vec velocity = add(row->velocity, row->carry);
  float closing = maxf(row->block_speed - dot(velocity, row->block), 0.0F);
  velocity = add_scaled(velocity, row->block, closing);
  if (row->ground) {
    float pace = dot(sub(velocity, row->carry), side);
    velocity = add(along_slope(side, row->ground_normal, pace), row->carry);
  }
  float force = minf(body->mass * minf(closing / dt, PUSH_ACCELERATION), CAROM_MAX_FORCE);
  body->force = motion_of(scale(row->block, -force), 0.0F);
  body->velocity = motion_of(clamp_velocity(velocity), 0.0F);
}

void characters_before_solve(World *world, float dt) {
  for (int32_t i = 0; i < world->characters.count; i++) {
    Character *row = &world->characters.at[i];
    Body *body = &world->bodies.at[row->body];
    row->capsule = character_sync(world, row);
    if (!row->capsule) {
      continue;
    }
    wake(world, row->body);
    if (body->joints == NO_END) {
      prepare_stand_in(body, row, up_for(world, body), dt);
    }
    proxies_fit(world, body);
    EACH_CONTACT(end, world, body) {
      Contact *contact = &world->contacts.at[end_owner(end)];
      contact->flags |= row->dropping && (contact->flags & CONTACT_ONE_WAY) ? CONTACT_PASSING : 0;
    }
  }
}

static Walker walker_of(World *world, Character *row) {
  Transform start = frame_before(world, row->body);
  Vec up = up_for(world, &world->bodies.at[row->body]);
  // The margin lets it stand on a slope of exactly the limit.
  float least_rise = maxf(rotation_of(row->max_slope).x - 2e-4F, 0.02F);
  Walker walker = {.world = world,
                   .row = row,
                   .piece = row->capsule,
                   .start = start,
                   .frame = start,
                   .up = up,
                   .side = right_of(up),
                   .least_rise = least_rise,
                   .radius = 0.5F * row->width,
                   .noise = noise_at(length(start.position))};
  notice_passing(&walker);
  return walker;
}

// The middle of the lower cap moves as a point of the ground does, which keeps it on one spot of a
// platform that turns.
static void ride(Walker *walker) {
  const World *world = walker->world;
  const Character *row = walker->row;
  int32_t ground = pool_find(&world->body_pool, row->ground);
  const Pose *pose = &world->poses.at[ground];
  Transform before = frame_before(world, ground);
  Vec turn = unrotate(before.rotation, world->bodies.at[ground].frame.rotation);
  Vec move = linear_part(pose->now - pose->before);
  Vec normal = row->ground_normal;
  if (pose->now[2] != pose->before[2]) {
    Vec arm = add(sub(row->at, before.position), add_scaled(row->foot, normal, walker->radius));
    move = add(move, sub(rotate(turn, arm), arm));
    normal = rotate(turn, normal);
  }
  walker->ignored_body = ground;
  displace(walker, move);
  walker->ignored_body = 0;
  // Any piece will do until the first stride finds the one underfoot.
  walker->ground = (Obstacle){world->bodies.at[ground].pieces,
                              {.point = add(walker->frame.position, row->foot), .normal = normal}};
}

// Steering takes away the level speed of a slide down a steep slope, which would brake it anew in
// every step.
static void keep_sliding(const Walker *walker, Vec slope) {
  Character *row = walker->row;
  float across = dot(slope, walker->side);
  float into = dot(row->velocity, slope);
  if (dot(slope, walker->up) > 0.0F && absf(across) > 0.01F &&
      dot(row->velocity, walker->up) < 0.0F && into < 0.0F) {
    row->velocity = add_scaled(row->velocity, walker->side, -into / across);
  }
}

static void steer(Walker *walker, float dt) {
  Character *row = walker->row;
  Vec gravity = gravity_on(walker->world, &walker->world->bodies.at[row->body]);
  Vec move = scale(add(row->velocity, row->carry), dt);
  if (walker->ground.piece) {
    float pace = dot(row->velocity, walker->side);
    row->velocity = scale(walker->side, pace);
    move = scale(walker->side, walk(walker, (pace + row->belt) * dt));
    if (walker->ground.piece) {
      return;
    }
  }
  leave_ground(row, walker->up);
  row->velocity = add_scaled(row->velocity, gravity, dt);
  move = add_scaled(move, gravity, 0.5F * dt * dt);
  fly(walker, add_scaled(move, walker->up, row->dropping ? -2.0F * PASSING_DEPTH : 0.0F));
}

static void follow_stand_in(Walker *walker, const Body *body) {
  Character *row = walker->row;
  walker->frame.position = linear_part(walker->world->poses.at[row->body].now);
  row->velocity = sub(linear_part(body->velocity), row->carry);
  Obstacle below = cast_character(walker, scale(walker->up, -SLOP)).hit;
  Vec parting = sub(linear_part(body->velocity), obstacle_velocity(walker->world, &below));
  bool stands = is_walkable(walker, below.cast.normal) && dot(parting, below.cast.normal) < 0.1F;
  walker->ground = stands ? below : (Obstacle){0};
}

static void record_ground(const Walker *walker) {
  const World *world = walker->world;
  const Obstacle *ground = &walker->ground;
  Character *row = walker->row;
  if (!ground->piece) {
    leave_ground(row, walker->up);
    return;
  }
  row->ground = body_handle(world, world->pieces.at[ground->piece].body);
  row->ground_normal = ground->cast.normal;
  row->foot = sub(ground->cast.point, walker->frame.position);
  row->belt =
      piece_surface(world, ground->piece)->surface_speed * dot(row->ground_normal, walker->up);
  row->carry =
      clamp_velocity(add_scaled(obstacle_velocity(world, ground), walker->side, row->belt));
  row->velocity = clamp_velocity(scale(walker->side, dot(row->velocity, walker->side)));
  row->on_one_way = !is_zero(piece_surface(world, ground->piece)->one_way);
}

static void move_character(World *world, Character *row, float dt) {
  Body *body = &world->bodies.at[row->body];
  Pose *pose = &world->poses.at[row->body];
  Walker walker = walker_of(world, row);
  if (row->ground) {
    ride(&walker);
  } else {
    keep_sliding(&walker, row->block);
  }
  row->block = vec(0.0F, 0.0F);
  // Only the solver knows where joints take it, or on which side of a very fast body it belongs.
  if (body->joints != NO_END ||
      cast_character(&walker, vec(0.0F, 0.0F)).overlap.cast.separation < -0.5F * walker.radius) {
    follow_stand_in(&walker, body);
  } else {
    steer(&walker, dt);
  }
  depenetrate(&walker);
  if (is_place(walker.frame.position)) {
    pose->now = motion_of(walker.frame.position, body->angle);
    body->frame.position =
        add(walker.frame.position, rotate(body->frame.rotation, body->local_center));
    body->carry = splat(0.0F);
  } else {
    walker.ground.piece = 0;
    row->velocity = row->carry = vec(0.0F, 0.0F);
  }
  record_ground(&walker);
  row->at = linear_part(pose->now);
  body_set_velocity(world, row->body, motion_of(clamp_velocity(add(row->velocity, row->carry)), 0));
}

void characters_after_solve(World *world, float dt) {
  for (int32_t i = 0; i < world->characters.count; i++) {
    Character *row = &world->characters.at[i];
    if (row->capsule) {
      move_character(world, row, dt);
    } else {
      row->velocity = clamp_velocity(linear_part(world->bodies.at[row->body].velocity));
    }
    row->capsule = row->dropping = 0;
  }
}
