// The narrow phase, four contacts at a time, from the manifolds that they have kept.
#ifndef CAROM_CONTACTS_WIDE_H
#define CAROM_CONTACTS_WIDE_H

#include "collide/narrow.h"
#include "contacts/lanes.h"

// A manifold is used again while its pieces have shifted by less than this many sizes.
#define MANIFOLD_DRIFT 0.2F

typedef struct {
  I4 flags;
  F4 size, restitution, friction;
  F4 max_extent[2];
  Vec4 normal;  // from a to b
  F4 clearance; // the separation is no less than this
  I4 stale;     // it needs a new manifold
  // The manifold's plane, and the incident in the reference's frame.
  Vec4 own_normal, position, rotation;
  F4 offset, radius;
} WideCollision;

INLINE F4 flip_sign(I4 flip, F4 a) { return (F4)((I4)a ^ flip << 31); }

/// At the poses with which the step began. Of the lanes in `fresh`, those that are stale first get
/// new manifolds, and are returned.
uint32_t wide_collide(const World *world, Contact *const contacts[LANES], uint32_t fresh,
                      WideCollision *out);
/// The same, after giving those lanes new manifolds.
void collide_afresh(const World *world, Contact *const contacts[LANES], uint32_t lanes,
                    WideCollision *out);

/// Sets a batch's normal, levers and first separations.
INLINE void place_points(Contact *const contacts[LANES], const WideCollision *seen,
                         ContactBatch *batch) {
  I4 flip = has_flag(seen->flags, MANIFOLD_FLIPPED);
  I4 hulls = ~has_flag(seen->flags, CONTACT_CIRCLES);
  // Two circles have no manifold: its normal and its points are zeros.
  Vec4 normal = unrotate4(seen->rotation, seen->own_normal);
  F4 height = pick(hulls, dot4(seen->own_normal, seen->position) - seen->offset,
                   seen->clearance + seen->radius);
  F4 aside = flip_sign(flip, cross4(seen->position, seen->own_normal));
  Quad points = COLUMNS(contacts, points);
  F4 depths[2];
  for (int32_t i = 0; i < 2; i++) {
    Vec4 point = i ? (Vec4){points.z, points.w} : (Vec4){points.x, points.y};
    F4 lever = flip_sign(flip, cross4(point, normal));
    depths[i] = dot4(point, normal) - seen->radius;
    batch->points[i].first_separation = height + depths[i];
    batch->points[i].lever[0] = lever + keep(~flip, aside);
    batch->points[i].lever[1] = lever + keep(flip, aside);
  }
  ContactPoints *second = &batch->points[1];
  second->separation = second->first_separation =
      pick(has_flag(seen->flags, MANIFOLD_PAIR), second->first_separation, splat(FAR_SEPARATION));
  F4 depth = min4(depths[0], depths[1]);
  batch->tangent_lever[0] = pick(flip, -depth, seen->offset);
  batch->tangent_lever[1] = pick(flip, -seen->offset, depth);
  batch->normal = seen->normal;
}

/// How four pairs are expected to move in this step.
typedef struct {
  Vec4 shift; // of b relative to a
  F4 swing;   // how far turning can move their surfaces
  F4 bend;    // how far forces can
  F4 closing; // how far all three can close the separation
  I4 near;    // the pieces may meet
} Approach;

INLINE Approach expected_approach(const Quad sweeps[2], const WideCollision *seen) {
  Approach way;
  way.shift = (Vec4){sweeps[1].x - sweeps[0].x, sweeps[1].y - sweeps[0].y};
  way.swing = sweeps[0].z * seen->max_extent[0] + sweeps[1].z * seen->max_extent[1];
  way.bend = sweeps[0].w + sweeps[1].w;
  way.closing = way.swing + way.bend - dot4(way.shift, seen->normal);
  way.near = ~(seen->clearance > max4(way.closing, splat(0.0F)) + SPECULATIVE_MARGIN * seen->size);
  return way;
}

#endif
