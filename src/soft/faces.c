#include "soft/faces.h"

#include "geometry/curve.h"

#define NO_FACE ((FaceMet){.face = NO_EDGE})
// A path is followed towards a rounded hull in at most this many advances.
#define MOST_ADVANCES 4
// A line reaches beyond its ends by this share of its length, so that rounding opens no crack in a
// chain. An arc's chord tilts against its neighbour's by less than twice ARC_TILT.
#define LINE_OVERHANG 1e-4F
#define ARC_TILT 0.03F
// A node that is nearly on a line is on the side that its body is on, if that is this clear.
#define CLEAR_SIDE 0.3F

INLINE bool is_line(const Hull *hull) { return hull->count == 2 && hull->radius == 0.0F; }

static bool is_over_face(const Hull *hull, int32_t face, Vec point, float overhang) {
  Vec along = left_of(hull_normal(hull, face));
  return dot(sub(point, hull_corner(hull, face)), along) >= -overhang &&
         dot(sub(point, hull_corner(hull, hull_next(hull, face))), along) <= overhang;
}

// Face 0 of a line is on its right. An arc is taken as the tangent that is exact at the path's end,
// if that is the stricter, so that a node which runs round a loop stays inside it.
static FaceMet line_face(const Hull *hull, const PathOfPoint *path, int32_t face) {
  if (!(hull->curve & CURVE_ARC)) {
    Vec normal = hull_normal(hull, face);
    return (FaceMet){face, normal, dot(normal, sub(path->from, hull_corner(hull, 0)))};
  }
  float side = face ? 1.0F : -1.0F;
  Vec normal = scale(curve_normal(hull, path->from), side);
  float at_end = side * curve_height(hull, path->to) - dot(normal, sub(path->to, path->from));
  return (FaceMet){face, normal, minf(side * curve_height(hull, path->from), at_end)};
}

static bool is_over_line(const Hull *hull, Vec point, float height) {
  float span = rough_length(sub(hull_corner(hull, 1), hull_corner(hull, 0)));
  float tilt = hull->curve & CURVE_ARC ? ARC_TILT * absf(height) : 0.0F;
  return is_over_face(hull, 0, point, LINE_OVERHANG * span + tilt);
}

static FaceMet meet_line(const Hull *hull, const PathOfPoint *path) {
  FaceMet met = line_face(hull, path, 0);
  float facing = dot(met.normal, path->outward);
  bool by_body = absf(met.gap) < path->depth && absf(facing) > CLEAR_SIDE;
  if (by_body ? facing > 0.0F : met.gap < 0.0F) {
    met = line_face(hull, path, 1);
  }
  float end = met.gap + dot(met.normal, sub(path->to, path->from));
  if (end > path->margin) {
    return NO_FACE;
  }
  bool crosses = end < 0.0F && met.gap > 0.0F;
  Vec arrival = crosses ? lerp(path->from, path->to, met.gap / (met.gap - end)) : path->to;
  return is_over_line(hull, arrival, maxf(end, 0.0F)) ||
                 (met.gap < path->margin && is_over_line(hull, path->from, met.gap))
             ? met
             : NO_FACE;
}

static FaceMet nearest_plane(const Hull *hull, Vec point) {
  if (hull->count == 1) {
    Vec arm = sub(point, hull->middle);
    Vec normal = turn_towards(arm);
    return (FaceMet){0, normal, dot(arm, normal) - hull->radius};
  }
  Vec level = vec(1.0F, 0.0F);
  Touch touch =
      touch_of(hull, (Transform){.rotation = level}, &POINT_HULL, (Transform){point, level});
  return (FaceMet){0, touch.normal, touch_separation(&touch)};
}

// By conservative advancement, so that a node which only passes by is not stopped.
static FaceMet meet_rounded(const Hull *hull, const PathOfPoint *path) {
  Vec move = sub(path->to, path->from);
  float time = 0.0F;
  FaceMet met = NO_FACE;
  for (int32_t i = 0; i < MOST_ADVANCES; i++) {
    met = nearest_plane(hull, add_scaled(path->from, move, time));
    float closing = -dot(met.normal, move);
    float gap = met.gap;
    met.gap += closing * time;
    if (gap < path->margin) {
      break;
    }
    if (gap - closing * (1.0F - time) >= path->margin) {
      return NO_FACE;
    }
    if (gap >= closing * (1.0F - time)) {
      break;
    }
    time += gap / closing;
  }
  return met.gap < -path->depth && !path->recovers ? NO_FACE : met;
}

