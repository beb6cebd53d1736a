// The separation is a convex function of the distance moved, so Newton's method never steps past
// its zero.
#include "geometry/cast.h"

#define MOST_ADVANCES 24
// A smaller angle between a move and a face may be rounding.
#define LEAST_PRESS 1e-4F

static void describe(Cast *cast, const Touch *touch) {
  cast->normal = touch->normal;
  cast->point = add_scaled(touch_center(touch), touch->normal, -0.5F * touch_separation(touch));
  cast->at_corner = touch->flags & MANIFOLD_CORNER;
}

// A round hull that presses on a face is no graze, however near the end of that face. If it sank
// there, the corner of the next piece would throw it off.
static bool presses_face(const Cast *cast, bool round, Vec move) {
  return round && !cast->at_corner && -dot(cast->normal, move) > LEAST_PRESS * length(move);
}

Cast cast_hull(const Hull *fixed, Transform fixed_frame, const Hull *moving, Transform frame,
               Vec move, float size) {
  float noise = cast_noise(size, length(fixed_frame.position) + length(hull_corner(fixed, 0)));
  float least_closing = 1e-6F * length(move) + 1e-20F;
  Cast cast = {0};
  float start_depth = 0.0F;
  float met = -1.0F;
  float fraction = 0.0F;
  for (int32_t i = 0; i < MOST_ADVANCES; i++) {
    Transform now = {add_scaled(frame.position, move, fraction), frame.rotation};
    Manifold manifold = collide(fixed, moving, relative_transform(fixed_frame, now));
    Touch touch =
        place_manifold(&manifold, fixed_frame, now, incident_radius(&manifold, fixed, moving));
    if (i == 0) {
      start_depth = maxf(-manifold.separation, 0.0F);
      cast.separation = manifold.separation + noise;
      describe(&cast, &touch);
    }
    float separation = manifold.separation + start_depth;
    float closing = -dot(touch.normal, move);
    // Having met, they go on a little, to tell a hit from a graze. Thin lines come out behind.
    if (met >= 0.0F && dot(touch.normal, cast.normal) < -0.9F) {
      break;
    }
    if (met >= 0.0F && separation < -0.5F * noise) {
      // Where two sharp corners meet, only this shows which face was hit, if any.
      if (fixed->radius + moving->radius == 0.0F) {
        cast.normal = touch.normal;
        met = closing > least_closing ? met : HUGE_FLOAT;
      }
      break;
    }
    if (met < 0.0F && closing > least_closing && separation < 0.25F * noise) {
      met = maxf(fraction + separation / closing, 0.0F);
      describe(&cast, &touch);
      if (presses_face(&cast, moving->radius > noise, move) && met <= 1.0F) {
        break;
      }
    }
    // Until they meet it stops a hair short, or rounding could take a point through a thin line.
    fraction += (separation + (met < 0.0F ? -0.125F : 1.0F) * noise) / maxf(closing, least_closing);
    if (closing <= least_closing || (met < 0.0F ? fraction : met) > 1.0F) {
      met = HUGE_FLOAT;
      break;
    }
  }
  cast.fraction = met < 0.0F ? fraction : met;
  return cast;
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
