#include "character/controller.h"

#include "character/move.h"
#include "query/search.h"
#include "state/bodies.h"
#include "state/checks.h"
#include "state/links.h"
#include "state/proxies.h"
#include "state/sleep.h"

static Vec gravity_on(const World *world, const Body *body) {
  return scale(world->header.def.gravity, body->gravity_scale);
}

int32_t character_sync(const World *world, Character *row) {
  const Body *body = &world->bodies.at[row->body];
  Vec given = sub(linear_part(body->velocity), clamp_velocity(add(row->velocity, row->carry)));
  row->velocity = clamp_velocity(add(row->velocity, given));
  const Shape *shape = &world->shapes.at[pool_find(&world->shape_pool, row->shape)];
  bool acts = body->type == CAROM_DYNAMIC && !(body->flags & BODY_DISABLED) &&
              shape->body == row->body && !shape->surface.sensor;
  int32_t piece = acts ? shape->first_piece : 0;
  Vec position = linear_part(world->poses.at[row->body].now);
  if (!piece || !is_zero(sub(position, row->at))) {
    row->at = position;
    row->ground = 0;
    row->carry = row->block = row->wall = row->ceiling = vec(0.0F, 0.0F);
  }
  int32_t ground = pool_find(&world->body_pool, row->ground);
  if (!ground || (world->bodies.at[ground].flags & BODY_DISABLED) ||
      !pool_find(&world->shape_pool, row->ground_shape)) {
    row->ground = 0;
  }
  return piece;
}

void character_commit(World *world, Character *row) {
  row->velocity = clamp_velocity(row->velocity);
  body_set_velocity(world, row->body,
                    motion_of(clamp_velocity(add(row->velocity, row->carry)), 0.0F));
}

// In the air it keeps the level part of the ground's motion however it is steered, so that a jump
// on a train ends where it began. The rest becomes its own.
static void leave_ground(Character *row, Vec up) {
  Vec lift = scale(up, dot(row->carry, up));
  row->velocity = clamp_velocity(add(row->velocity, lift));
  row->carry = clamp_velocity(sub(row->carry, lift));
  row->ground = 0;
}

void character_jump(World *world, Character *row, float speed) {
  Vec up = character_up(world, &world->bodies.at[row->body]);
  Vec side = right_of(up);
  float vertical = dot(row->velocity, up);
  float rising = vertical;
  // On the ground its velocity is level, and the slope gives the rest.
  if (row->ground) {
    float pace =
        dot(row->velocity, row->block) < 0.0F ? 0.0F : dot(row->velocity, side) + row->belt;
    rising = maxf(rising, dot(along_slope(side, row->ground_normal, pace), up));
  }
  row->velocity = add_scaled(row->velocity, up, maxf(rising, 0.0F) + speed - vertical);
  leave_ground(row, up);
}

// The stand-in comes to what blocked the character at that thing's own speed, and leans on it.
static void prepare_stand_in(Body *body, Character *row, Vec up, float dt) {
  row->velocity = add_scaled(row->velocity, linear_part(body->force), body->inverse_mass * dt);
  row->velocity = clamp_velocity(scale(row->velocity, 1.0F / (1.0F + body->linear_damping * dt)));
  if (row->dropping || is_zero(up) ||
      dot(row->velocity, up) > LEAST_CHARACTER_SPEED * character_size(row) / dt) {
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
    row->piece = character_sync(world, row);
    if (!row->piece) {
      continue;
    }
    wake(world, row->body);
    if (body->joints == NO_END) {
      prepare_stand_in(body, row, character_up(world, body), dt);
    }
    proxies_fit(world, body);
    EACH_CONTACT(end, world, body) {
      Contact *contact = &world->contacts.at[end_owner(end)];
      contact->flags |= row->dropping && (contact->flags & CONTACT_ONE_WAY) ? CONTACT_PASSING : 0;
    }
  }
}

// The middle of the lower cap, or a box's corner, moves as a point of the ground does, which keeps
// it on one spot of a platform that turns.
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
    Vec arm = add(sub(row->at, before.position),
                  add_scaled(row->foot, normal, world->hulls.at[walker->piece].radius));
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

// Goes up to what it bounces off, if anything. `move` then becomes the rest of its flight. Returns
// the time for which gravity has yet to act.
static float fly_to_bounce(Walker *walker, Vec *move, Vec gravity) {
  Character *row = walker->row;
  if (piece_surface(walker->world, walker->piece)->restitution <= 0.0F) {
    return walker->dt;
  }
  Obstacle hit = cast_character(walker, *move).hit;
  float time = hit.cast.fraction * walker->dt;
  Vec velocity = add_scaled(row->velocity, gravity, time);
  if (!hit.piece || !bounce(walker, &hit, hit.cast.normal, &velocity)) {
    return walker->dt;
  }
  walker->frame.position = add_scaled(walker->frame.position, *move, hit.cast.fraction);
  row->velocity = velocity;
  float left = walker->dt - time;
  *move = add_scaled(scale(add(velocity, row->carry), left), gravity, 0.5F * left * left);
  return left;
}

