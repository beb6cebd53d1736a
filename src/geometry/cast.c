// The separation is a convex function of the distance moved, so Newton's method never steps past
// its zero.
#include "geometry/cast.h"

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
                touch.normal, manifold.separation + pair->noise, touch.flags & MANIFOLD_CORNER};
}

// A round hull that presses on a face is no graze, however near the end of that face. If it sank
// there, the corner of the next piece would throw it off. Nor is one that presses on a corner so
// squarely that its own circle would dip in by more than the noise.
static bool presses(const CastPair *pair, const Cast *cast, float closing, float distance) {
  float radius = pair->moving->radius;
  return radius > pair->noise &&
         (cast->at_corner ? closing * closing * radius > 2.0F * pair->noise * distance * distance
                          : closing > FLUSH_SLOPE * distance);
}

Cast cast_onward(const CastPair *pair, Cast start, Transform frame, Vec move) {
  float noise = pair->noise;
  float distance = length(move);
  float least_closing = 1e-6F * distance + 1e-20F;
  Cast cast = start;
  Cast now = start;
  float contact_separation = minf(start.separation, noise);
  float met = -1.0F;
  float fraction = 0.0F;
  for (int32_t i = 0; i < MOST_ADVANCES; i++) {
    float separation = now.separation - contact_separation;
    float closing = -dot(now.normal, move);
    // Having met, they go on a little, to tell a hit from a graze. Thin lines come out behind.
    if (met >= 0.0F && dot(now.normal, cast.normal) < -0.9F) {
      break;
    }
    if (met >= 0.0F && separation < -0.5F * noise) {
      // Where two sharp corners meet, only this shows which face was hit, if any.
      if (pair->fixed->radius + pair->moving->radius == 0.0F) {
        cast.normal = now.normal;
        met = closing > least_closing ? met : HUGE_FLOAT;
      }
      break;
    }
    if (met < 0.0F && closing > least_closing && separation < 0.25F * noise) {
      met = maxf(fraction + separation / closing, 0.0F);
      cast = now;
      if (presses(pair, &cast, closing, distance) && met <= 1.0F) {
        break;
      }
    }
    // Until they meet it stops a hair short, or rounding could take a point through a thin line.
    fraction += (separation + (met < 0.0F ? -0.125F : 1.0F) * noise) / maxf(closing, least_closing);
    if (closing <= least_closing || (met < 0.0F ? fraction : met) > 1.0F) {
      met = HUGE_FLOAT;
      break;
    }
    now = cast_start(pair, (Transform){add_scaled(frame.position, move, fraction), frame.rotation});
  }
  cast.separation = start.separation;
  cast.fraction = met < 0.0F ? fraction : met;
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
