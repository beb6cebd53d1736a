// The separation is a convex function of the distance moved, so Newton's method never steps past
// its zero.
#include "geometry/cast.h"

#include "geometry/curve.h"

#define MOST_ADVANCES 24

CastPair cast_pair(const Hull *fixed, Transform fixed_frame, const Hull *moving, float size) {
  float distance = length(fixed_frame.position) + length(hull_corner(fixed, 0));
  return (CastPair){fixed, moving, fixed_frame, cast_noise(size, distance)};
}

Cast cast_start(const CastPair *pair, Transform frame) {
  Manifold manifold =
      collide(pair->fixed, pair->moving, relative_transform(pair->fixed_frame, frame));
  Touch touch = place_manifold(&manifold, pair->fixed_frame, frame,
                               incident_radius(&manifold, pair->fixed, pair->moving));
  return (Cast){HUGE_FLOAT,
                add_scaled(touch_center(&touch), touch.normal, -0.5F * touch_separation(&touch)),
                touch.normal, manifold.separation + pair->noise,
                (touch.flags & (MANIFOLD_CORNER | MANIFOLD_PAIR)) == MANIFOLD_CORNER};
}

bool rests_on_face(const CastPair *pair, Transform frame, int32_t face, Vec *normal) {
  Transform pose = relative_transform(pair->fixed_frame, frame);
  Vec outward = hull_normal(pair->fixed, face);
  float separation = dot(outward, sub(pose.position, hull_corner(pair->fixed, face))) -
                     hull_extent(pair->moving, neg(unrotate(pose.rotation, outward))) -
                     pair->fixed->radius;
  *normal = rotate(pair->fixed_frame.rotation, outward);
  return pair->fixed->count > 1 && !pair->fixed->curve &&
         absf(separation) <= SEAM_NOISES * pair->noise;
}

// Near a corner the normal is mostly rounding. A face whose plane parts the hulls knows better: the
// one that the move presses least. Along such a face it only slides.
static void prefer_face(const CastPair *pair, Transform frame, Vec move, Cast *cast) {
  float least = HUGE_FLOAT;
  for (int32_t face = 0; face < pair->fixed->count; face++) {
    Vec normal;
    if (rests_on_face(pair, frame, face, &normal) && -dot(normal, move) < least) {
      least = -dot(normal, move);
      cast->normal = normal;
      cast->at_corner = false;
    }
  }
  cast->fraction = least <= FLUSH_SLOPE * length(move) ? HUGE_FLOAT : cast->fraction;
}

// A hull that has sunk a hair into a curve meets the next arc's end, which is no corner.
static void prefer_curve(const CastPair *pair, Transform frame, Vec move, Cast *cast) {
  Transform pose = relative_transform(pair->fixed_frame, frame);
  if (collide(pair->fixed, pair->moving, pose).flags & MANIFOLD_BURIED) {
    Vec point = to_local(pair->fixed_frame, cast->point);
    Vec left = curve_normal(pair->fixed, point);
    bool on_left = dot(left, sub(to_world(pose, pair->moving->middle), point)) > 0.0F;
    Vec normal = rotate(pair->fixed_frame.rotation, on_left ? left : neg(left));
    cast->normal = dot(normal, cast->normal) > SMOOTH_TURN ? cast->normal : normal;
    cast->at_corner = false;
    cast->fraction =
        -dot(cast->normal, move) > FLUSH_SLOPE * length(move) ? cast->fraction : HUGE_FLOAT;
  }
}

// An arc is not convex, so a step can end beyond it, and even right through. Then it steps back.
static Cast overshot_arc(const CastPair *pair, Transform frame, Vec normal, Cast now) {
  if (dot(now.normal, normal) < -0.9F) {
    Vec along = unrotate(frame.rotation, now.normal);
    now.separation = 2.0F * pair->noise - now.separation - hull_extent(pair->moving, along) -
                     hull_extent(pair->moving, neg(along));
    now.normal = neg(now.normal);
  }
  return now;
}

// A cast under way.
typedef struct {
  const CastPair *pair;
  Transform frame;
  Vec move;
  float least_closing;
  float contact; // the separation that counts as none
  float fraction;
  Cast now;
} Advance;

// Goes on until the present plane says that the separation is `goal`. False if it never will.
static bool aim_at(Advance *at, float goal) {
  float closing = -dot(at->now.normal, at->move);
  at->fraction += (at->now.separation - at->contact - goal) / maxf(closing, at->least_closing);
  return closing > at->least_closing;
}

