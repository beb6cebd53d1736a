#include "character/controller.h"

#include "character/form.h"
#include "character/ground.h"
#include "character/move.h"
#include "character/squeeze.h"
#include "character/stand_in.h"
#include "query/search.h"
#include "state/bodies.h"
#include "state/checks.h"
#include "state/links.h"
#include "state/proxies.h"
#include "state/sleep.h"

// Sunk by more sizes than this, it was overrun, and only the solver knows on which side it belongs.
#define OVERRUN_DEPTH 0.5F

int32_t character_sync(const World *world, Character *row) {
  const Body *body = &world->bodies.at[row->body];
  Vec given = sub(linear_part(body->velocity), clamp_velocity(add(row->velocity, row->carry)));
  row->velocity = clamp_velocity(add(row->velocity, given));
  row->coasting = clamp_velocity(add(row->coasting, given));
  const Shape *shape = &world->shapes.at[pool_find(&world->shape_pool, row->shape)];
  bool acts = body->type == CAROM_DYNAMIC && !(body->flags & BODY_DISABLED) &&
              shape->body == row->body && !shape->surface.sensor;
  int32_t piece = acts ? shape->first_piece : 0;
  Vec position = linear_part(world->poses.at[row->body].now);
  if (!piece || !is_zero(sub(position, row->at))) {
    row->at = position;
    row->ground = row->footing = row->squeezed = 0;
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

void character_jump(World *world, Character *row, float speed) {
  Vec up = character_up(world, row);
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

NOINLINE void characters_before_solve(World *world, float dt) {
  for (int32_t i = 0; i < world->characters.count; i++) {
    Character *row = &world->characters.at[i];
    Body *body = &world->bodies.at[row->body];
    row->piece = character_sync(world, row);
    if (!row->piece) {
      continue;
    }
    wake(world, row->body);
    if (!is_zero(row->up)) {
      character_stand_upright(world, row);
    }
    row->residue = linear_part(body->carry);
    stand_in_prepare(world, row, dt);
    proxies_fit(world, body);
    EACH_CONTACT(end, world, body) {
      Contact *contact = &world->contacts.at[end_owner(end)];
      contact->flags |= row->dropping && (contact->flags & CONTACT_ONE_WAY) ? CONTACT_PASSING : 0;
    }
  }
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
  Vec gravity = character_gravity(walker->world, row);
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

INLINE Vec stand_in_position(const Walker *walker, const Body *body) {
  Vec position = linear_part(walker->world->poses.at[walker->row->body].now);
  return add(sub(position, walker->origin), linear_part(body->carry));
}

static void find_ground(Walker *walker) {
  Obstacle below = cast_character(walker, scale(walker->up, -CHARACTER_SKIN * walker->size)).hit;
  Vec parting =
      sub(add(walker->row->velocity, walker->row->carry), obstacle_velocity(walker, &below));
  bool stands = is_walkable(walker, below.cast.normal) &&
                dot(parting, below.cast.normal) < STANDING_SPEED * walker->size / walker->dt;
  walker->ground = stands ? below : (Obstacle){0};
}

// Only the solver knows where joints take it.
static void follow_joints(Walker *walker, const Body *body) {
  walker->frame.position = stand_in_position(walker, body);
  walker->row->velocity = sub(linear_part(body->velocity), walker->row->carry);
  find_ground(walker);
}

// Whether a body that has run into it is driving it against something else.
static bool is_pinched(const Walker *walker, const Obstacle *overlap, Vec move) {
  Vec way = unit(obstacle_velocity(walker, overlap));
  float distance = maxf(dot(move, way), -overlap->cast.separation);
  return dot(cast_character(walker, scale(way, distance)).hit.cast.normal, way) < -CEILING_COSINE;
}

// Only the solver knows on which side of a very fast body it belongs. But a stand-in that is
// pinched ends up in the floor, or is shot out, so that one is not followed.
static bool follow_if_overrun(Walker *walker, const Body *body) {
  Obstacle overlap = cast_character(walker, vec(0.0F, 0.0F)).overlap;
  if (walker->row->squeezed || overlap.cast.separation >= -OVERRUN_DEPTH * walker->size) {
    return false;
  }
  Vec move = sub(stand_in_position(walker, body), walker->frame.position);
  walker->ignored_body = walker->world->pieces.at[overlap.piece].body;
  bool follows = !is_pinched(walker, &overlap, move);
  if (follows) {
    displace(walker, move);
  }
  walker->ignored_body = 0;
  if (follows) {
    walker->row->velocity = sub(linear_part(body->velocity), walker->row->carry);
    find_ground(walker);
  }
  return follows;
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

// What rounding takes from its position is kept, as for any body, so that slow steps add up.
static void place(Walker *walker) {
  Character *row = walker->row;
  Body *body = &walker->world->bodies.at[row->body];
  Pose *pose = &walker->world->poses.at[row->body];
  Vec position = add(walker->origin, walker->frame.position);
  if (is_place(position)) {
    pose->now = motion_of(position, body->angle);
    body->frame.position = add(position, rotate(body->frame.rotation, body->local_center));
    body->carry = finite_or_zero4(
        motion_of(sub(walker->frame.position, sub(position, walker->origin)), 0.0F));
  } else {
    walker->ground.piece = 0;
    row->velocity = row->carry = vec(0.0F, 0.0F);
  }
  row->at = linear_part(pose->now);
}

static void move_character(World *world, Neighbours *near, Character *row, float dt) {
  Body *body = &world->bodies.at[row->body];
  row->coasting = clamp_velocity(linear_part(body->velocity));
  pay_for_shattered(world, row);
  Walker walker = start_walker(world, near, row, dt);
  if (row->ground) {
    ride(&walker);
  } else {
    keep_sliding(&walker, row->block);
  }
  row->block = row->wall = row->ceiling = vec(0.0F, 0.0F);
  row->block_body = 0;
  if (body->joints != NO_END) {
    follow_joints(&walker, body);
  } else if (!follow_if_overrun(&walker, body)) {
    steer(&walker, dt);
  }
  escape_overlaps(&walker);
  take_kick_from_ground(&walker);
  place(&walker);
  record_ground(&walker);
  character_commit(world, row);
  if (body->slack == UNFITTED) {
    proxies_fit(world, body);
  }
}

NOINLINE void characters_give_up(World *world) {
  for (int32_t i = 0; i < world->characters.count; i++) {
    Character *row = &world->characters.at[i];
    Body *body = &world->bodies.at[row->body];
    if (row->grips) {
      body->frame.position = add(row->at, rotate(body->frame.rotation, body->local_center));
    }
    stand_in_release(world, row);
    row->piece = 0;
    row->pull = row->residue = vec(0.0F, 0.0F);
  }
}

NOINLINE void characters_after_solve(World *world, Neighbours *near, float dt) {
  for (int32_t i = 0; i < world->characters.count; i++) {
    Character *row = &world->characters.at[i];
    stand_in_release(world, row);
    if (row->piece) {
      move_character(world, near, row, dt);
    } else {
      row->velocity = clamp_velocity(linear_part(world->bodies.at[row->body].velocity));
    }
    row->piece = row->dropping = 0;
    row->pull = row->residue = vec(0.0F, 0.0F);
  }
}
