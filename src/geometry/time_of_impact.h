// Finds when two moving, turning hulls first meet. It never gives a later time than the true one.
#ifndef CAROM_GEOMETRY_TIME_OF_IMPACT_H
#define CAROM_GEOMETRY_TIME_OF_IMPACT_H

#include "geometry/manifold.h"

/// A hull whose pivot follows a parabola while it turns evenly about it.
typedef struct {
  const Hull *hull;
  Transform frame; // of the pivot, at time 0
  Vec pivot;       // in the hull's frame
  Vec velocity, acceleration;
  float spin;
  float max_extent; // hull_max_extent from the pivot
  float size;       // of the pair that it is in, which scales the tolerances
} Sweep;

/// The same sweep, with its clock started `time` later.
Sweep sweep_after(const Sweep *sweep, float time);

/// The hull's own frame at time 0.
INLINE Transform sweep_hull_frame(const Sweep *sweep) {
  return (Transform){to_world(sweep->frame, neg(sweep->pivot)), sweep->frame.rotation};
}

/// At time 0.
INLINE Vec sweep_velocity_at(const Sweep *sweep, Vec point) {
  return add_scaled(sweep->velocity, left_of(sub(point, sweep->frame.position)), sweep->spin);
}

/// At time 0.
Touch sweeps_touch(const Sweep *a, const Sweep *b);

/// Surfaces this close have met. It allows for the rounding in these sweeps' coordinates.
float meeting_separation(const Sweep *a, const Sweep *b);

/// The first time up to `limit` at which a point has met and closes faster than `least_speed`, or
/// HUGE_FLOAT. With a `least_speed` of -HUGE_FLOAT any touch counts. If the search runs long it
/// returns a time before which they surely do not meet.
float time_of_impact(const Sweep *a, const Sweep *b, float limit, float least_speed);

#endif
