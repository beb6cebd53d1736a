#include "character/stand_in.h"

#include "character/ground.h"
#include "character/move.h"
#include "state/bodies.h"
#include "state/contacts.h"
#include "state/links.h"

// A character pushes with at most its mass times this, whatever the step rate: on level ground on
// Earth, with the usual friction, enough to move five times its mass.
#define PUSH_ACCELERATION 30.0F

// Steering speeds up a ground that rests on something by at most this share of gravity. That is
// half the default friction, so a crate that it walks on is not kicked out from under it.
#define TRACTION 0.3F
// An overlap of more sizes than this is no sag under a load, and is not kept.
#define MOST_SAG 0.25F
// A contact whose normal rises by less than this is beside the feet, and gets no friction.
#define LEAST_FOOTHOLD_RISE 0.1F

INLINE bool is_blocked(const Character *row) { return dot(row->velocity, row->block) < 0.0F; }

// When up has turned, as on a planet, a velocity that was level rises or falls by that angle. That
// is no jump.
static void follow_up(Character *row, Vec up, float dt) {
  float rise = dot(row->velocity, up);
  float least = LEAST_CHARACTER_SPEED * character_size(row) / dt;
  float turned = length(row->velocity) * absf(cross(row->last_up, up));
  if (row->dropping || is_zero(up) || rise > least + turned ||
      dot(row->ground_normal, up) <= 0.0F) {
    leave_ground(row, up);
  }
  row->last_up = up;
}

// The friction with which it pushes off: less than a floor holds of it and a crate together.
static float firm_traction(const Body *body, const Body *ground) {
  return TRACTION * (1.0F + ground->mass * body->inverse_mass);
}

// A jump pushes the ground back. One that is lighter than the character takes less, so that it
// never leaves faster than the character does.
static void recoil(World *world, const Character *row, int32_t index, Vec up) {
  const Body *body = &world->bodies.at[row->body];
  const Body *ground = &world->bodies.at[index];
  Vec arm = add(sub(row->at, ground->frame.position), row->foot);
  Vec gain = sub(add(row->velocity, row->carry), row->coasting);
  Vec side = right_of(up);
  float rise = maxf(dot(gain, up), 0.0F) * minf(body->mass, mass_at(ground, arm, up));
  float run = dot(gain, side) * minf(body->mass, mass_at(ground, arm, side));
  float most = rise * firm_traction(body, ground);
  Vec impulse = neg(add_scaled(scale(up, rise), side, clampf(run, -most, most)));
  body_push(world, index, motion_of(impulse, cross(arm, impulse)));
}

// A soft contact bears a load only while it overlaps, and the character itself stays on the
// surface. A stand-in that had to sink in anew in each step would hammer a light ground along the
// floor. So it starts as deep as it ended.
static void sink(World *world, const Character *row, float separation) {
  Body *body = &world->bodies.at[row->body];
  float depth = clampf(row->sag + separation, 0.0F, row->sag);
  body->frame.position = add_scaled(body->frame.position, row->ground_normal, -depth);
}

// Each contact underfoot gets the friction that its slope needs, and `traction` more. The shape's
// surface runs like a tread, so that friction is at rest when it walks at `pace`.
static void grip(World *world, Character *row, Vec up, float pace, float traction) {
  CaromSurface *own = &world->shapes.at[world->pieces.at[row->piece].shape].surface;
  row->grips = true;
  row->given_surface_speed = own->surface_speed;
  own->surface_speed = clampf(pace / maxf(dot(row->ground_normal, up), LEAST_GROUND_RISE),
                              -CAROM_MAX_SPEED, CAROM_MAX_SPEED);
  float least_rise = least_rise_of(row);
  float separation = HUGE_FLOAT;
  EACH_CONTACT_OF_PIECE(end, world, row->piece) {
    Contact *contact = &world->contacts.at[end_owner(end)];
    int32_t other = contact->body[!end_side(end)];
    if (!gives_way(&world->bodies.at[other]) || (contact->flags & CONTACT_SENSOR)) {
      continue;
    }
    Touch touch = contact_touch(world, contact);
    Vec normal = touch.normal;
    float rise = end_side(end) ? dot(normal, up) : -dot(normal, up);
    // A capsule meets the edge of its ground at a steep angle.
    if (rise >= (body_handle(world, other) == row->ground ? LEAST_FOOTHOLD_RISE : least_rise)) {
      contact->friction = minf(absf(cross(normal, up)) / rise + traction, CAROM_MAX_FACTOR);
      contact->flags = (contact->flags & ~(uint32_t)CONTACT_GRIPS) | CONTACT_SURFACE;
      separation = minf(separation, touch_separation(&touch));
    }
  }
  if (world->bodies.at[row->body].joints == NO_END) {
    sink(world, row, separation);
  }
}

// Whether nothing near could stop the ground from sliding away, as for a raft, or a sledge on ice.
// Then there is no stack to keep standing, and no reason to be gentle.
static bool is_adrift(const World *world, const Body *ground) {
  EACH_CONTACT(end, world, ground) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    if (!(contact->flags & CONTACT_SENSOR) && mixed_friction(world, contact) > 0.0F) {
      return false;
    }
  }
  return ground->joints == NO_END;
}

