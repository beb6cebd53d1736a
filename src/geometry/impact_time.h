// When two moving, turning hulls first meet.
#ifndef CAROM_GEOMETRY_IMPACT_TIME_H
#define CAROM_GEOMETRY_IMPACT_TIME_H

#include "geometry/manifold.h"

/// Surfaces this close have met.
#define MEETING_GAP 1e-4F

/// A hull whose pivot follows a parabola while it turns evenly about it.
typedef struct {
  const Hull *hull;
  Frame frame; // of the pivot, at time 0
  Vec pivot;   // in the hull's frame
  Vec velocity, acceleration;
  float spin;
  float reach; // hull_reach from the pivot
} Flight;

/// The same flight, with its clock started `time` later.
Flight flight_after(const Flight *flight, float time);

/// The hull's own frame at time 0.
INLINE Frame flight_hull_frame(const Flight *flight) {
  return (Frame){to_world(flight->frame, neg(flight->pivot)), flight->frame.turn};
}

/// At time 0.
INLINE Vec flight_velocity_at(const Flight *flight, Vec point) {
  return add_scaled(flight->velocity, left_of(sub(point, flight->frame.at)), flight->spin);
}

/// At time 0.
Touch flights_touch(const Flight *a, const Flight *b);

/// MEETING_GAP, widened by the rounding in these flights' coordinates.
float meeting_gap(const Flight *a, const Flight *b);

/// The first time up to `limit` at which a point has met and closes faster than `least_speed`, or
/// HUGE_FLOAT. With a `least_speed` of -HUGE_FLOAT any touch counts. If the search runs long it
/// returns a time before which they surely do not meet.
float impact_time(const Flight *a, const Flight *b, float limit, float least_speed);

#endif
