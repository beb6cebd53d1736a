// Manifolds, casts and times of impact against brute force.
#include "geometry/cast.h"
#include "geometry/impact_time.h"
#include "hull_check.h"

#define SAMPLES 200

// How far apart the hulls' shadows on the normal are.
static float gap_along(const Hull *a, Frame frame_a, const Hull *b, Frame frame_b, Vec normal) {
  return dot(normal, sub(frame_b.at, frame_a.at)) - hull_extent(a, unrotate(frame_a.turn, normal)) -
         hull_extent(b, unrotate(frame_b.turn, neg(normal)));
}

static void test_manifolds(void) {
  int32_t near = 0;
  for (int32_t round = 0; round < 100000; round++) {
    Hull a = random_hull();
    Hull b = random_hull();
    Frame frame_a = random_frame(1.5F);
    Frame frame_b = random_frame(1.5F);
    double gap = true_gap(&a, frame_a, &b, frame_b);
    Manifold manifold = collide(&a, &b, frame_in(frame_a, frame_b));
    Touch touch = place_manifold(&manifold, &a, frame_a, &b, frame_b);
    CHECK_NEAR(length(touch.normal), 1.0, 1e-5);
    CHECK(manifold.gap <= gap + 1e-5);
    CHECK_NEAR(gap_along(&a, frame_a, &b, frame_b, touch.normal), manifold.gap, 1e-4);
    CHECK_NEAR(manifold.gap, gap, gap > 0.0 && gap < 0.01 ? 0.01 : 1e-4);
    if (gap > -0.02 && gap < 0.02) {
      near++;
      int32_t deeper = deeper_point(&touch);
      double half = 0.5 * absf(touch.gaps[deeper]) + 1e-3;
      CHECK_NEAR(gap_to_point(&a, frame_a, touch.points[deeper]), 0.0, half);
      CHECK_NEAR(gap_to_point(&b, frame_b, touch.points[deeper]), 0.0, half);
    }
  }
  CHECK(near > 500);
}

static double gap_at(const Flight *a, const Flight *b, float time) {
  Flight later_a = flight_after(a, time);
  Flight later_b = flight_after(b, time);
  return true_gap(a->hull, flight_hull_frame(&later_a), b->hull, flight_hull_frame(&later_b));
}

static void check_clear_until(const Flight *a, const Flight *b, float time) {
  for (int32_t i = 0; i <= SAMPLES; i++) {
    CHECK(gap_at(a, b, time * (float)i / SAMPLES) > -3e-4);
  }
}

static void test_casts(void) {
  int32_t hits = 0;
  for (int32_t round = 0; round < 4000; round++) {
    Hull hulls[] = {random_hull(), random_hull()};
    Flight a = {.hull = &hulls[0], .frame = random_frame(1.0F)};
    Flight b = {.hull = &hulls[1], .frame = random_frame(4.0F)};
    b.velocity = sub(random_vec(3.0F), b.frame.at);
    Cast cast = cast_hull(a.hull, a.frame, b.hull, b.frame, b.velocity);
    double gap = gap_at(&a, &b, 0.0F);
    if (gap < 0.001) {
      CHECK(gap > -0.001 || cast.gap < 0.0F);
      continue;
    }
    check_clear_until(&a, &b, minf(cast.fraction, 1.0F));
    if (cast.fraction <= 1.0F) {
      hits++;
      Frame there = flight_after(&b, cast.fraction).frame;
      CHECK_NEAR(gap_at(&a, &b, cast.fraction), 0.0, 1e-4);
      CHECK_NEAR(gap_along(a.hull, a.frame, b.hull, there, cast.normal), 0.0, 2e-4);
      CHECK_NEAR(gap_to_point(a.hull, a.frame, cast.point), 0.0, 2e-3);
      CHECK_NEAR(gap_to_point(b.hull, there, cast.point), 0.0, 2e-3);
    }
  }
  CHECK(hits > 500);
}

static Flight random_flight(const Hull *hull, float distance) {
  Flight flight = {.hull = hull, .frame = random_frame(distance), .pivot = hull->middle};
  flight.velocity = sub(random_vec(2.0F), flight.frame.at);
  flight.acceleration = random_below(2) ? random_vec(3.0F) : vec(0.0F, 0.0F);
  flight.spin = random_below(2) ? random_between(-3.0F, 3.0F) : 0.0F;
  flight.reach = hull_reach(hull, flight.pivot);
  return flight;
}

static void test_impact_times(void) {
  int32_t hits = 0;
  int32_t early = 0;
  for (int32_t round = 0; round < 4000; round++) {
    Hull hulls[] = {random_hull(), random_hull()};
    Flight a = random_flight(&hulls[0], 1.0F);
    Flight b = random_flight(&hulls[1], 4.0F);
    if (gap_at(&a, &b, 0.0F) < 0.001) {
      continue;
    }
    float time = impact_time(&a, &b, 1.0F, -HUGE_FLOAT);
    check_clear_until(&a, &b, minf(time, 1.0F));
    hits += time <= 1.0F;
    early += time <= 1.0F && gap_at(&a, &b, time) > 5.0F * MEETING_GAP;
  }
  // A search that runs long may stop short, but seldom does.
  CHECK(hits > 500 && early < hits / 100);
}

int main(void) {
  test_manifolds();
  test_casts();
  test_impact_times();
  return 0;
}
