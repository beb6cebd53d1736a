#include "contacts/wide.h"

// How far the incident has shifted and turned since the manifold was found.
typedef struct {
  Vec4 moved;
  F4 turned, whole;
} Drift;

INLINE Drift measure_drift(Contact *const contacts[LANES], Quad reference, Quad incident, I4 flip,
                           WideCollision *out) {
  Quad pose = COLUMNS(contacts, pose);
  Vec4 rotation = {reference.z, reference.w};
  Vec4 position = out->position =
      unrotate4(rotation, (Vec4){incident.x - reference.x, incident.y - reference.y});
  Vec4 turn = out->rotation = unrotate4(rotation, (Vec4){incident.z, incident.w});
  Drift drift;
  drift.moved = sub4(position, (Vec4){pose.x, pose.y});
  drift.turned = length4(sub4(turn, (Vec4){pose.z, pose.w})) *
                 pick(flip, out->max_extent[0], out->max_extent[1]);
  drift.whole = length4(drift.moved) + drift.turned;
  return drift;
}

INLINE void collide_circles(const World *world, Contact *const contacts[LANES], I4 circles, Quad a,
                            Quad b, WideCollision *out) {
  Vec4 apart = {b.x - a.x, b.y - a.y};
  F4 distance = root4(dot4(apart, apart));
  Vec4 normal = scale4(apart, inverse_or_zero4(distance));
  for (uint32_t lanes = lane_bits(circles & (distance == 0.0F)); lanes; lanes &= lanes - 1) {
    Vec4 parting = splat_vec(concentric_normal(world, contacts[first_lane(lanes)]));
    I4 others = all_but_lane(first_lane(lanes));
    normal = (Vec4){pick(others, normal.x, parting.x), pick(others, normal.y, parting.y)};
  }
  out->normal.x = pick(circles, normal.x, out->normal.x);
  out->normal.y = pick(circles, normal.y, out->normal.y);
  out->clearance = pick(circles, distance - out->offset - out->radius, out->clearance);
}

static NOINLINE void renew_manifolds(const World *world, Contact *const contacts[LANES],
                                     uint32_t lanes) {
  for (; lanes; lanes &= lanes - 1) {
    Contact *contact = contacts[first_lane(lanes)];
    update_manifold(world, contact, world->bodies.at[contact->body[0]].frame,
                    world->bodies.at[contact->body[1]].frame);
  }
}

INLINE void swap_where(I4 mask, F4 *a, F4 *b) {
  I4 difference = mask & ((I4)*a ^ (I4)*b);
  *a = (F4)((I4)*a ^ difference);
  *b = (F4)((I4)*b ^ difference);
}

NOINLINE uint32_t wide_collide(const World *world, Contact *const contacts[LANES], uint32_t fresh,
                               WideCollision *out) {
  uint32_t renewed = 0;
  Quad reference;
  Quad incident;
  Drift drift;
  I4 flip;
  I4 circles;
  F4 separation;
  for (;;) {
    const Body *bodies[2][LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
      bodies[0][lane] = &world->bodies.at[contacts[lane]->body[0]];
      bodies[1][lane] = &world->bodies.at[contacts[lane]->body[1]];
    }
    Quad surfaces = COLUMNS(contacts, friction);
    out->friction = surfaces.x;
    out->restitution = surfaces.y;
    out->flags = (I4)surfaces.w;
    flip = has_flag(out->flags, MANIFOLD_FLIPPED);
    circles = has_flag(out->flags, CONTACT_CIRCLES);
    Quad sizes = COLUMNS(contacts, separation);
    separation = sizes.x;
    out->size = sizes.y;
    out->max_extent[0] = sizes.z;
    out->max_extent[1] = sizes.w;
    reference = COLUMNS(bodies[0], frame);
    incident = COLUMNS(bodies[1], frame);
    if (all_lanes(circles)) {
      out->stale = ~circles;
      break;
    }
    swap_where(flip, &reference.x, &incident.x);
    swap_where(flip, &reference.y, &incident.y);
    swap_where(flip, &reference.z, &incident.z);
    swap_where(flip, &reference.w, &incident.w);
    drift = measure_drift(contacts, reference, incident, flip, out);
    out->stale = ~circles & (drift.whole > MANIFOLD_DRIFT * out->size);
    uint32_t due = lane_bits(out->stale) & fresh;
    if (!due) {
      break;
    }
    renew_manifolds(world, contacts, due);
    renewed = due;
    fresh = 0;
  }
  Quad plane = COLUMNS(contacts, normal);
  out->own_normal = (Vec4){plane.x, plane.y};
  out->offset = plane.z;
  out->radius = plane.w;
  if (all_lanes(circles)) {
    out->normal = out->position = out->rotation = splat_vec(vec(0.0F, 0.0F));
    out->clearance = splat(0.0F);
  } else {
    Vec4 normal = rotate4((Vec4){reference.z, reference.w}, out->own_normal);
    out->normal = (Vec4){flip_sign(flip, normal.x), flip_sign(flip, normal.y)};
    out->clearance = keep(drift.whole < NO_MANIFOLD,
                          separation + dot4(out->own_normal, drift.moved) - drift.turned);
  }
  if (any_lane(circles)) {
    collide_circles(world, contacts, circles, reference, incident, out);
  }
  return renewed;
}

NOINLINE void collide_afresh(const World *world, Contact *const contacts[LANES], uint32_t lanes,
                             WideCollision *out) {
  renew_manifolds(world, contacts, lanes);
  wide_collide(world, contacts, 0, out);
}
