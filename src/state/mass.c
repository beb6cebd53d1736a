#include "state/mass.h"

#include "state/contacts.h"
#include "state/links.h"
#include "state/proxies.h"
#include "state/sleep.h"

// Faster than any body may go, yet far from overflowing: the next step stops and reports it.
#define SPEED_CEILING (4.0F * CAROM_MAX_SPEED)

F4 allowed_velocity(const Body *body, F4 velocity) {
  if (body->type == CAROM_STATIC) {
    return splat(0.0F);
  }
  velocity = clamp4(velocity, splat(-SPEED_CEILING), splat(SPEED_CEILING));
  return motion_of(linear_part(velocity), body->flags & BODY_FIXED_ROTATION ? 0.0F : velocity[2]);
}

typedef struct {
  double mass;
  Vec center;
  double spread; // the inertia over the mass
} MassData;

// Sums about the first piece's centre, so that a shape far from the origin loses no digits.
static MassData sum_masses(const World *world, const Body *body) {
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
    return (MassData){.mass = 1.0};
  }
  x /= mass;
  y /= mass;
  return (MassData){mass, add(base, vec((float)x, (float)y)), second / mass - x * x - y * y};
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
  MassData data = sum_masses(world, body);
  float mass = body->given_mass > 0.0F ? body->given_mass : (float)data.mass;
  body->mass = clampf(mass, CAROM_MIN_MASS, CAROM_MAX_MASS);
  body->inertia = clampf((float)(data.spread * body->mass), 0.0F, HUGE_FLOAT);
  bool dynamic = body->type == CAROM_DYNAMIC;
  bool turns = dynamic && !(body->flags & BODY_FIXED_ROTATION);
  body->inverse_mass = dynamic ? 1.0F / body->mass : 0.0F;
  body->inverse_inertia = turns ? inverse_or_zero(body->inertia) : 0.0F;

  // A kinematic body turns about its origin, as the platform or paddle that it was drawn as.
  Vec center = dynamic ? data.center : vec(0.0F, 0.0F);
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