static Transform frame_now(const Advance *at) {
  return (Transform){add_scaled(at->frame.position, at->move, at->fraction), at->frame.rotation};
}

// Returns the fraction at which they meet, or more than 1.
static float approach(Advance *at) {
  const CastPair *pair = at->pair;
  for (int32_t i = 0; i < MOST_ADVANCES; i++) {
    float separation = at->now.separation - at->contact;
    Vec normal = at->now.normal;
    float closing = -dot(normal, at->move);
    if (closing > at->least_closing && separation < 0.25F * pair->noise &&
        !(pair->fixed->curve && separation < -0.25F * pair->noise)) {
      return maxf(at->fraction + separation / closing, 0.0F);
    }
    // It stops a hair short, or rounding could take a point through a thin line.
    if (!aim_at(at, 0.125F * pair->noise) || at->fraction > 1.0F) {
      return HUGE_FLOAT;
    }
    at->now = cast_start(pair, frame_now(at));
    if (pair->fixed->curve) {
      at->now = overshot_arc(pair, at->frame, normal, at->now);
    }
  }
  return at->fraction;
}

// Having met, they go on a little, to tell a hit from a graze.
static bool sinks_in(Advance *at, Vec *normal) {
  const CastPair *pair = at->pair;
  for (int32_t i = 0; i < MOST_ADVANCES && aim_at(at, -pair->noise); i++) {
    at->now = cast_start(pair, frame_now(at));
    // Thin lines come out behind.
    if (dot(at->now.normal, *normal) < -0.9F) {
      return true;
    }
    if (at->now.separation - at->contact < -0.5F * pair->noise) {
      // Where two sharp corners meet, only this shows which face was hit, if any.
      bool sharp = pair->fixed->radius + pair->moving->radius == 0.0F;
      *normal = sharp ? at->now.normal : *normal;
      break;
    }
  }
  return -dot(at->now.normal, at->move) > at->least_closing ||
         (pair->fixed->radius + pair->moving->radius > 0.0F &&
          at->now.separation - at->contact < -0.5F * pair->noise);
}

Cast cast_onward(const CastPair *pair, Cast start, Transform frame, Vec move) {
  float noise = pair->noise;
  float radius = pair->moving->radius;
  float distance = length(move);
  Advance at = {pair, frame, move, 1e-6F * distance + 1e-20F, minf(start.separation, noise),
                0.0F, start};
  float met = approach(&at);
  Cast cast = {met, at.now.point, at.now.normal, start.separation, at.now.at_corner};
  float closing = radius > noise ? -dot(cast.normal, move) : 0.0F;
  if (met > 1.0F) {
    return start;
  }
  // A round hull's own circle would dip in deeper than any seam.
  if (0.25F * radius * closing * closing > SEAM_NOISES * noise * distance * distance) {
    return cast;
  }
  // A round hull that presses on a face is no graze, however near the end of that face. If it sank
  // there, the corner of the next piece would throw it off.
  if ((cast.at_corner || closing <= FLUSH_SLOPE * distance) && !sinks_in(&at, &cast.normal)) {
    return start;
  }
  // What has no thickness would rest on both faces of a thin line.
  if (pair->moving->count > 2 || radius > 2.0F * noise) {
    frame.position = add_scaled(frame.position, move, cast.fraction);
    (pair->fixed->curve ? prefer_curve : prefer_face)(pair, frame, move, &cast);
  }
  return cast;
}

Cast cast_hull(const Hull *fixed, Transform fixed_frame, const Hull *moving, Transform frame,
               Vec move, float size) {
  CastPair pair = cast_pair(fixed, fixed_frame, moving, size);
  return cast_onward(&pair, cast_start(&pair, frame), frame, move);
}

bool is_buried(const Hull *hull, Transform frame, Vec outward, Vec plane_point, Vec plane_normal,
               float tolerance) {
  Vec along = unrotate(frame.rotation, outward);
  float furthest = hull_extent(hull, along) - hull->radius;
  for (int32_t i = 0; i < hull->count; i++) {
    Vec corner = hull_corner(hull, i);
    // The two directions are only known to about FLUSH_SLOPE, which tells along a long face.
    float slack = tolerance + FLUSH_SLOPE * length(sub(to_world(frame, corner), plane_point));
    if (dot(corner, along) >= furthest - slack &&
        dot(sub(to_world(frame, corner), plane_point), plane_normal) + hull->radius > slack) {
      return false;
    }
  }
  return true;
}
