#include "liquid/outline.h"

#include "geometry/curve.h"

// A quarter turn is halved no more often than this: 4,096 edges serve a circle of 80,000 cells.
#define MOST_HALVINGS 10
// The cosine of half the sharpest turn that one corner may stand for, lest it stick far out.
#define SHARPEST_CORNER 0.45F
// Likewise for a circle, which has eight corners however small it is.
#define SHARPEST_ROUND 0.9F
// The mean height of a corner's two edges above their circle, as a share of the corner's own.
#define MEAN_BULGE (1.0F / 3.0F)

typedef struct {
  EdgeTable *edges;
  Transform frame;
  float radius, tolerance;
  bool round, fits;
} Tracer;

// Each edge gets its end once the next corner is known.
static void add_corner(Tracer *tracer, Vec point) {
  tracer->fits =
      tracer->fits && PUSH(*tracer->edges, (Edge){.from = to_world(tracer->frame, point)});
}

// Goes round `center` from one normal to another, at most half a turn, along tangents.
// NOLINTNEXTLINE(misc-no-recursion): it goes MOST_HALVINGS deep
static void add_turn(Tracer *tracer, Vec center, Vec from, Vec to, int32_t halvings) {
  Vec middle = unit(add(add(from, to), right_of(sub(to, from))));
  float cosine = dot(middle, from);
  bool fine = cosine > (tracer->round ? SHARPEST_ROUND : SHARPEST_CORNER) &&
              tracer->radius * (1.0F - cosine) <= tracer->tolerance * cosine;
  if (!fine && halvings < MOST_HALVINGS) {
    add_turn(tracer, center, from, middle, halvings + 1);
    add_turn(tracer, center, middle, to, halvings + 1);
    return;
  }
  float bulge = tracer->radius * (inverse_or_zero(cosine) - 1.0F);
  // A circle's polygon is drawn in until it has the circle's area.
  float distance = tracer->radius + bulge * (tracer->round ? 1.0F - MEAN_BULGE : 1.0F);
  add_corner(tracer, add_scaled(center, middle, distance));
}

// An arc of a curve turns so little that a parabola stands for it.
static void add_line(Tracer *tracer, const Hull *hull, float skin) {
  Vec along = left_of(hull_normal(hull, 0));
  // The segments of a fine curve must not each reach across many others.
  skin = minf(skin, 0.25F * length(sub(hull_corner(hull, 1), hull_corner(hull, 0))));
  Vec from = add_scaled(hull_corner(hull, 0), along, -skin);
  Vec to = add_scaled(hull_corner(hull, 1), along, skin);
  float sagitta = 0.25F * length(sub(to, from)) * (float)hull->bend / BEND_UNIT;
  int32_t parts = 1 + (int32_t)minf(rootf(absf(sagitta) / tracer->tolerance), 1 << MOST_HALVINGS);
  add_corner(tracer, from);
  for (int32_t i = 1; i < parts; i++) {
    float share = (float)i / (float)parts;
    add_corner(tracer, add_scaled(lerp(from, to, share), hull_normal(hull, 0),
                                  4.0F * sagitta * share * (1.0F - share)));
  }
  add_corner(tracer, to);
}

bool add_outline(EdgeTable *edges, const Hull *hull, Transform frame, float skin, float tolerance) {
  Tracer tracer = {edges, frame, hull->radius + skin, tolerance, hull->count == 1, true};
  int32_t first = edges->count;
  if (tracer.round) {
    tracer.frame = (Transform){to_world(frame, hull->middle), vec(1.0F, 0.0F)};
    Vec normal = vec(1.0F, 0.0F);
    for (int32_t quarter = 0; quarter < 4; quarter++, normal = left_of(normal)) {
      add_turn(&tracer, vec(0.0F, 0.0F), normal, left_of(normal), 0);
    }
  } else if (is_thin(hull)) {
    add_line(&tracer, hull, skin);
  } else {
    for (int32_t i = 0; i < hull->count; i++) {
      int32_t next = hull_next(hull, i);
      add_turn(&tracer, hull_corner(hull, next), hull_normal(hull, i), hull_normal(hull, next), 0);
    }
  }
  if (!tracer.fits) {
    edges->count = first;
    return false;
  }
  for (int32_t i = first; i < edges->count; i++) {
    edges->at[i].to = edges->at[i + 1 < edges->count ? i + 1 : first].from;
  }
  edges->count -= is_thin(hull);
  return true;
}

Vec way_to_hull(const Hull *hull, Vec point) {
  Vec nearest = vec(0.0F, 0.0F);
  float least = HUGE_FLOAT;
  bool inside = hull->count > 2;
  for (int32_t i = 0; i < hull->count; i++) {
    Vec from = sub(hull_corner(hull, i), point);
    Vec way = way_to_segment(point, hull_corner(hull, i), hull_corner(hull, hull_next(hull, i)));
    if (dot(way, way) < least) {
      least = dot(way, way);
      nearest = way;
    }
    inside = inside && dot(from, hull_normal(hull, i)) >= 0.0F;
  }
  float distance = rootf(least);
  return scale(nearest, inside || distance <= hull->radius ? 0.0F : 1.0F - hull->radius / distance);
}
