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

// Where two sharp corners meet, only going on a little shows which face was hit.
static void correct_face(Cast *cast, Vec normal, bool closes, float radii) {
  if (!cast->at_corner && closes && radii == 0.0F) {
    cast->normal = normal;
  }
}

Cast cast_hull(const Hull *fixed, Transform fixed_frame, const Hull *moving, Transform frame,
               Vec move) {
  float noise = noise_at(length(fixed_frame.position) + length(hull_corner(fixed, 0)));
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
    if (met >= 0.0F && (separation < -0.5F * noise || dot(touch.normal, cast.normal) < -0.9F)) {
      correct_face(&cast, touch.normal, closing > least_closing, fixed->radius + moving->radius);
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
