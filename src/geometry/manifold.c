#include "geometry/manifold.h"

#include "geometry/curve.h"

// These are shares of the hulls' edges. Hull b's face must beat hull a's by this, so that
// rounding does not swap them to and fro. A separation may be out by as much.
#define FACE_BIAS 5e-5F
// Between sharp corners closer than this, the line that joins them is mostly rounding.
#define CORNER_NOISE 3e-3F
// A body that has sunk a little into a floor meets the next slab's side within this of its top.
#define RIM_WIDTH 0.05F
// Two points lie flat if the slope between them is less.
#define FLAT_SLOPE 3e-3F

typedef struct {
  float separation; // between the cores
  int32_t edge;
} Face;

INLINE Face best_face(F4 first, F4 rest) {
  F4 best = greatest4(max4(first, rest));
  uint32_t edges = lane_bits(first == best) | lane_bits(rest == best) << LANES;
  return (Face){best[0], edges ? first_lane(edges) : 0};
}

INLINE F4 least_along(Vec4 normals, Vec4 corners) {
  F4 x = corners.x;
  F4 y = corners.y;
  F4 first = min4(normals.x * x[0] + normals.y * y[0], normals.x * x[1] + normals.y * y[1]);
  return min4(first,
              min4(normals.x * x[2] + normals.y * y[2], normals.x * x[3] + normals.y * y[3]));
}

INLINE Vec4 place_corners(Vec4 corners, Transform frame) {
  return add4(rotate4(splat_vec(frame.rotation), corners), splat_vec(frame.position));
}

// The separating axis test, over four of the hull's faces at a time.
INLINE Face widest_face(const Hull *hull, const Hull *other, Transform other_in_hull) {
  Vec4 corners = place_corners(other->corners[0], other_in_hull);
  F4 first = least_along(hull->normals[0], corners);
  bool many = hull->count > LANES;
  F4 rest = many ? least_along(hull->normals[1], corners) : splat(-HUGE_FLOAT);
  if (other->count > LANES) {
    corners = place_corners(other->corners[1], other_in_hull);
    first = min4(first, least_along(hull->normals[0], corners));
    rest = min4(rest, least_along(hull->normals[1], corners));
  }
  return best_face(first - dot4(hull->normals[0], hull->corners[0]),
                   rest - dot4(hull->normals[1], hull->corners[1]));
}

// `to` is `point` in the reference's frame.
INLINE Manifold corner_manifold(const Hull *reference, Vec corner, Vec to, Vec point, float radius,
                                Vec fallback) {
  Vec apart = sub(to, corner);
  float distance = length(apart);
  Vec normal = distance > 1e-12F ? scale(apart, 1.0F / distance) : fallback;
  return (Manifold){normal,
                    dot(normal, corner) + reference->radius,
                    {point, point},
                    distance - reference->radius - radius,
                    MANIFOLD_CORNER | MANIFOLD_RIM};
}

INLINE uint32_t rim_flag(float along, float span, float size) {
  return minf(along, span - along) < RIM_WIDTH * size ? MANIFOLD_RIM : 0;
}

INLINE Manifold collide_circle(const Hull *hull, const Hull *circle, Transform circle_in_hull) {
  Vec center = to_world(circle_in_hull, circle->middle);
  if (hull->count == 1) {
    return corner_manifold(hull, hull->middle, center, circle->middle, circle->radius,
                           vec(0.0F, 1.0F));
  }
  Vec4 centers = splat_vec(center);
  Face face = best_face(dot4(hull->normals[0], sub4(centers, hull->corners[0])),
                        dot4(hull->normals[1], sub4(centers, hull->corners[1])));
  Vec normal = hull_normal(hull, face.edge);
  Vec start = hull_corner(hull, face.edge);
  Vec end = hull_corner(hull, hull_next(hull, face.edge));
  float along = cross(normal, sub(center, start));
  float span = cross(normal, sub(end, start));
  if ((face.separation > 0.0F || hull->count == 2) && !within(along, 0.0F, span)) {
    return corner_manifold(hull, along < 0.0F ? start : end, center, circle->middle, circle->radius,
                           normal);
  }
  return (Manifold){normal,
                    dot(normal, start) + hull->radius,
                    {circle->middle, circle->middle},
                    face.separation - hull->radius - circle->radius,
                    rim_flag(along, span, 2.0F * circle->radius)};
}

