// Conservative advancement (Brian Mirtich, 1996), made second order: each corner's height over the
// separating plane has a known rate and a bounded curvature, so the steps converge like Newton's.
#include "geometry/impact_time.h"

#include "base/trig.h"

#define MOST_ADVANCES 32
// A corner that touches without closing may sink this far before it is looked at again.
#define SINKING 1e-3F

Flight flight_after(const Flight *flight, float time) {
  Flight later = *flight;
  Vec mean_velocity = add_scaled(flight->velocity, flight->acceleration, 0.5F * time);
  later.frame.at = add_scaled(flight->frame.at, mean_velocity, time);
  later.velocity = add_scaled(flight->velocity, flight->acceleration, time);
  if (flight->reach > 0.0F && flight->spin * time != 0.0F) {
    later.frame.turn = rotate(flight->frame.turn, turn_of(flight->spin * time));
  }
  return later;
}

Touch flights_touch(const Flight *a, const Flight *b) {
  return touch_of(a->hull, flight_hull_frame(a), b->hull, flight_hull_frame(b));
}

float meeting_gap(const Flight *a, const Flight *b) {
  float size = rough_length(a->frame.at) + rough_length(b->frame.at) + a->reach + b->reach;
  return MEETING_GAP + 2e-7F * size;
}

// A circle about its pivot looks the same however it turns.
INLINE float visible_spin(const Flight *flight) {
  return flight->reach > 0.0F ? flight->spin : 0.0F;
}

// How long every corner of the incident surely stays above the reference's plane.
static float safe_advance(const Flight *reference, const Flight *incident, Vec own_normal,
                          float limit, float met) {
  Vec apart = unrotate(reference->frame.turn, sub(incident->frame.at, reference->frame.at));
  Vec velocity = unrotate(reference->frame.turn, sub(incident->velocity, reference->velocity));
  Vec turn = unrotate(reference->frame.turn, incident->frame.turn);
  float plane_spin = visible_spin(reference);
  float spin = incident->spin - plane_spin;

  float acceleration = length(sub(incident->acceleration, reference->acceleration));
  float speed = rough_length(velocity) + acceleration * limit;
  float curvature = acceleration + spin * spin * incident->reach + 2.0F * absf(plane_spin) * speed +
                    plane_spin * plane_spin * (rough_length(apart) + speed * limit);

  float plane = hull_extent(reference->hull, own_normal) - dot(own_normal, reference->pivot);
  float height = dot(own_normal, apart) - plane - incident->hull->radius;
  float rate = dot(own_normal, velocity) - plane_spin * cross(apart, own_normal);
  Vec4 normal = splat_vec(unrotate(turn, own_normal));
  F4 haste = splat(0.0F);
  for (int32_t group = 0; group * LANES < incident->hull->count; group++) {
    Vec4 arms = sub4(incident->hull->corners[group], splat_vec(incident->pivot));
    F4 heights = height + dot4(arms, normal);
    F4 rates = rate + spin * cross4(arms, normal);
    F4 room = pick(heights > 0.5F * met, heights, splat(SINKING));
    haste = max4(haste, (root4(rates * rates + 2.0F * curvature * room) - rates) / (2.0F * room));
  }
  return 1.0F / maxf(greatest4(haste)[0], 1.0F / HUGE_FLOAT);
}

static bool strikes(const Flight *a, const Flight *b, const Touch *touch, float met,
                    float least_speed) {
  for (int32_t i = 0; i < touch->count; i++) {
    Vec point = touch->points[i];
    float closing =
        dot(touch->normal, sub(flight_velocity_at(a, point), flight_velocity_at(b, point)));
    if (touch->gaps[i] <= met && closing > least_speed) {
      return true;
    }
  }
  return false;
}

// Two circles in straight relative motion meet at a root of a quadratic.
static float circles_time(const Flight *a, const Flight *b, float least_speed) {
  Vec apart = sub(b->frame.at, a->frame.at);
  Vec velocity = sub(b->velocity, a->velocity);
  float radii = a->hull->radius + b->hull->radius;
  float distance = length(apart);
  float approach = -dot(apart, velocity);
  if (distance - radii <= meeting_gap(a, b)) {
    return least_speed < 0.0F || approach > least_speed * distance ? 0.0F : HUGE_FLOAT;
  }
  float miss = cross(apart, velocity);
  float discriminant = radii * radii * dot(velocity, velocity) - miss * miss;
  if (!(approach > 0.0F && discriminant > 0.0F && rootf(discriminant) > least_speed * radii)) {
    return HUGE_FLOAT;
  }
  return (distance - radii) * (distance + radii) / (approach + rootf(discriminant));
}

float impact_time(const Flight *a, const Flight *b, float limit, float least_speed) {
  if (a->reach == 0.0F && b->reach == 0.0F && is_zero(sub(a->acceleration, b->acceleration))) {
    float time = circles_time(a, b, least_speed);
    return time <= limit ? time : HUGE_FLOAT;
  }
  Flight now[2] = {*a, *b};
  float time = 0.0F;
  for (int32_t i = 0; i < MOST_ADVANCES; i++) {
    Frame frame_a = flight_hull_frame(&now[0]);
    Frame frame_b = flight_hull_frame(&now[1]);
    Manifold manifold = collide(a->hull, b->hull, frame_in(frame_a, frame_b));
    float met = meeting_gap(&now[0], &now[1]);
    if (manifold.gap <= met) {
      Touch touch = place_manifold(&manifold, a->hull, frame_a, b->hull, frame_b);
      if (strikes(&now[0], &now[1], &touch, met, least_speed)) {
        break;
      }
    }
    bool flip = manifold.flags & MANIFOLD_FLIPPED;
    time += safe_advance(&now[flip], &now[!flip], manifold.normal, limit - time, met);
    if (!(time <= limit)) {
      return HUGE_FLOAT;
    }
    now[0] = flight_after(a, time);
    now[1] = flight_after(b, time);
  }
  return time;
}
