#include "state/mass.h"

#include "state/contacts.h"
#include "state/joints.h"
#include "state/links.h"
#include "state/proxies.h"
#include "state/sleep.h"
#include "state/softs.h"

// Faster than any body may go, yet far from overflowing: the next step stops and reports it.
#define SPEED_CEILING (4.0F * CAROM_MAX_SPEED)

F4 allowed_velocity(const Body *body, F4 velocity) {
  if (body->type == CAROM_STATIC) {
    return splat(0.0F);
  }
  velocity = clamp4(velocity, splat(-SPEED_CEILING), splat(SPEED_CEILING));
  return motion_of(linear_part(velocity), body->flags & BODY_FIXED_ROTATION ? 0.0F : velocity[2]);
}

// A sum that falls below this share of what it has been has lost too many digits to go on from.
#define LEAST_REMAINDER 1e-6
// As `most_mass`: the sums must be taken afresh.
#define SPOILT (-1.0)

// Keeps the inertia about the centre, by the parallel axis theorem, so that a shape far from the
// origin loses no digits.
void weigh_piece(World *world, int32_t piece, float sign) {
  BodyDetails *sum = &world->details.at[world->pieces.at[piece].body];
  const CaromSurface *surface = piece_surface(world, piece);
  HullArea area = hull_area(&world->hulls.at[piece]);
  bool soft = world->bodies.at[world->pieces.at[piece].body].flags & BODY_SOFT;
  double part = surface->sensor || soft ? 0.0 : (double)area.area * surface->density * sign;
  if (part == 0.0 || sum->most_mass == SPOILT) {
    return;
  }
  double mass = sum->mass + part;
  if (mass <= LEAST_REMAINDER * sum->most_mass) {
    sum->most_mass = SPOILT;
    return;
  }
  double x = area.center.x - sum->center_x;
  double y = area.center.y - sum->center_y;
  double share = part / mass;
  sum->inertia += part * area.spread + share * sum->mass * (x * x + y * y);
  sum->center_x += share * x;
  sum->center_y += share * y;
  sum->mass = mass;
  sum->most_inertia = sum->inertia > sum->most_inertia ? sum->inertia : sum->most_inertia;
  sum->most_mass = mass > sum->most_mass ? mass : sum->most_mass;
  if (sum->inertia < LEAST_REMAINDER * sum->most_inertia) {
    sum->most_mass = SPOILT;
  }
}

static const BodyDetails *mass_sums(World *world, int32_t index) {
  BodyDetails *sum = &world->details.at[index];
  if (sum->most_mass == SPOILT) {
    sum->mass = sum->center_x = sum->center_y = sum->inertia = 0.0;
    sum->most_mass = sum->most_inertia = 0.0;
    EACH_PIECE(piece, world, &world->bodies.at[index]) { weigh_piece(world, piece, 1.0F); }
  }
  return sum;
}

// Brings all that is measured from the centre of mass up to date.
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
  EACH_CONTACT(end, world, body) { contact_renew(world, &world->contacts.at[end_owner(end)]); }
  proxies_fit(world, body);
  geometry_changed(world);
}

static void apply_mass(World *world, int32_t index) {
  Body *body = &world->bodies.at[index];
  const BodyDetails *sum = mass_sums(world, index);
  double own_mass = sum->mass > 0.0 ? sum->mass : 1.0;
  double own_inertia = sum->inertia;
  if (body->flags & BODY_SOFT) {
    float spread = 0.0F;
    own_mass = maxf(soft_mass(world, index, &spread), CAROM_MIN_MASS);
    own_inertia = own_mass * spread;
  }
  float mass = body->given_mass > 0.0F ? body->given_mass : (float)own_mass;
  body->mass = clampf(mass, CAROM_MIN_MASS, CAROM_MAX_MASS);
  const BodyGiven *given = &sum->given;
  float inertia = (float)(own_inertia / own_mass * body->mass);
  body->inertia = given->inertia > 0.0F ? given->inertia : clampf(inertia, 0.0F, HUGE_FLOAT);
  bool dynamic = body->type == CAROM_DYNAMIC;
  bool turns = dynamic && !(body->flags & BODY_FIXED_ROTATION);
  body->inverse_mass = dynamic ? 1.0F / body->mass : 0.0F;
  body->inverse_inertia = turns ? inverse_or_zero(body->inertia) : 0.0F;

  // A kinematic body turns about its origin, as the platform or paddle that it was drawn as.
  Vec center = given->has_center ? given->center : vec((float)sum->center_x, (float)sum->center_y);
  center = dynamic ? center : vec(0.0F, 0.0F);
  if (!is_zero(sub(center, body->local_center))) {
    Vec shift = rotate(body->frame.rotation, sub(center, body->local_center));
    body->velocity += motion_of(scale(left_of(shift), body->velocity[2]), 0.0F);
    body->local_center = center;
    body->frame.position =
        add(linear_part(world->poses.at[index].now), rotate(body->frame.rotation, center));
  }
  body->velocity = allowed_velocity(body, body->velocity);
}

void body_update_mass(World *world, int32_t index) {
  wake_around(world, index);
  note_new_load(world, index);
  apply_mass(world, index);
  measure_pieces(world, &world->bodies.at[index]);
}

void body_reshaped(World *world, int32_t index) {
  BodyDetails *details = world->details.at;
  wake(world, index);
  note_new_load(world, index);
  apply_mass(world, index);
  if (world->bodies.at[index].type != CAROM_STATIC && !details[index].next_reshaped) {
    details[index].next_reshaped = details[0].next_reshaped;
    details[0].next_reshaped = index;
  }
  geometry_changed(world);
}

void measure_reshaped_bodies(World *world) {
  BodyDetails *details = world->details.at;
  while (details[0].next_reshaped != NO_END) {
    int32_t index = details[0].next_reshaped;
    details[0].next_reshaped = details[index].next_reshaped;
    details[index].next_reshaped = 0;
    activate_contacts_of(world, &world->bodies.at[index]);
    measure_pieces(world, &world->bodies.at[index]);
  }
}
