#include "character/ground.h"

#include "character/move.h"
#include "state/bodies.h"

// A light body that spins or flies has speed but little momentum. So along `axis`, a character
// takes the `speed` of its ground outright only as far as it or its stand-in has that already.
static float speed_in_hand(const Walker *walker, Vec axis, float speed) {
  const Character *row = walker->row;
  Vec steering = scale(walker->side, dot(walker->steering, walker->side));
  float carried = dot(row->carry, axis);
  float coasting = dot(sub(row->coasting, steering), axis);
  return clampf(speed, minf(minf(carried, coasting), 0.0F), maxf(maxf(carried, coasting), 0.0F));
}

// Of any further speed it takes this share, as if the two had collided and stuck.
static float share_taken(const Walker *walker, const Body *ground, Vec arm, Vec axis) {
  float mass = mass_at(ground, arm, axis);
  return mass / (mass + walker->world->bodies.at[walker->row->body].mass);
}

// How much of a point's level `move` in this step the character does not follow. It always follows
// the move of the centre, so that it keeps its spot on a body that the user drives.
static float move_missed(const Walker *walker, const Body *ground, Vec arm, Vec move,
                         Vec center_move) {
  float whole = dot(move, walker->side);
  float center = dot(center_move, walker->side);
  float in_hand = speed_in_hand(walker, walker->side, whole / walker->dt) * walker->dt;
  float sure = clampf(whole, minf(in_hand, center), maxf(in_hand, center));
  return (whole - sure) * (1.0F - share_taken(walker, ground, arm, walker->side));
}

// The middle of the lower cap, or a box's corner, moves as a point of the ground does, which keeps
// it on one spot of a platform that turns.
void ride(Walker *walker) {
  const World *world = walker->world;
  const Character *row = walker->row;
  int32_t index = pool_find(&world->body_pool, row->ground);
  const Body *ground = &world->bodies.at[index];
  const Pose *pose = &world->poses.at[index];
  Transform before = frame_before(world, index);
  Vec turn = unrotate(before.rotation, ground->frame.rotation);
  Vec move = linear_part(pose->now - pose->before);
  Vec normal = row->ground_normal;
  if (pose->now[2] != pose->before[2]) {
    Vec arm = add(sub(walker->start.position, seen_by(walker, before).position),
                  add_scaled(row->foot, normal, world->hulls.at[walker->piece].radius));
    Vec center = rotate(before.rotation, ground->local_center);
    Vec center_move = add(move, sub(rotate(turn, center), center));
    move = add(move, sub(rotate(turn, arm), arm));
    normal = rotate(turn, normal);
    if (gives_way(ground)) {
      move = add_scaled(move, walker->side,
                        -move_missed(walker, ground, sub(arm, center), move, center_move));
    }
  }
  walker->ignored_body = index;
  displace(walker, move);
  walker->ignored_body = 0;
  // Any piece will do until the first stride finds the one underfoot.
  walker->ground = (Obstacle){ground->pieces,
                              {.point = add(walker->frame.position, row->foot), .normal = normal}};
}

// In the air it keeps the level part of the ground's motion however it is steered, so that a jump
// on a train ends where it began. The rest becomes its own.
void leave_ground(Character *row, Vec up) {
  Vec lift = scale(up, dot(row->carry, up));
  row->velocity = clamp_velocity(add(row->velocity, lift));
  row->carry = clamp_velocity(sub(row->carry, lift));
  row->ground = 0;
}

// Returns the velocity of the ground underfoot, which pays for what the character gains from it.
static Vec take_velocity(const Walker *walker, int32_t index) {
  World *world = walker->world;
  Character *row = walker->row;
  const Body *ground = &world->bodies.at[index];
  Vec arm = sub(walker->ground.cast.point, seen_by(walker, ground->frame).position);
  Vec axes[] = {walker->up, walker->side};
  for (int32_t i = 0; i < 2 && gives_way(ground); i++) {
    float speed = dot(obstacle_velocity(walker, &walker->ground), axes[i]);
    float gain =
        (speed - speed_in_hand(walker, axes[i], speed)) * share_taken(walker, ground, arm, axes[i]);
    if (absf(gain) > walker->least_speed) {
      row->coasting = clamp_velocity(add_scaled(row->coasting, axes[i], gain));
      body_apply_impulse(world, index,
                         point_jacobian(arm, axes[i]) * (-gain * world->bodies.at[row->body].mass));
    }
  }
  return obstacle_velocity(walker, &walker->ground);
}

void record_ground(const Walker *walker) {
  const World *world = walker->world;
  const Obstacle *ground = &walker->ground;
  Character *row = walker->row;
  if (!ground->piece) {
    leave_ground(row, walker->up);
    row->footing = 0;
    return;
  }
  int32_t index = world->pieces.at[ground->piece].body;
  const CaromSurface *surface = piece_surface(world, ground->piece);
  row->ground = row->footing = body_handle(world, index);
  row->ground_shape = shape_handle(world, world->pieces.at[ground->piece].shape);
  row->ground_normal = ground->cast.normal;
  row->foot = sub(ground->cast.point, walker->frame.position);
  row->belt = surface->surface_speed * dot(row->ground_normal, walker->up);
  row->carry = clamp_velocity(add_scaled(take_velocity(walker, index), walker->side, row->belt));
  row->velocity = clamp_velocity(scale(walker->side, dot(row->velocity, walker->side)));
  row->on_one_way = !is_zero(surface->one_way);
}
