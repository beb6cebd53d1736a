#include "base/spline.h"

// Gauss's rule of two points is used on this many parts of a span.
#define PANELS 4

SplinePoint spline_at(const Knot *span, float t) {
  Vec chord = sub(span[1].point, span[0].point);
  Vec leaving = sub(scale(span[0].tangent, length(chord)), chord);
  Vec arriving = sub(scale(span[1].tangent, length(chord)), chord);
  float s = 1.0F - t;
  return (SplinePoint){
      add_scaled(add_scaled(scale(chord, t), leaving, t * s * s), arriving, -t * t * s),
      add_scaled(add_scaled(chord, leaving, s * (s - 2.0F * t)), arriving, t * (t - 2.0F * s))};
}

float spline_way(const Knot *span, float t) {
  float sum = 0.0F;
  for (int32_t i = 0; i < 2 * PANELS; i++) {
    float place = (float)(i >> 1) + (i & 1 ? 0.78867513F : 0.21132487F);
    sum += length(spline_at(span, place * t / PANELS).derivative);
  }
  return sum * t / (2 * PANELS);
}

static float distance(Vec a, Vec b) { return length(sub(b, a)); }

int32_t add_knots(KnotTable *knots, const Vec *points, int32_t count, bool loop) {
  if (!RESERVE_MORE(*knots, count + 1)) {
    return CAROM_NO_MEMORY;
  }
  float least = 0.0F;
  for (int32_t i = 1; i < count; i++) {
    least += REPEATED_POINT * distance(points[i - 1], points[i]);
  }
  Knot *at = knots->at + knots->count;
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    if (kept == 0 || distance(at[kept - 1].point, points[i]) > least) {
      at[kept++] = (Knot){.point = points[i]};
    }
  }
  if (kept < 2 || least < REPEATED_POINT * CAROM_MIN_SIZE) {
    return CAROM_NO_AREA;
  }
  kept -= loop && kept > 2 && distance(at[kept - 1].point, points[0]) <= least;
  for (int32_t i = 0; i < kept; i++) {
    Vec before = at[loop ? (i + kept - 1) % kept : maxi(i - 1, 0)].point;
    Vec after = at[loop ? (i + 1) % kept : mini(i + 1, kept - 1)].point;
    at[i].tangent = scale(sub(after, before), inverse_or_zero(distance(before, at[i].point) +
                                                              distance(at[i].point, after)));
  }
  if (loop) {
    at[kept++] = at[0];
  }
  double way = 0.0;
  for (int32_t i = 1; i < kept; i++) {
    way += spline_way(&at[i - 1], 1.0F);
    at[i].way = (float)way;
  }
  knots->count += kept;
  return kept;
}
