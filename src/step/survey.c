#include "step/survey.h"

#include "geometry/manifold.h"

// A manifold is kept while its pieces have shifted by less than this, and than their tolerance.
// This is Erin Catto's contact recycling.
#define MOST_DRIFT 0.02F
// Beyond this, a drift is the mark of a contact that has no manifold.
#define NO_MANIFOLD (0.5F * HUGE_FLOAT)
#define LEAST_DISTANCE 1e-12F

INLINE Vec4 unrotate4(Vec4 turn, Vec4 a) { return (Vec4){dot4(turn, a), cross4(turn, a)}; }
INLINE F4 rough_length4(Vec4 a) { return abs4(a.x) + abs4(a.y); }
INLINE I4 has_flag(I4 flags, int32_t flag) { return (flags & flag) != 0; }
INLINE F4 flip_sign(I4 flip, F4 a) { return (F4)((I4)a ^ (flip & INT32_MIN)); }

// Returns how far each incident has drifted since its manifold was found.
INLINE F4 survey_hulls(const Quartet *four, Quad reference, Quad incident, Quad sizes,
                       Survey *out) {
  Quad pose = COLUMNS(four->contact, pose);
  I4 flip = has_flag(out->flags, MANIFOLD_FLIPPED);
  Vec4 turn = {reference.z, reference.w};
  out->at = unrotate4(turn, (Vec4){incident.x - reference.x, incident.y - reference.y});
  out->turn = unrotate4(turn, (Vec4){incident.z, incident.w});
  Vec4 normal = rotate4(turn, out->own_normal);
  out->normal = (Vec4){flip_sign(flip, normal.x), flip_sign(flip, normal.y)};

  Vec4 moved = sub4(out->at, (Vec4){pose.x, pose.y});
  F4 turned = rough_length4(sub4(out->turn, (Vec4){pose.z, pose.w})) * pick(flip, sizes.z, sizes.w);
  F4 drift = rough_length4(moved) + turned;
  out->clearance = keep(drift < NO_MANIFOLD, sizes.x + dot4(out->own_normal, moved) - turned);
  return drift;
}

// A point that depends on the piece alone, so that a clump about one centre spreads all ways.
INLINE Vec scatter_point(int32_t piece) {
  uint32_t bits = (uint32_t)piece * 0x9E3779B1U;
  return vec((float)(bits >> 16), (float)((bits * 0x85EBCA6BU) >> 16));
}

static NOINLINE void part_concentric(const Quartet *four, uint32_t lanes, Vec4 *normal) {
  for (; lanes; lanes &= lanes - 1) {
    const int32_t *pieces = four->contact[first_lane(lanes)]->piece;
    Vec apart = sub(scatter_point(pieces[1]), scatter_point(pieces[0]));
    set_lane_vec(normal, first_lane(lanes), unit(add(apart, vec(0.0F, 0.5F))));
  }
}

INLINE void survey_circles(const Quartet *four, I4 circles, Quad a, Quad b, Survey *out) {
  Vec4 apart = {b.x - a.x, b.y - a.y};
  F4 distance = root4(dot4(apart, apart));

  Vec4 normal = scale4(apart, 1.0F / max4(distance, splat(LEAST_DISTANCE)));
  out->normal.x = pick(circles, normal.x, out->normal.x);
  out->normal.y = pick(circles, normal.y, out->normal.y);
  uint32_t concentric = lane_bits(circles & (distance <= LEAST_DISTANCE));
  if (concentric) {
    part_concentric(four, concentric, &out->normal);
  }
  out->clearance = pick(circles, distance - out->offset - out->radius, out->clearance);
}

INLINE Quad sweeps_of(const Stage *stage, Body *const bodies[LANES]) {
  const Mover *movers = stage->movers.at;
  return transpose(movers[bodies[0]->slot].sweep, movers[bodies[1]->slot].sweep,
                   movers[bodies[2]->slot].sweep, movers[bodies[3]->slot].sweep);
}

void survey(const Stage *stage, const Quartet *four, Survey *out) {
  const Body *references[LANES];
  const Body *incidents[LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    uint32_t flip = four->contact[lane]->flags & MANIFOLD_FLIPPED;
    references[lane] = four->body[flip][lane];
    incidents[lane] = four->body[flip ^ 1][lane];
  }
  Quad reference = COLUMNS(references, frame);
  Quad incident = COLUMNS(incidents, frame);
  Quad surfaces = COLUMNS(four->contact, friction);
  Quad plane = COLUMNS(four->contact, normal);
  Quad sizes = COLUMNS(four->contact, separation);
  out->friction = surfaces.x;
  out->restitution = surfaces.y;
  out->impulse = surfaces.z;
  out->flags = (I4)surfaces.w;
  out->own_normal = (Vec4){plane.x, plane.y};
  out->offset = plane.z;
  out->radius = plane.w;
  out->size = sizes.y;

  I4 circles = has_flag(out->flags, CONTACT_CIRCLES);
  F4 drift = splat(0.0F);
  if (all_lanes(circles)) {
    out->normal = out->at = out->turn = (Vec4){drift, drift};
    out->clearance = drift;
  } else {
    drift = keep(~circles, survey_hulls(four, reference, incident, sizes, out));
  }
  if (any_lane(circles)) {
    survey_circles(four, circles, reference, incident, out);
  }

  Quad a = sweeps_of(stage, four->body[0]);
  Quad b = sweeps_of(stage, four->body[1]);
  out->shift = (Vec4){b.x - a.x, b.y - a.y};
  out->swing = a.z * sizes.z + b.z * sizes.w;
  out->bend = a.w + b.w;
  out->approach = out->swing + out->bend - dot4(out->shift, out->normal);
  F4 tolerance = TOLERANCE_PER_SIZE * out->size;
  // What the solver may add to the expected motion.
  F4 margin = clamp4(tolerance, splat(SLOP), splat(NEAR_SEPARATION));
  I4 clear = out->clearance > max4(out->approach, splat(0.0F)) + margin;
  out->near = ~lane_bits(clear) & ((1U << four->count) - 1);
  out->stale = out->near & lane_bits(drift > min4(tolerance, splat(MOST_DRIFT)));
}

