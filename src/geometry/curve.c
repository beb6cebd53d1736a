#include "geometry/curve.h"

#include "geometry/tolerances.h"

// An edge that rises from a curve at more than this slope bears only on its lower corner.
#define RAISED_CORNER 0.1F

#define APEX_LANE 2

// The frame is at the middle of the chord, with x along it.
typedef struct {
  Transform frame;
  Vec half_turn; // (cos, sin)
  float half_chord, curvature;
  uint32_t flags;
} Arc;

static Arc arc_of(const Hull *hull) {
  float sine = (float)hull->bend / BEND_UNIT;
  float half_chord = 0.5F * length(sub(hull_corner(hull, 1), hull_corner(hull, 0)));
  return (Arc){{hull->middle, left_of(hull_normal(hull, 0))},
               {rootf(1.0F - sine * sine), sine},
               half_chord,
               sine * inverse_or_zero(half_chord),
               hull->curve};
}

void hull_bend(Hull *hull, uint32_t curve, int32_t bend) {
  assert(hull->count == 2 && curve != 0);
  hull->curve = (uint8_t)curve;
  hull->bend = (int16_t)bend;
  Arc arc = arc_of(hull);
  Vec apex = vec(0.0F, -arc.half_chord * arc.half_turn.y / arc.half_turn.x);
  set_lane_vec(&hull->corners[0], APEX_LANE, to_world(arc.frame, apex));
}

// A point in the arc's frame, as seen from the arc's circle.
typedef struct {
  Vec normal; // to the left
  float height;
} Sighting;

// Written without the radius, so that it keeps its digits for an arc that is all but straight.
static Sighting sight(const Arc *arc, Vec point) {
  Vec normal = add_scaled(vec(0.0F, arc->half_turn.x), point, -arc->curvature);
  float power = arc->curvature * (dot(point, point) - arc->half_chord * arc->half_chord);
  return (Sighting){unit(normal),
                    (2.0F * point.y * arc->half_turn.x - power) / (1.0F + length(normal))};
}

INLINE bool is_joined(const Arc *arc, int32_t end) { return arc->flags & (CURVE_JOINED << end); }

// A point from one end: x is outwards along the tangent there, and y is to the arc's left.
static Vec from_end(const Arc *arc, int32_t end, Vec point) {
  return unrotate(arc->half_turn, vec((end ? point.x : -point.x) - arc->half_chord, point.y));
}

// How far a point lies beyond the zone at one end.
static float overshoot(const Arc *arc, int32_t end, Vec point) {
  // The zones narrow to the arc's centre, where there is no normal, and stop just short of it.
  float narrowing = minf(1.0F - ZONE_OVERLAP - arc->curvature * point.y, 1.0F);
  float overlap = ZONE_OVERLAP * (arc->half_chord + absf(point.y)) * narrowing;
  return from_end(arc, end, point).x - (is_joined(arc, end) ? overlap : 0.0F);
}

float curve_height(const Hull *hull, Vec point) {
  Arc arc = arc_of(hull);
  point = to_local(arc.frame, point);
  int32_t end = point.x > 0.0F;
  Vec beyond = from_end(&arc, end, point);
  return !is_joined(&arc, end) && beyond.x > 0.0F ? beyond.y : sight(&arc, point).height;
}

float curve_curvature(const Hull *hull) { return arc_of(hull).curvature; }

Vec curve_normal(const Hull *hull, Vec point) {
  Arc arc = arc_of(hull);
  return rotate(arc.frame.rotation, sight(&arc, to_local(arc.frame, point)).normal);
}

// The part of the other hull's facing edge that lies in the zone. A circle's has no length.
typedef struct {
  Vec ends[2];     // in the arc's frame
  int32_t cuts[2]; // 1 + the arc's end that has cut it short there, or 0 at a corner
} Facing;