static void steer(Walker *walker, float dt) {
  Character *row = walker->row;
  Vec gravity = gravity_on(walker->world, &walker->world->bodies.at[row->body]);
  gravity = add(gravity, row->pull);
  Vec move = scale(add(row->velocity, row->carry), dt);
  if (dot(gravity, walker->up) > 0.0F) {
    walker->ground.piece = 0;
  }
  if (walker->ground.piece) {
    float pace = dot(add_scaled(row->velocity, row->pull, dt), walker->side);
    row->velocity = scale(walker->side, pace);
    move = scale(walker->side, walk(walker, (pace + row->belt) * dt));
    if (walker->ground.piece) {
      return;
    }
  }
  leave_ground(row, walker->up);
  move = add_scaled(move, gravity, 0.5F * dt * dt);
  float left = fly_to_bounce(walker, &move, gravity);
  row->velocity = add_scaled(row->velocity, gravity, left);
  float drop = row->dropping ? 2.0F * PASSING_DEPTH * walker->size : 0.0F;
  fly(walker, add_scaled(move, walker->up, -drop));
}

static void follow_stand_in(Walker *walker, const Body *body) {
  Character *row = walker->row;
  walker->frame.position = linear_part(walker->world->poses.at[row->body].now);
  row->velocity = sub(linear_part(body->velocity), row->carry);
  Obstacle below = cast_character(walker, scale(walker->up, -CHARACTER_SKIN * walker->size)).hit;
  Vec parting = sub(linear_part(body->velocity), obstacle_velocity(walker->world, &below));
  bool stands = is_walkable(walker, below.cast.normal) &&
                dot(parting, below.cast.normal) < STANDING_SPEED * walker->size / walker->dt;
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
  row->ground_shape = shape_handle(world, world->pieces.at[ground->piece].shape);
  row->ground_normal = ground->cast.normal;
  row->foot = sub(ground->cast.point, walker->frame.position);
  row->belt =
      piece_surface(world, ground->piece)->surface_speed * dot(row->ground_normal, walker->up);
  row->carry =
      clamp_velocity(add_scaled(obstacle_velocity(world, ground), walker->side, row->belt));
  row->velocity = clamp_velocity(scale(walker->side, dot(row->velocity, walker->side)));
  row->on_one_way = !is_zero(piece_surface(world, ground->piece)->one_way);
}

// Its stand-in has broken these, and it pays for them.
static void pay_for_shattered(const World *world, Character *row) {
  for (int32_t i = 0; i < world->shattered.count; i++) {
    const CaromContact *blow = &world->shattered.at[i].contact;
    float speed =
        blow->b == row->shape ? blow->impulse * world->bodies.at[row->body].inverse_mass : 0.0F;
    row->velocity = clamp_velocity(add_scaled(row->velocity, blow->normal, speed));
  }
}

static void take_kick_from_ground(Walker *walker) {
  Obstacle *ground = &walker->ground;
  if (ground->piece && kick_between(walker->world, walker->piece, ground->piece) > 0.0F &&
      bounce(walker, ground, ground->cast.normal, &walker->row->velocity)) {
    ground->piece = 0;
  }
}

static void move_character(World *world, Neighbours *near, Character *row, float dt) {
  Body *body = &world->bodies.at[row->body];
  Pose *pose = &world->poses.at[row->body];
  pay_for_shattered(world, row);
  Walker walker = start_walker(world, near, row, dt);
  if (row->ground) {
    ride(&walker);
  } else {
    keep_sliding(&walker, row->block);
  }
  row->block = row->wall = row->ceiling = vec(0.0F, 0.0F);
  // Only the solver knows where joints take it, or on which side of a very fast body it belongs.
  if (body->joints != NO_END || cast_character(&walker, vec(0.0F, 0.0F)).overlap.cast.separation <
                                    -OVERRUN_DEPTH * walker.size) {
    follow_stand_in(&walker, body);
  } else {
    steer(&walker, dt);
  }
  depenetrate(&walker);
  take_kick_from_ground(&walker);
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
  character_commit(world, row);
  if (body->slack == UNFITTED) {
    proxies_fit(world, body);
  }
}

void characters_after_solve(World *world, Neighbours *near, float dt) {
  for (int32_t i = 0; i < world->characters.count; i++) {
    Character *row = &world->characters.at[i];
    if (row->piece) {
      move_character(world, near, row, dt);
    } else {
      row->velocity = clamp_velocity(linear_part(world->bodies.at[row->body].velocity));
    }
    row->piece = row->dropping = 0;
    row->pull = vec(0.0F, 0.0F);
  }
}