void place_points(const Quartet *four, const Survey *seen, ContactBatch *draft) {
  I4 flip = has_flag(seen->flags, MANIFOLD_FLIPPED);
  I4 hulls = ~has_flag(seen->flags, CONTACT_CIRCLES);
  // Two circles have no manifold: its normal and its points are zeros.
  Vec4 normal = unrotate4(seen->turn, seen->own_normal);
  F4 height =
      pick(hulls, dot4(seen->own_normal, seen->at) - seen->offset, seen->clearance + seen->radius);
  F4 aside = flip_sign(flip, cross4(seen->at, seen->own_normal));
  Quad points = COLUMNS(four->contact, points);
  F4 depths[2];
  for (int32_t i = 0; i < 2; i++) {
    Vec4 point = i ? (Vec4){points.z, points.w} : (Vec4){points.x, points.y};
    F4 lever = flip_sign(flip, cross4(point, normal));
    depths[i] = dot4(point, normal) - seen->radius;
    draft->points[i].first_separation = height + depths[i];
    draft->points[i].lever[0] = lever + keep(~flip, aside);
    draft->points[i].lever[1] = lever + keep(flip, aside);
  }
  F4 *second = &draft->points[1].first_separation;
  *second = pick(has_flag(seen->flags, MANIFOLD_PAIR), *second, splat(FAR_SEPARATION));
  F4 depth = min4(depths[0], depths[1]);
  draft->tangent_lever[0] = pick(flip, -depth, seen->offset);
  draft->tangent_lever[1] = pick(flip, -seen->offset, depth);
  draft->normal = seen->normal;
}

// Loads stay with their places along the face, and leave a point that has lifted.
INLINE void carry_forces(Contact *contact) {
  Vec normal = unrotate(contact->pose.rotation, contact->normal);
  float rise = dot(sub(contact->points[1], contact->points[0]), normal);
  if (!(contact->flags & MANIFOLD_PAIR) || contact->separation + absf(rise) > SLOP) {
    F4 forces = contact->forces;
    float sum = forces[0] + forces[1];
    contact->forces =
        (F4){rise < 0.0F ? 0.0F : sum, rise < 0.0F ? sum : 0.0F, forces[2], forces[3]};
  }
}

void find_manifold(const World *world, Contact *contact) {
  const Body *a = &world->bodies.at[contact->body[0]];
  const Body *b = &world->bodies.at[contact->body[1]];
  Transform b_in_a = relative_transform(a->frame, b->frame);
  Transform origins = {add(to_world(b_in_a, neg(b->local_center)), a->local_center),
                       b_in_a.rotation};
  const Hull *hulls[2] = {&world->hulls.at[contact->piece[0]], &world->hulls.at[contact->piece[1]]};
  Manifold manifold = collide(hulls[0], hulls[1], origins);
  bool flip = manifold.flags & MANIFOLD_FLIPPED;
  const Body *reference = flip ? b : a;
  const Body *incident = flip ? a : b;
  contact->pose = relative_transform(reference->frame, incident->frame);
  contact->normal = manifold.normal;
  contact->offset = manifold.offset - dot(manifold.normal, reference->local_center);
  contact->radius = hulls[!flip]->radius;
  contact->points[0] = sub(manifold.points[0], incident->local_center);
  contact->points[1] = sub(manifold.points[1], incident->local_center);
  contact->separation = manifold.separation;
  contact->flags = (contact->flags & ~(uint32_t)CONTACT_MANIFOLD) | manifold.flags;
  if (contact->flags & CONTACT_TOUCHING) {
    carry_forces(contact);
  }
}

float clearance_of(const World *world, const Contact *contact, Vec *normal) {
  uint32_t flip = contact->flags & MANIFOLD_FLIPPED;
  Transform reference = world->bodies.at[contact->body[flip]].frame;
  Transform incident = world->bodies.at[contact->body[flip ^ 1]].frame;
  if (contact->flags & CONTACT_CIRCLES) {
    Vec apart = sub(incident.position, reference.position);
    float distance = length(apart);
    *normal = scale(apart, inverse_or_zero(distance));
    return distance - contact->offset - contact->radius;
  }
  *normal = scale(rotate(reference.rotation, contact->normal), flip ? -1.0F : 1.0F);
  Transform pose = relative_transform(reference, incident);
  float turned =
      rough_length(sub(pose.rotation, contact->pose.rotation)) * contact->max_extent[flip ^ 1];
  return contact->pose.position.x < NO_MANIFOLD
             ? contact->separation +
                   dot(contact->normal, sub(pose.position, contact->pose.position)) - turned
             : -HUGE_FLOAT;
}