static bool reaches_face(const Hull *hull, const PathOfPoint *path, FaceMet met) {
  float end = met.gap + dot(met.normal, sub(path->to, path->from));
  bool crosses = end < 0.0F && met.gap > 0.0F;
  Vec arrival = crosses ? lerp(path->from, path->to, met.gap / (met.gap - end)) : path->from;
  bool arrives =
      is_over_face(hull, met.face, path->to, 0.0F) || is_over_face(hull, met.face, arrival, 0.0F);
  // A path that is long beside the hull may cut through one of its corners.
  bool cuts = end < -path->margin;
  return arrives || cuts;
}

// Of the faces that the node is in front of, takes the one that stands least in its way. Among
// those that hardly do, it takes the one that its body leans on: so a node that slides over tiles
// meets their tops, and never the sides between them.
static FaceMet meet_polygon(const Hull *hull, const PathOfPoint *path) {
  FaceMet best = NO_FACE;
  FaceMet nearest = {.face = NO_EDGE, .gap = -HUGE_FLOAT};
  float best_score = -HUGE_FLOAT;
  float enters = 0.0F;
  float leaves = 1.0F;
  for (int32_t face = 0; face < hull->count; face++) {
    Vec normal = hull_normal(hull, face);
    float now = dot(normal, sub(path->from, hull_corner(hull, face)));
    float end = dot(normal, sub(path->to, hull_corner(hull, face)));
    if (now > 0.0F && end > path->margin) {
      return NO_FACE;
    }
    if (now > path->margin || end > path->margin) {
      float time = (now - path->margin) / (now - end);
      enters = now > end ? maxf(enters, time) : enters;
      leaves = now > end ? leaves : minf(leaves, time);
    }
    float facing = -dot(normal, path->outward);
    float score = minf(end, 0.0F) + path->depth * facing;
    if (now >= -path->depth && score > best_score) {
      best_score = score;
      best = (FaceMet){face, normal, now};
    }
    if (any_lane(lead_out(path, splat_vec(normal))) && now > nearest.gap) {
      nearest = (FaceMet){face, normal, now};
    }
  }
  if (best.face == NO_EDGE) {
    return path->recovers ? nearest : NO_FACE;
  }
  return enters <= leaves && reaches_face(hull, path, best) ? best : NO_FACE;
}

FaceMet find_face(const Hull *hull, const PathOfPoint *path) {
  if (hull->radius > 0.0F || hull->count == 1) {
    return meet_rounded(hull, path);
  }
  return is_line(hull) ? meet_line(hull, path) : meet_polygon(hull, path);
}

Vec way_out_of(const Hull *hull, Vec point) {
  Vec4 at = splat_vec(point);
  F4 heights = max4(dot4(hull->normals[0], sub4(at, hull->corners[0])),
                    dot4(hull->normals[1], sub4(at, hull->corners[1])));
  if (any_lane(heights >= hull->radius)) {
    return vec(0.0F, 0.0F);
  }
  FaceMet met = nearest_plane(hull, point);
  return met.gap < 0.0F ? met.normal : vec(0.0F, 0.0F);
}

FaceMet stay_on_face(const Hull *hull, const PathOfPoint *path, int32_t face) {
  if (hull->radius > 0.0F || hull->count == 1) {
    return nearest_plane(hull, path->from);
  }
  if (face >= hull->count) {
    return NO_FACE;
  }
  if (is_line(hull)) {
    FaceMet met = line_face(hull, path, face);
    return is_over_line(hull, path->from, met.gap) ? met : NO_FACE;
  }
  Vec normal = hull_normal(hull, face);
  FaceMet met = {face, normal, dot(normal, sub(path->from, hull_corner(hull, face)))};
  bool over =
      is_over_face(hull, face, path->from, 0.0F) || is_over_face(hull, face, path->to, 0.0F);
  return over ? met : NO_FACE;
}