// Returns 1 + the end beyond which it wholly lies, or 0.
static int32_t clip_to_zone(const Arc *arc, Facing *facing) {
  for (int32_t end = 0; end < 2; end++) {
    float over[2] = {overshoot(arc, end, facing->ends[0]), overshoot(arc, end, facing->ends[1])};
    int32_t out = over[1] > over[0];
    if (over[!out] > 0.0F) {
      return 1 + end;
    }
    if (over[out] > 0.0F) {
      facing->ends[out] =
          lerp(facing->ends[out], facing->ends[!out], over[out] / (over[out] - over[!out]));
      facing->cuts[out] = 1 + end;
    }
  }
  return 0;
}

// Narrows the edge to what can bear on the arc: corners, and where it touches a bulge. Returns 1 +
// the end that is nearer to it than the arc itself is, or 0.
static int32_t find_bearing(const Arc *arc, Facing *facing, Vec along, float side, float size) {
  Vec *ends = facing->ends;
  Sighting seen[2] = {sight(arc, ends[0]), sight(arc, ends[1])};
  // Away from the arc, going inwards from each end of the edge.
  float rises[2] = {side * dot(along, seen[0].normal), -side * dot(along, seen[1].normal)};
  if (side * arc->curvature < 0.0F && maxf(rises[0], rises[1]) < ZONE_OVERLAP) {
    float turn = -(rises[0] + rises[1]);
    if (turn * length(sub(ends[1], ends[0])) > 8.0F * TOUCH_SEPARATION * size) {
      ends[0] = ends[1] = lerp(ends[0], ends[1], clampf(-rises[0] / turn, 0.0F, 1.0F));
    }
    return 0;
  }
  int32_t low = side * seen[1].height < side * seen[0].height;
  int32_t cut = facing->cuts[low];
  if (cut && (facing->cuts[!low] || !is_joined(arc, cut - 1) || rises[low] > RAISED_CORNER)) {
    return cut;
  }
  low ^= cut != 0;
  if (facing->cuts[!low] ? is_joined(arc, facing->cuts[!low] - 1) : rises[low] > RAISED_CORNER) {
    ends[!low] = ends[low];
  }
  return 0;
}

// The plane is the tangent under one point, or the secant under two.
static Manifold bear_on(const Arc *arc, const Facing *facing, float side, Transform other_in_arc,
                        float radius) {
  Manifold manifold = {.separation = HUGE_FLOAT, .flags = MANIFOLD_CURVED};
  Vec normal = vec(0.0F, 0.0F);
  Vec foot = normal;
  for (int32_t i = 0; i < 2; i++) {
    Sighting seen = sight(arc, facing->ends[i]);
    normal = add_scaled(normal, seen.normal, side);
    foot = add_scaled(facing->ends[i], seen.normal, -seen.height);
    manifold.points[i] = to_local(other_in_arc, facing->ends[i]);
    manifold.separation = minf(manifold.separation, side * seen.height - radius);
  }
  manifold.normal = rotate(arc->frame.rotation, unit(normal));
  manifold.offset = dot(manifold.normal, to_world(arc->frame, foot));
  manifold.flags |= is_zero(sub(facing->ends[0], facing->ends[1])) ? 0 : MANIFOLD_PAIR;
  return manifold;
}

static Hull straightened(const Hull *hull) {
  Hull straight = *hull;
  if (hull->curve) {
    straight.curve = 0;
    set_lane_vec(&straight.corners[0], APEX_LANE, hull_corner(hull, 0));
  }
  return straight;
}

