#include "contacts/wide.h"

// How four pairs lie now, and how far each incident has shifted and turned since its manifold was
// found.
typedef struct {
  Quad reference, incident; // their frames
  I4 flip, circles;
  F4 separation; // of the manifold
  Vec4 moved;
  F4 turned, drift;
} Placed;

INLINE void swap_where(I4 mask, F4 *a, F4 *b) {
  I4 difference = mask & ((I4)*a ^ (I4)*b);
  *a = (F4)((I4)*a ^ difference);
  *b = (F4)((I4)*b ^ difference);
}

INLINE void measure_drift(Contact *const contacts[LANES], Placed *placed, WideCollision *out) {
  Quad *reference = &placed->reference;
  Quad *incident = &placed->incident;
  swap_where(placed->flip, &reference->x, &incident->x);
  swap_where(placed->flip, &reference->y, &incident->y);
  swap_where(placed->flip, &reference->z, &incident->z);
  swap_where(placed->flip, &reference->w, &incident->w);
  Quad pose = COLUMNS(contacts, pose);
  Vec4 rotation = {reference->z, reference->w};
  Vec4 position = out->position =
      unrotate4(rotation, (Vec4){incident->x - reference->x, incident->y - reference->y});
  Vec4 turn = out->rotation = unrotate4(rotation, (Vec4){incident->z, incident->w});
  placed->moved = sub4(position, (Vec4){pose.x, pose.y});
  placed->turned = length4(sub4(turn, (Vec4){pose.z, pose.w})) *
                   pick(placed->flip, out->max_extent[0], out->max_extent[1]);
  placed->drift = length4(placed->moved) + placed->turned;
}

// Finds as much as tells which manifolds are stale.
INLINE Placed place_pairs(const World *world, Contact *const contacts[LANES], WideCollision *out) {
  const Body *bodies[2][LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    bodies[0][lane] = &world->bodies.at[contacts[lane]->body[0]];
    bodies[1][lane] = &world->bodies.at[contacts[lane]->body[1]];
  }
  Quad surfaces = COLUMNS(contacts, friction);
  out->friction = surfaces.x;
  out->restitution = surfaces.y;
  out->flags = (I4)surfaces.w;
  Quad sizes = COLUMNS(contacts, separation);
  out->size = sizes.y;
  out->max_extent[0] = sizes.z;
  out->max_extent[1] = sizes.w;
  Placed placed = {.reference = COLUMNS(bodies[0], frame),
                   .incident = COLUMNS(bodies[1], frame),
                   .flip = has_flag((I4)surfaces.w, MANIFOLD_FLIPPED),
                   .circles = has_flag((I4)surfaces.w, CONTACT_CIRCLES),
                   .separation = sizes.x};
  if (!all_lanes(placed.circles)) {
    measure_drift(contacts, &placed, out);
  }
  out->stale = ~placed.circles & (placed.drift > MANIFOLD_DRIFT * sizes.y);
  return placed;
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

NOINLINE uint32_t wide_collide(const World *world, Contact *const contacts[LANES], uint32_t fresh,
                               WideCollision *out) {
  uint32_t renewed = 0;
  Placed placed;
  for (;; fresh = 0) {
    placed = place_pairs(world, contacts, out);
    uint32_t due = lane_bits(out->stale) & fresh;
    if (!due) {
      break;
    }
    renew_manifolds(world, contacts, due);
    renewed = due;
  }
  Quad plane = COLUMNS(contacts, normal);
  out->own_normal = (Vec4){plane.x, plane.y};
  out->offset = plane.z;
  out->radius = plane.w;
  if (all_lanes(placed.circles)) {
    out->normal = out->position = out->rotation = splat_vec(vec(0.0F, 0.0F));
    out->clearance = splat(0.0F);
  } else {
    Vec4 normal = rotate4((Vec4){placed.reference.z, placed.reference.w}, out->own_normal);
    out->normal = (Vec4){flip_sign(placed.flip, normal.x), flip_sign(placed.flip, normal.y)};
    out->clearance = keep(placed.drift < NO_MANIFOLD,
                          placed.separation + dot4(out->own_normal, placed.moved) - placed.turned);
  }
  if (any_lane(placed.circles)) {
    collide_circles(world, contacts, placed.circles, placed.reference, placed.incident, out);
  }
  return renewed;
}

NOINLINE void collide_afresh(const World *world, Contact *const contacts[LANES], uint32_t lanes,
                             WideCollision *out) {
  renew_manifolds(world, contacts, lanes);
  wide_collide(world, contacts, 0, out);
}
