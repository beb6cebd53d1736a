// A bead on a wire: b's centre of mass keeps to a spline. Its angle is the way along that, with
// whole laps of a loop. It is looked for from where it last was, so the wire may cross itself.
#include "solver/joints/kinds.h"

// A bead is found on its wire to this share of a span, which leaves an error of its square.
#define PATH_TOLERANCE 1e-4F
// A bead that is off by this share of its wire's length has been put elsewhere, and is sought anew.
#define STRAYED_BEAD 0.01F

#define MOST_SEARCH_STEPS 12

// The way to the nearest point of the nearest chord.
static float nearest_way(const Joint *joint, const JointPose *pose) {
  const Knot *span = pose->knots + joint->first_knot;
  float least = HUGE_FLOAT;
  float way = 0.0F;
  for (int32_t i = 1; i < joint->knot_count; i++, span++) {
    Vec chord = sub(span[1].point, span->point);
    Vec apart = anchor_from(pose, 1, span->point);
    float t = clampf(dot(apart, chord) * inverse_or_zero(dot(chord, chord)), 0.0F, 1.0F);
    float distance = length(add_scaled(apart, chord, -t));
    if (distance < least) {
      least = distance;
      way = span->way + t * (span[1].way - span->way);
    }
  }
  return way;
}

static const Knot *span_at(const Knot *first, int32_t spans, double way) {
  while (spans > 1) {
    int32_t half = spans / 2;
    first += first[half].way <= way ? half : 0;
    spans -= half;
  }
  return first;
}

static double laps_before(const Joint *joint, double way) {
  return joint->loop ? joint->length * __builtin_floor(way / joint->length) : 0.0;
}

// Where the wire doubles back it has no direction of its own.
INLINE Vec tangent_at(const Knot *span, SplinePoint wire) {
  return direction_of(add_scaled(wire.derivative, sub(span[1].point, span->point), 1e-6F));
}

WirePoint wire_at(const Joint *joint, const Knot *knots, double way) {
  way -= laps_before(joint, way);
  const Knot *span = span_at(knots + joint->first_knot, joint->knot_count - 1, way);
  float size = span[1].way - span->way;
  float left = (float)(way - span->way);
  float t = clampf(left * inverse_or_zero(size), 0.0F, 1.0F);
  for (int32_t step = 0;; step++) {
    SplinePoint wire = spline_at(span, t);
    float short_by = left - spline_way(span, t);
    float next = clampf(t + short_by * minf(inverse_or_zero(length(wire.derivative)), 2.0F / size),
                        0.0F, 1.0F);
    if (absf(next - t) <= PATH_TOLERANCE || step == MOST_SEARCH_STEPS) {
      Vec tangent = tangent_at(span, wire);
      return (WirePoint){span->point, add_scaled(wire.offset, tangent, short_by), tangent};
    }
    t = next;
  }
}

// Newton's method from a guess of the way. Returns how far the bead is from what it has found.
static float locate(const Joint *joint, const JointPose *pose, double guess, JointAxis *axes) {
  for (int32_t step = 0;; step++) {
    double laps = laps_before(joint, guess);
    const Knot *span =
        span_at(pose->knots + joint->first_knot, joint->knot_count - 1, guess - laps);
    float size = span[1].way - span->way;
    float t = clampf((float)(guess - laps - span->way) * inverse_or_zero(size), 0.0F, 1.0F);
    SplinePoint wire = spline_at(span, t);
    Vec tangent = tangent_at(span, wire);
    Vec apart = sub(anchor_from(pose, 1, span->point), wire.offset);
    float along = dot(apart, tangent);
    guess = laps + span->way + t * size +
            along * minf(size * inverse_or_zero(length(wire.derivative)), 2.0F);
    bool past_end = !joint->loop && (along < 0.0F ? span->way + t * size == 0.0F
                                                  : t == 1.0F && span[1].way == joint->length);
    if (past_end || absf(along) <= PATH_TOLERANCE * size || step == MOST_SEARCH_STEPS) {
      axes[0] = parting_axis(pose, left_of(tangent));
      axes[0].value = cross(tangent, apart);
      axes[1] = parting_axis(pose, tangent);
      axes[1].value = (float)(laps + span->way + spline_way(span, t) + along);
      return length(apart);
    }
  }
}

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  if (!(locate(joint, pose, joint->angle, axes) <=
        STRAYED_BEAD * joint->length + length(pose->offset[1]))) {
    locate(joint, pose, laps_before(joint, joint->angle) + nearest_way(joint, pose), axes);
  }
}

static void advance(Joint *joint, const JointPose *pose) {
  JointAxis axes[JOINT_AXES];
  find_axes(joint, pose, axes);
  joint->angle = finite_or_zero(axes[1].value);
}

void path_start(Joint *joint, const JointPose *pose) { joint->angle = nearest_way(joint, pose); }

const JointKind path_joint = {.find_axes = find_axes,
                              .advance = advance,
                              .axes = 2,
                              .locks = 1,
                              .drive_axis = 1,
                              .motor_axis = 1,
                              .parts = ALL_PARTS,
                              .slides = true,
                              .central = true};
