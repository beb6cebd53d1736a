#include "state/bodies.h"

#include "base/trig.h"
#include "state/contacts.h"
#include "state/events.h"
#include "state/joints.h"
#include "state/links.h"
#include "state/proxies.h"
#include "state/shapes.h"
#include "state/sleep.h"

// Faster than any body may go, yet far from overflowing: the next step stops and reports it.
#define SPEED_CEILING (4.0F * CAROM_MAX_SPEED)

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
  world->poses.count = world->bodies.count;
  Body *body = &world->bodies.at[index];
  *body = (Body){
      .type = def->type,
      .flags =
          (def->enabled ? 0U : BODY_DISABLED) | (def->fixed_rotation ? BODY_FIXED_ROTATION : 0U),
      .linear_damping = def->linear_damping,
      .angular_damping = def->angular_damping,
      .gravity_scale = def->gravity_scale,
      .given_mass = def->mass,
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

static F4 allowed_velocity(const Body *body, F4 velocity) {
  if (body->type == CAROM_STATIC) {
    return splat(0.0F);
  }
  velocity = clamp4(velocity, splat(-SPEED_CEILING), splat(SPEED_CEILING));
  return motion_of(linear_part(velocity), body->flags & BODY_FIXED_ROTATION ? 0.0F : velocity[2]);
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

void body_refresh_pairs(World *world, int32_t index, int32_t shape) {
  Body *body = &world->bodies.at[index];
  end_contacts_of(world, body, shape);
  EACH_PIECE(piece, world, body) {
    if (!shape || world->pieces.at[piece].shape == shape) {
      proxy_drop(world, piece);
    }
  }
}

// Takes the body out of the simulation, until `enter` puts it back as what it has become.
static void leave(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  wake_around(world, index);
  body_refresh_pairs(world, index, 0);
  if (body->slot) {
    awake_remove(world, body);
  }
  body->force = splat(0.0F);
  body->flags &= ~(uint32_t)(BODY_STEERED | BODY_RESTING | BODY_JOINED | BODY_ADRIFT |
                             BODY_CROWDING | BODY_BURIED | BODY_HEAPED);
  world->poses.at[index].before = world->poses.at[index].now;
}

static void enter(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  if (can_move(body)) {
    awake_add(world, index);
  }
  body_update_mass(world, index);
}

static void forget_character(World *world, int32_t index) {
  int32_t kept = 0;
  for (int32_t i = 0; i < world->characters.count; i++) {
    if (world->characters.at[i].body != index) {
      world->characters.at[kept++] = world->characters.at[i];
    }
  }
  world->characters.count = kept;
}

void body_destroy(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  // A sleeper wakes in order to leave its ring, which is no news.
  listen_to(world, index, world->interests.at[index] & ~EVENT_BIT(CAROM_EVENT_WAKE));
  leave(world, index);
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
  pool_give(&world->body_pool, index);
  geometry_changed(world);
}

void body_place(World *world, int32_t index, Vec position, float angle) {
  wake_around(world, index);
  set_pose(world, index, position, angle);
  proxies_fit(world, &world->bodies.at[index]);
}

void body_set_velocity(World *world, int32_t index, F4 velocity) {
  Body *body = &world->bodies.at[index];
  wake(world, index);
  if (body->flags & BODY_STEERED) {
    body->flags &= ~(uint32_t)BODY_STEERED;
    body->force = splat(0.0F);
  }
  body->velocity = allowed_velocity(body, velocity);
  proxies_fit(world, body);
}

void body_apply_impulse(World *world, int32_t index, F4 impulse) {
  const Body *body = &world->bodies.at[index];
  if (body->type == CAROM_DYNAMIC) {
    F4 finite = clamp4(impulse, splat(-HUGE_FLOAT), splat(HUGE_FLOAT));
    body_set_velocity(world, index, body->velocity + body_response(body) * finite);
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

typedef struct {
  double mass;
  Vec center;
  double spread; // the inertia over the mass
} Weight;

// Sums about the first piece's centre, so that a shape far from the origin loses no digits.
static Weight weigh_pieces(const World *world, const Body *body) {
  Vec base = vec(0.0F, 0.0F);
  double mass = 0.0;
  double x = 0.0;
  double y = 0.0;
  double second = 0.0;
  EACH_PIECE(piece, world, body) {
    const CaromSurface *surface = piece_surface(world, piece);
    HullArea area = hull_area(&world->hulls.at[piece]);
    double part = surface->sensor ? 0.0 : (double)area.area * surface->density;
    base = mass == 0.0 ? area.center : base;
    Vec arm = sub(area.center, base);
    mass += part;
    x += part * arm.x;
    y += part * arm.y;
    second += part * ((double)area.spread + dot(arm, arm));
  }
  if (!(mass > 0.0)) {
    return (Weight){.mass = 1.0};
  }
  x /= mass;
  y /= mass;
  return (Weight){mass, add(base, vec((float)x, (float)y)), second / mass - x * x - y * y};
}

static void measure_pieces(World *world, Body *body) {
  body->max_extent = 0.0F;
  body->min_extent = CAROM_MAX_SIZE;
  EACH_PIECE(index, world, body) {
    Piece *piece = &world->pieces.at[index];
    piece->max_extent = hull_max_extent(&world->hulls.at[index], body->local_center);
    body->max_extent = maxf(body->max_extent, piece->max_extent);
    body->min_extent = minf(body->min_extent, piece->min_extent);
  }
  bool compound = body->pieces && world->pieces.at[body->pieces].next;
  body->flags = (body->flags & ~(uint32_t)BODY_COMPOUND) | (compound ? BODY_COMPOUND : 0U);
  geometry_changed(world);
}

void body_update_mass(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  wake_around(world, index);
  Weight weight = weigh_pieces(world, body);
  float mass = body->given_mass > 0.0F ? body->given_mass : (float)weight.mass;
  body->mass = clampf(mass, CAROM_MIN_MASS, CAROM_MAX_MASS);
  body->inertia = clampf((float)(weight.spread * body->mass), 0.0F, HUGE_FLOAT);
  bool dynamic = body->type == CAROM_DYNAMIC;
  bool turns = dynamic && !(body->flags & BODY_FIXED_ROTATION);
  body->inverse_mass = dynamic ? 1.0F / body->mass : 0.0F;
  body->inverse_inertia = turns ? inverse_or_zero(body->inertia) : 0.0F;

  // A kinematic body turns about its origin, as the platform or paddle that it was drawn as.
  Vec center = dynamic ? weight.center : vec(0.0F, 0.0F);
  if (!is_zero(sub(center, body->local_center))) {
    Vec shift = rotate(body->frame.rotation, sub(center, body->local_center));
    body->velocity += motion_of(scale(left_of(shift), body->velocity[2]), 0.0F);
    body->local_center = center;
    body->frame.position =
        add(linear_part(world->poses.at[index].now), rotate(body->frame.rotation, center));
  }
  body->velocity = allowed_velocity(body, body->velocity);
  measure_pieces(world, body);
  EACH_CONTACT(end, world, body) { contact_renew(world, &world->contacts.at[end_owner(end)]); }
  proxies_fit(world, body);
}
