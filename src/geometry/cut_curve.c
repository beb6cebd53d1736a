#include "geometry/cut_curve.h"

#include "base/spline.h"
#include "base/trig.h"
#include "geometry/curve.h"

// An arc's pieces turn by up to this, and a spline's by up to the second, in radians. A small block
// loses a little spin while it lies wholly on one piece, and shorter ones make more contacts.
#define ARC_PIECE_TURN 0.05F
#define SPLINE_PIECE_TURN 0.08F
// A pair of arcs strays from a spline by a sixtieth of its length for each radian by which its
// ends' slopes differ in size.
#define UNEVEN_TURN 0.02F

// What still turns too much after a span has been halved this often is a corner.
#define MOST_HALVINGS 10

// `sine` is that of half its turn.
static void add_arc(HullSink *sink, Vec from, Vec to, float sine) {
  HullTable *hulls = sink->hulls;
  int32_t place = hulls->count;
  sink_add(sink, (Vec[]){from, to}, 2, 0.0F);
  if (hulls->count > place) {
    hull_bend(&hulls->at[place], CURVE_ALL, (int32_t)__builtin_rintf(sine * BEND_UNIT));
  }
}

static void free_ends(HullTable *hulls, int32_t first) {
  if (hulls->count > first) {
    hulls->at[first].curve &= ~CURVE_JOINED;
    hulls->at[hulls->count - 1].curve &= ~(CURVE_JOINED << 1);
  }
}

int32_t cut_arc(const CaromGeometry *arc, HullSink *sink) {
  if (!within(arc->radius, CAROM_MIN_SIZE, CAROM_MAX_SIZE) ||
      !bounded(arc->from, CAROM_MAX_FACTOR) || !bounded(arc->to, CAROM_MAX_FACTOR)) {
    return CAROM_BAD_VALUE;
  }
  int32_t first = sink->hulls->count;
  float start = wrap_angle(minf(arc->from, arc->to));
  float turn = absf(arc->to - arc->from);
  bool closed = turn >= 2.0F * PI * (1.0F - REPEATED_POINT);
  turn = closed ? 2.0F * PI : turn;
  int32_t count = 1 + (int32_t)(turn / ARC_PIECE_TURN);
  float each = turn / (float)count;
  Vec from = scale(rotation_of(start), arc->radius);
  for (int32_t i = 1; i <= count; i++) {
    float angle = start + (float)(closed ? i % count : i) * each;
    Vec to = scale(rotation_of(angle), arc->radius);
    add_arc(sink, from, to, rotation_of(0.5F * each).y);
    from = to;
  }
  if (!closed) {
    free_ends(sink->hulls, first);
  }
  return CAROM_OK;
}

// Fits a pair of arcs, a biarc, to the span from `low` to `high`, or else to each half of that.
// NOLINTNEXTLINE(misc-no-recursion): MOST_HALVINGS deep
static void cut_span(HullSink *sink, const Knot *span, float low, float high) {
  SplinePoint ends[2] = {spline_at(span, low), spline_at(span, high)};
  Vec chord = sub(ends[1].offset, ends[0].offset);
  Vec leaving = unrotate(unit(chord), unit(ends[0].derivative));
  Vec arriving = unrotate(unit(chord), unit(ends[1].derivative));
  Vec from = add(span->point, ends[0].offset);
  Vec to = high < 1.0F ? add(span->point, ends[1].offset) : span[1].point;
  float unevenness = absf(leaving.y + arriving.y);
  if (minf(leaving.x, arriving.x) < 1.0F - 0.125F * SPLINE_PIECE_TURN * SPLINE_PIECE_TURN ||
      unevenness > UNEVEN_TURN) {
    if (high - low > 1.0F / (1 << MOST_HALVINGS)) {
      cut_span(sink, span, low, 0.5F * (low + high));
      cut_span(sink, span, 0.5F * (low + high), high);
    } else {
      sink_add(sink, (Vec[]){from, to}, 2, 0.0F);
    }
    return;
  }
  float slope = 0.25F * (leaving.y - arriving.y);
  if (unevenness < 0.25F * ZONE_OVERLAP) {
    add_arc(sink, from, to, -2.0F * slope);
    return;
  }
  Vec middle = add_scaled(lerp(from, to, 0.5F), left_of(chord), 0.5F * slope);
  add_arc(sink, from, middle, slope - leaving.y);
  add_arc(sink, middle, to, slope + arriving.y);
}

int32_t cut_smooth_chain(const CaromGeometry *chain, HullSink *sink) {
  KnotTable knots = {0};
  bool loop = chain->loop;
  int32_t first = sink->hulls->count;
  int32_t error = mini(add_knots(&knots, chain->points, chain->count, loop), CAROM_OK);
  for (int32_t i = 0; !error && i < knots.count - 1; i++) {
    cut_span(sink, &knots.at[i], 0.0F, 1.0F);
    error = sink->hulls->count - first > CAROM_MAX_CURVE_PIECES ? CAROM_TOO_LARGE : CAROM_OK;
  }
  if (!loop) {
    free_ends(sink->hulls, first);
  }
  table_free(&knots.raw);
  return error;
}