// Cuts the incident's most opposed edge to the length of the reference's face, unless the two are
// nearest at their corners.
INLINE Manifold clip_to_face(const Hull *reference, const Hull *incident, Transform incident_frame,
                             Face face) {
  Vec normal = hull_normal(reference, face.edge);
  Vec start = hull_corner(reference, face.edge);
  Vec end = hull_corner(reference, hull_next(reference, face.edge));
  Vec4 inward = splat_vec(neg(unrotate(incident_frame.rotation, normal)));
  int32_t edge =
      best_face(dot4(incident->normals[0], inward), dot4(incident->normals[1], inward)).edge;

  // The opposed edge runs the other way, so its end comes first along the face.
  Vec own[2] = {hull_corner(incident, hull_next(incident, edge)), hull_corner(incident, edge)};
  Vec placed[2] = {to_world(incident_frame, own[0]), to_world(incident_frame, own[1])};
  float along[2] = {cross(normal, sub(placed[0], start)), cross(normal, sub(placed[1], start))};
  float span = cross(normal, sub(end, start));
  float radii = reference->radius + incident->radius;

  float edge_length = rough_length(sub(own[1], own[0]));
  bool cores_apart =
      face.separation > (radii > 0.0F ? 0.0F : CORNER_NOISE * minf(span, edge_length));
  bool beside = along[1] < 0.0F || along[0] > span;
  if (beside || cores_apart) {
    // The corner that is lowest over the widest face is the nearest, unless the edge is parallel.
    int32_t near = dot(normal, sub(placed[1], placed[0])) < 0.0F;
    Vec corner = along[near] < 0.0F ? start : end;
    bool past_face = !within(along[near], 0.0F, span);
    bool past_edge = dot(sub(placed[near], corner), sub(placed[1 - near], placed[near])) >= 0.0F;
    if (beside || (past_face && past_edge)) {
      near = dot(sub(lerp(placed[0], placed[1], 0.5F), corner), sub(placed[1], placed[0])) < 0.0F;
      // Corners that all but meet have no direction between them, and the face's must serve. But no
      // face parts two lines that are in line.
      if (cores_apart || reference->count + incident->count == 4) {
        return corner_manifold(reference, corner, placed[near], own[near], incident->radius,
                               normal);
      }
      return (Manifold){normal,
                        dot(normal, start) + reference->radius,
                        {own[near], own[near]},
                        face.separation - radii,
                        MANIFOLD_RIM};
    }
  }

  float rate = inverse_or_zero(along[1] - along[0]);
  float low = maxf(along[0], 0.0F);
  float high = minf(along[1], span);
  return (Manifold){normal,
                    dot(normal, start) + reference->radius,
                    {lerp(own[0], own[1], (low - along[0]) * rate),
                     lerp(own[1], own[0], (along[1] - high) * rate)},
                    face.separation - radii,
                    MANIFOLD_PAIR | rim_flag(0.5F * (low + high), span, edge_length)};
}

// A face that rises at less than this slope, as a cosine, is flat against the other hull's.
#define FLAT_FACES 0.9998F

// A sloping face can end level with a face of the incident, as the face of a piece does that lies
// buried under the floor on which the incident slides. Sliding on, the two would meet only corner
// to corner, however much of the face the manifold spans now. `other` is the incident's widest
// face.
INLINE Manifold face_manifold(const Hull *reference, const Hull *incident, Transform incident_frame,
                              Face face, Face other, float size) {
  Manifold manifold = clip_to_face(reference, incident, incident_frame, face);
  float radii = reference->radius + incident->radius;
  if ((manifold.flags & MANIFOLD_PAIR) && other.separation - radii > -RIM_WIDTH * size &&
      reference->count > 2 && (incident->count > 2 || incident->radius > 0.0F)) {
    Vec facing = rotate(incident_frame.rotation, hull_normal(incident, other.edge));
    bool slopes = dot(facing, hull_normal(reference, face.edge)) > -FLAT_FACES;
    manifold.flags |= slopes ? MANIFOLD_CORNER | MANIFOLD_RIM : 0;
  }
  return manifold;
}

// b's frame as a sees it, or a's as b does. With no branch, since the answer cannot be foreseen.
INLINE Transform incident_frame_of(F4 b_in_a, Transform a_in_b, bool flip) {
  return unpack_transform(pick((I4){0} - (int32_t)flip, pack_transform(a_in_b), b_in_a));
}

Manifold collide_packed(const Hull *a, const Hull *b, F4 b_in_a) {
  if (a->curve | b->curve) {
    return collide_curve(a, b, unpack_transform(b_in_a));
  }
  Transform a_in_b = inverse_transform(unpack_transform(b_in_a));
  if ((a->count == 1) | (b->count == 1)) {
    bool flip = b->count > 1;
    Manifold manifold =
        collide_circle(flip ? b : a, flip ? a : b, incident_frame_of(b_in_a, a_in_b, flip));
    manifold.flags |= flip ? MANIFOLD_FLIPPED : 0U;
    return manifold;
  }
  Face faces[2] = {widest_face(a, b, unpack_transform(b_in_a)), widest_face(b, a, a_in_b)};
  float size = minf(rough_length(sub(hull_corner(a, 0), a->middle)),
                    rough_length(sub(hull_corner(b, 0), b->middle)));
  bool flip = faces[1].separation > faces[0].separation + FACE_BIAS * size;
  Manifold manifold =
      face_manifold(flip ? b : a, flip ? a : b, incident_frame_of(b_in_a, a_in_b, flip),
                    faces[flip], faces[!flip], size);
  return flip ? flipped_manifold(manifold) : manifold;
}

Touch place_manifold(const Manifold *manifold, Transform frame_a, Transform frame_b, float radius) {
  bool flip = manifold->flags & MANIFOLD_FLIPPED;
  Transform reference = flip ? frame_b : frame_a;
  Transform incident = flip ? frame_a : frame_b;
  Vec normal = rotate(reference.rotation, manifold->normal);
  Touch touch = {.normal = flip ? neg(normal) : normal,
                 .count = manifold->flags & MANIFOLD_PAIR ? 2 : 1,
                 .flags = manifold->flags};
  for (int32_t i = 0; i < 2; i++) {
    Vec arm = add(sub(incident.position, reference.position),
                  rotate(incident.rotation, manifold->points[i]));
    touch.separations[i] = dot(normal, arm) - manifold->offset - radius;
    touch.points[i] =
        add(reference.position, add_scaled(arm, normal, -radius - 0.5F * touch.separations[i]));
  }
  return touch;
}

Touch touch_of(const Hull *a, Transform frame_a, const Hull *b, Transform frame_b) {
  Manifold manifold = collide(a, b, relative_transform(frame_a, frame_b));
  return place_manifold(&manifold, frame_a, frame_b, incident_radius(&manifold, a, b));
}

Vec touch_center(const Touch *touch) {
  bool flat = absf(touch->separations[0] - touch->separations[1]) <=
              FLAT_SLOPE * rough_length(sub(touch->points[1], touch->points[0]));
  return flat ? lerp(touch->points[0], touch->points[1], 0.5F) : touch->points[deeper_point(touch)];
}