// 1 for the arc's left, or -1. The middle of a long hull says nothing of where it meets the arc.
static float side_of(const Arc *arc, const Hull *curve, const Hull *other, Transform in_curve) {
  Vec middle = to_local(arc->frame, to_world(in_curve, other->middle));
  float height = sight(arc, middle).height;
  if (other->count > 1 && absf(middle.x) > 2.0F * arc->half_chord) {
    Manifold chord = collide(curve, other, in_curve);
    Vec away = chord.flags & MANIFOLD_FLIPPED ? neg(rotate(in_curve.rotation, chord.normal))
                                              : chord.normal;
    // A meeting end on says nothing either.
    float across = cross(arc->frame.rotation, away);
    height = absf(across) > absf(dot(arc->frame.rotation, away)) ? across : height;
  }
  return height < 0.0F ? -1.0F : 1.0F;
}

Manifold collide_curve(const Hull *a, const Hull *b, Transform b_in_a) {
  Hull hulls[2] = {straightened(a), straightened(b)};
  bool flip = !a->curve;
  const Hull *other = &hulls[!flip];
  Arc arc = arc_of(flip ? b : a);
  Transform in_curve = flip ? inverse_transform(b_in_a) : b_in_a;
  Transform pose = relative_transform(arc.frame, in_curve);
  float side = side_of(&arc, &hulls[flip], other, in_curve);

  int32_t edge = 0;
  Vec away = unrotate(pose.rotation, vec(0.0F, side));
  for (int32_t i = 1; i < other->count; i++) {
    edge = dot(hull_normal(other, i), away) < dot(hull_normal(other, edge), away) ? i : edge;
  }
  Facing facing = {.ends = {to_world(pose, hull_corner(other, hull_next(other, edge))),
                            to_world(pose, hull_corner(other, edge))}};
  int32_t end = clip_to_zone(&arc, &facing);
  if (!end && other->count > 1) {
    Vec along = rotate(pose.rotation, right_of(hull_normal(other, edge)));
    end = find_bearing(&arc, &facing, along, side, hull_min_extent(other));
  }
  if (end) {
    // The chord stands for a free end, and a point for a joined one.
    bool buried = is_joined(&arc, end - 1);
    if (buried) {
      hulls[flip].middle = hull_corner(&hulls[flip], end - 1);
      hulls[flip].count = 1; // collide reads no more of a circle
    }
    Manifold manifold = collide(&hulls[0], &hulls[1], b_in_a);
    manifold.flags |= buried ? MANIFOLD_BURIED | MANIFOLD_CORNER | MANIFOLD_RIM : 0;
    return manifold;
  }
  Manifold manifold = bear_on(&arc, &facing, side, pose, other->radius);
  if (other->count == 1) {
    manifold.points[0] = manifold.points[1] = other->middle; // with no rounding
  }
  return flip ? flipped_manifold(manifold) : manifold;
}

float curve_ray(const Hull *hull, Vec from, Vec direction, Vec *normal) {
  Arc arc = arc_of(hull);
  Transform ray = relative_transform(arc.frame, (Transform){from, direction});
  // From the ray's nearest point, to keep digits: curvature t^2 - 2 b t + c = 0.
  float start = -dot(ray.position, ray.rotation);
  Vec near = add_scaled(ray.position, ray.rotation, start);
  float b = ray.rotation.y * arc.half_turn.x;
  float c = arc.curvature * (dot(near, near) - arc.half_chord * arc.half_chord) -
            2.0F * near.y * arc.half_turn.x;
  float square = b * b - arc.curvature * c;
  float q = b + __builtin_copysignf(rootf(maxf(square, 0.0F)), b);
  float first = HUGE_FLOAT;
  for (int32_t i = 0; square > 0.0F && i < 1 + (arc.curvature != 0.0F); i++) {
    float t = i ? q / arc.curvature : c / q;
    Vec point = add_scaled(near, ray.rotation, t);
    if (start + t > 0.0F && start + t < first && overshoot(&arc, point.x > 0.0F, point) <= 0.0F &&
        absf(point.y) < arc.half_chord) {
      first = start + t;
      Vec left = rotate(arc.frame.rotation, sight(&arc, point).normal);
      *normal = dot(left, direction) > 0.0F ? neg(left) : left;
    }
  }
  return first;
}
