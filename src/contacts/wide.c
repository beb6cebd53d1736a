#include "contacts/wide.h"

INLINE void collide_hulls(Contact *const contacts[LANES], Quad reference, Quad incident,
                          F4 separation, WideCollision *out) {
  Quad pose = COLUMNS(contacts, pose);
  I4 flip = has_flag(out->flags, MANIFOLD_FLIPPED);
  Vec4 rotation = {reference.z, reference.w};
  out->position = unrotate4(rotation, (Vec4){incident.x - reference.x, incident.y - reference.y});
  out->rotation = unrotate4(rotation, (Vec4){incident.z, incident.w});
  Vec4 normal = rotate4(rotation, out->own_normal);
  out->normal = (Vec4){flip_sign(flip, normal.x), flip_sign(flip, normal.y)};

  Vec4 moved = sub4(out->position, (Vec4){pose.x, pose.y});
  F4 turned = rough_length4(sub4(out->rotation, (Vec4){pose.z, pose.w})) *
              pick(flip, out->max_extent[0], out->max_extent[1]);
  F4 drift = rough_length4(moved) + turned;
  out->clearance = keep(drift < NO_MANIFOLD, separation + dot4(out->own_normal, moved) - turned);
  out->stale = drift > MANIFOLD_DRIFT * out->size;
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
  out->stale &= ~circles;
}

NOINLINE void wide_collide(const World *world, Contact *const contacts[LANES], WideCollision *out) {
  const Body *references[LANES];
  const Body *incidents[LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    uint32_t flip = contacts[lane]->flags & MANIFOLD_FLIPPED;
    references[lane] = &world->bodies.at[contacts[lane]->body[flip]];
    incidents[lane] = &world->bodies.at[contacts[lane]->body[flip ^ 1]];
  }
  Quad reference = COLUMNS(references, frame);
  Quad incident = COLUMNS(incidents, frame);
  Quad surfaces = COLUMNS(contacts, friction);
  Quad plane = COLUMNS(contacts, normal);
  Quad sizes = COLUMNS(contacts, separation);
  out->friction = surfaces.x;
  out->restitution = surfaces.y;
  out->flags = (I4)surfaces.w;
  out->own_normal = (Vec4){plane.x, plane.y};
  out->offset = plane.z;
  out->radius = plane.w;
  out->size = sizes.y;
  out->max_extent[0] = sizes.z;
  out->max_extent[1] = sizes.w;

  I4 circles = has_flag(out->flags, CONTACT_CIRCLES);
  if (all_lanes(circles)) {
    out->normal = out->position = out->rotation = splat_vec(vec(0.0F, 0.0F));
    out->clearance = splat(0.0F);
    out->stale = circles;
  } else {
    collide_hulls(contacts, reference, incident, sizes.x, out);
  }
  if (any_lane(circles)) {
    collide_circles(world, contacts, circles, reference, incident, out);
  }
}

NOINLINE void collide_afresh(const World *world, Contact *const contacts[LANES], uint32_t lanes,
                             WideCollision *out) {
  for (; lanes; lanes &= lanes - 1) {
    Contact *contact = contacts[first_lane(lanes)];
    update_manifold(world, contact, world->bodies.at[contact->body[0]].frame,
                    world->bodies.at[contact->body[1]].frame);
  }
  wide_collide(world, contacts, out);
}