// The friction that its feet have to spare, beyond what a slope needs.
static float traction(const World *world, const Character *row, const Body *ground, float weight,
                      bool holds_still) {
  const Body *body = &world->bodies.at[row->body];
  const Body *obstacle = &world->bodies.at[pool_find(&world->body_pool, row->block_body)];
  bool pushes = is_blocked(row) && obstacle != ground && obstacle->type == CAROM_DYNAMIC;
  float most = PUSH_ACCELERATION * inverse_or_zero(weight);
  if (holds_still || (pushes && ground->joints != NO_END) || is_adrift(world, ground)) {
    return most;
  }
  return minf(pushes ? firm_traction(body, ground) : TRACTION * ground->mass * body->inverse_mass,
              most);
}

// A free ground gives way, so the stand-in soon catches up with the steering. On a light one that a
// floor or joints hold, the same gentle force would take minutes, and what holds the ground would
// hide the rest of the push anyway. This is 1 if they took all of that force in the last step, and
// 0 if less than three quarters, as a load on the ground may.
static float held_share(const Body *body, const Body *ground, Vec side, float weight) {
  float taken = absf(dot(linear_part(body->reaction + ground->reaction), side));
  return clampf(4.0F * taken * ground->inverse_mass / (TRACTION * weight) - 3.0F, 0.0F, 1.0F);
}

// On a dynamic body its level speed follows the steering only by friction, so momentum is kept.
// Against a part of its own ground it does not push at all.
static Vec stand_on(World *world, Character *row, const Body *ground, Vec up, float weight,
                    float dt) {
  Vec side = right_of(up);
  float pace = is_blocked(row) && row->block_body == row->ground ? 0.0F : dot(row->velocity, side);
  float coasting = dot(sub(row->coasting, row->carry), side);
  float least_change = TRACTION * weight * dt;
  float forgiven = least_change * held_share(&world->bodies.at[row->body], ground, side, weight);
  coasting += is_blocked(row) ? 0.0F : clampf(pace - coasting, -forgiven, forgiven);
  bool holds_still = absf(pace) + absf(coasting - pace) <= least_change;
  grip(world, row, up, pace, traction(world, row, ground, weight, holds_still));
  return add(along_slope(side, row->ground_normal, coasting), row->carry);
}

// It comes to what blocked the character at that thing's own speed, and leans on it.
static Vec lean_on_block(Body *body, const Character *row, Vec up, float dt) {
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
  return velocity;
}

// The user's force changes the character's velocity at once, and its stand-in's with it. A push,
// such as a liquid's, counts with gravity as a field's pull does, so that buoyancy can lift it.
static void take_forces(Body *body, Character *row, float dt) {
  Vec gain = scale(linear_part(body->force), body->inverse_mass * dt);
  row->velocity =
      clamp_velocity(scale(add(row->velocity, gain), 1.0F / (1.0F + body->linear_damping * dt)));
  row->coasting = clamp_velocity(add(row->coasting, gain));
  F4 pull = motion_of(row->pull, 0.0F) + body->push * body->inverse_mass;
  row->pull =
      linear_part(clamp4(pull, splat(-CAROM_MAX_ACCELERATION), splat(CAROM_MAX_ACCELERATION)));
  body->push = splat(0.0F);
  body->force = splat(0.0F);
}

void stand_in_prepare(World *world, Character *row, float dt) {
  Body *body = &world->bodies.at[row->body];
  Vec up = character_up(world, row);
  // Joints take it where they will, so it is an ordinary body, with the forces of one.
  bool is_free = body->joints == NO_END;
  if (is_free) {
    take_forces(body, row, dt);
    follow_up(row, up, dt);
  }
  int32_t index = pool_find(&world->body_pool, row->footing);
  const Body *ground = &world->bodies.at[index];
  float weight = -dot(character_gravity(world, row), up);
  bool stands = row->ground && gives_way(ground) && weight > 0.0F;
  if (!is_free) {
    if (stands) {
      grip(world, row, up, dot(row->velocity, right_of(up)), TRACTION);
    }
    return;
  }
  if (!row->ground && gives_way(ground)) {
    recoil(world, row, index, up);
  }
  Vec velocity =
      stands ? stand_on(world, row, ground, up, weight, dt) : lean_on_block(body, row, up, dt);
  body->velocity = motion_of(clamp_velocity(velocity), 0.0F);
  body->force += finite_or_zero4(motion_of(row->pull, 0.0F) * body->mass);
}

void stand_in_release(World *world, Character *row) {
  row->sag = 0.0F;
  if (!row->grips) {
    return;
  }
  const uint32_t terms = CONTACT_SURFACE | CONTACT_GRIPS;
  world->shapes.at[world->pieces.at[row->piece].shape].surface.surface_speed =
      row->given_surface_speed;
  row->given_surface_speed = 0.0F;
  row->grips = false;
  EACH_CONTACT_OF_PIECE(end, world, row->piece) {
    Contact *contact = &world->contacts.at[end_owner(end)];
    // Not by CONTACT_TOUCHING, which is set later if somebody listens.
    if (contact->friction > 0.0F && contact->impulse > 0.0F) {
      Touch touch = contact_touch(world, contact);
      row->sag = clampf(-touch_separation(&touch), row->sag, MOST_SAG * character_size(row));
    }
    Contact renewed = *contact;
    contact_renew(world, &renewed);
    contact->friction = renewed.friction;
    contact->flags = (contact->flags & ~terms) | (renewed.flags & terms);
  }
}
