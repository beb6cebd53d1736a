// Conservative advancement (Brian Mirtich, 1996), made second order: each corner's height over the
// separating plane has a known rate and a bounded curvature, so the steps converge like Newton's.
#include "geometry/time_of_impact.h"

#include "base/trig.h"
#include "geometry/curve.h"
#include "geometry/tolerances.h"

#define MOST_ADVANCES 32
// A corner that touches without closing may sink this many meeting separations before it is looked
// at again.
#define SINKING 10.0F
// The search passes an arc's joined end in strides of this many sizes.
#define BURIED_STRIDE 0.1F

Sweep sweep_after(const Sweep *sweep, float time) {
  Sweep later = *sweep;
  Vec mean_velocity = add_scaled(sweep->velocity, sweep->acceleration, 0.5F * time);
  later.frame.position = add_scaled(sweep->frame.position, mean_velocity, time);
  later.velocity = add_scaled(sweep->velocity, sweep->acceleration, time);
  if (sweep->max_extent > 0.0F && sweep->spin * time != 0.0F) {
    later.frame.rotation = rotate(sweep->frame.rotation, rotation_of(sweep->spin * time));
  }
  return later;
}

Touch sweeps_touch(const Sweep *a, const Sweep *b) {
  return touch_of(a->hull, sweep_hull_frame(a), b->hull, sweep_hull_frame(b));
}

float meeting_separation(const Sweep *a, const Sweep *b) {
  float spread = rough_length(a->frame.position) + rough_length(b->frame.position) + a->max_extent +
                 b->max_extent;
  return MEETING_SEPARATION * a->size + 2e-7F * spread;
}

// A circle about its pivot looks the same however it turns.
INLINE float visible_spin(const Sweep *sweep) {
  return sweep->max_extent > 0.0F ? sweep->spin : 0.0F;
}

// How long every corner of the incident surely stays above the reference's plane.
static float safe_advance(const Sweep *reference, const Sweep *incident, const Manifold *manifold,
                          float limit, float met) {
  Vec own_normal = manifold->normal;
  Vec apart =
      unrotate(reference->frame.rotation, sub(incident->frame.position, reference->frame.position));
  Vec velocity = unrotate(reference->frame.rotation, sub(incident->velocity, reference->velocity));
  Vec turn = unrotate(reference->frame.rotation, incident->frame.rotation);
  float plane_spin = visible_spin(reference);
  float spin = incident->spin - plane_spin;

  float acceleration = length(sub(incident->acceleration, reference->acceleration));
  float speed = rough_length(velocity) + acceleration * limit;
  float curvature = acceleration + spin * spin * incident->max_extent +
                    2.0F * absf(plane_spin) * speed +
                    plane_spin * plane_spin * (rough_length(apart) + speed * limit);

  if (manifold->flags & MANIFOLD_CURVED) {
    curvature += absf(curve_curvature(reference->hull)) * speed * speed;
  }
  float plane =
      reference->hull->curve ? manifold->offset : hull_extent(reference->hull, own_normal);
  plane -= dot(own_normal, reference->pivot);
  float height = dot(own_normal, apart) - plane - incident->hull->radius;
  float rate = dot(own_normal, velocity) - plane_spin * cross(apart, own_normal);
  Vec4 normal = splat_vec(unrotate(turn, own_normal));
  F4 haste = splat(0.0F);
  for (int32_t group = 0; group * LANES < incident->hull->count; group++) {
    Vec4 arms = sub4(incident->hull->corners[group], splat_vec(incident->pivot));
    F4 heights = height + dot4(arms, normal);
    F4 rates = rate + spin * cross4(arms, normal);
    F4 room = pick(heights > 0.5F * met, heights, splat(SINKING * met));
    haste = max4(haste, (root4(rates * rates + 2.0F * curvature * room) - rates) / (2.0F * room));
  }
  return 1.0F / maxf(greatest4(haste)[0], 1.0F / HUGE_FLOAT);
}

static bool strikes(const Sweep *a, const Sweep *b, const Touch *touch, float met,
                    float least_speed) {
  for (int32_t i = 0; i < touch->count; i++) {
    Vec point = touch->points[i];
    float closing =
        dot(touch->normal, sub(sweep_velocity_at(a, point), sweep_velocity_at(b, point)));
    if (touch->separations[i] <= met && closing > least_speed) {
      return true;
    }
  }
  return false;
}

// Two circles in straight relative motion meet at a root of a quadratic.
static float circles_time(const Sweep *a, const Sweep *b, float least_speed) {
  Vec apart = sub(b->frame.position, a->frame.position);
  Vec velocity = sub(b->velocity, a->velocity);
  float radii = a->hull->radius + b->hull->radius;
  float distance = length(apart);
  float approach = -dot(apart, velocity);
  if (distance - radii <= meeting_separation(a, b)) {
    return least_speed < 0.0F || approach > least_speed * distance ? 0.0F : HUGE_FLOAT;
  }
  float miss = cross(apart, velocity);
  float discriminant = radii * radii * dot(velocity, velocity) - miss * miss;
  if (!(approach > 0.0F && discriminant > 0.0F && rootf(discriminant) > least_speed * radii)) {
    return HUGE_FLOAT;
  }
  return (distance - radii) * (distance + radii) / (approach + rootf(discriminant));
}

float time_of_impact(const Sweep *a, const Sweep *b, float limit, float least_speed) {
  if (a->max_extent == 0.0F && b->max_extent == 0.0F &&
      is_zero(sub(a->acceleration, b->acceleration))) {
    float time = circles_time(a, b, least_speed);
    return time <= limit ? time : HUGE_FLOAT;
  }
  Sweep now[2] = {*a, *b};
  float time = 0.0F;
  for (int32_t i = 0; i < MOST_ADVANCES; i++) {
    Transform frame_a = sweep_hull_frame(&now[0]);
    Transform frame_b = sweep_hull_frame(&now[1]);
    Manifold manifold = collide(a->hull, b->hull, relative_transform(frame_a, frame_b));
    float met = meeting_separation(&now[0], &now[1]);
    float stride = 0.0F;
    if (manifold.separation <= met && (manifold.flags & MANIFOLD_BURIED) && least_speed > 0.0F) {
      // The next arc has been met already. This one may yet be struck, once its zone is entered.
      float speed = rough_length(sub(now[1].velocity, now[0].velocity)) +
                    absf(a->spin) * a->max_extent + absf(b->spin) * b->max_extent;
      stride = BURIED_STRIDE * a->size * inverse_or_zero(speed);
    } else if (manifold.separation <= met) {
      Touch touch =
          place_manifold(&manifold, frame_a, frame_b, incident_radius(&manifold, a->hull, b->hull));
      if (strikes(&now[0], &now[1], &touch, met, least_speed)) {
        break;
      }
    }
    bool flip = manifold.flags & MANIFOLD_FLIPPED;
    time += maxf(stride, safe_advance(&now[flip], &now[!flip], &manifold, limit - time, met));
    if (!(time <= limit)) {
      return HUGE_FLOAT;
    }
    now[0] = sweep_after(a, time);
    now[1] = sweep_after(b, time);
  }
  return time;
}
