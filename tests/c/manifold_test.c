// Manifolds, casts and times of impact against brute force.
#include "geometry/cast.h"
#include "geometry/time_of_impact.h"
#include "hull_check.h"

#define SAMPLES 200

// How far apart the hulls' shadows on the normal are.
static float separation_along(const Hull *a, Transform frame_a, const Hull *b, Transform frame_b,
                              Vec normal) {
  return dot(normal, sub(frame_b.position, frame_a.position)) -
         hull_extent(a, unrotate(frame_a.rotation, normal)) -
         hull_extent(b, unrotate(frame_b.rotation, neg(normal)));
}

static void test_manifolds(void) {
  int32_t near = 0;
  for (int32_t round = 0; round < 100000; round++) {
    Hull a = random_hull();
    Hull b = random_hull();
    Transform frame_a = random_frame(1.5F);
    Transform frame_b = random_frame(1.5F);
    double separation = true_separation(&a, frame_a, &b, frame_b);
    Manifold manifold = collide(&a, &b, relative_transform(frame_a, frame_b));
    Touch touch = place_manifold(&manifold, frame_a, frame_b, incident_radius(&manifold, &a, &b));
    CHECK_NEAR(length(touch.normal), 1.0, 1e-5);
    CHECK(manifold.separation <= separation + 1e-5);
    CHECK_NEAR(separation_along(&a, frame_a, &b, frame_b, touch.normal), manifold.separation, 1e-4);
    CHECK_NEAR(manifold.separation, separation,
               separation > 0.0 && separation < 0.01 ? 0.01 : 1e-4);
    if (separation > -0.02 && separation < 0.02) {
      near++;
      int32_t deeper = deeper_point(&touch);
      double half = 0.5 * absf(touch.separations[deeper]) + 1e-3;
      CHECK_NEAR(separation_to_point(&a, frame_a, touch.points[deeper]), 0.0, half);
      CHECK_NEAR(separation_to_point(&b, frame_b, touch.points[deeper]), 0.0, half);
    }
  }
  CHECK(near > 500);
}

static double separation_at(const Sweep *a, const Sweep *b, float time) {
  Sweep later_a = sweep_after(a, time);
  Sweep later_b = sweep_after(b, time);
  return true_separation(a->hull, sweep_hull_frame(&later_a), b->hull, sweep_hull_frame(&later_b));
}

static void check_clear_until(const Sweep *a, const Sweep *b, float time) {
  for (int32_t i = 0; i <= SAMPLES; i++) {
    CHECK(separation_at(a, b, time * (float)i / SAMPLES) > -3e-4);
  }
}

static void test_casts(void) {
  int32_t hits = 0;
  for (int32_t round = 0; round < 4000; round++) {
    Hull hulls[] = {random_hull(), random_hull()};
    Sweep a = {.hull = &hulls[0], .frame = random_frame(1.0F)};
    Sweep b = {.hull = &hulls[1], .frame = random_frame(4.0F)};
    b.velocity = sub(random_vec(3.0F), b.frame.position);
    Cast cast = cast_hull(a.hull, a.frame, b.hull, b.frame, b.velocity, 0.25F);
    double separation = separation_at(&a, &b, 0.0F);
    if (separation < 0.001) {
      CHECK(separation > -0.001 || cast.separation < 0.0F);
      continue;
    }
    check_clear_until(&a, &b, minf(cast.fraction, 1.0F));
    if (cast.fraction <= 1.0F) {
      hits++;
      Transform there = sweep_after(&b, cast.fraction).frame;
      CHECK_NEAR(separation_at(&a, &b, cast.fraction), 0.0, 1e-4);
      CHECK_NEAR(separation_along(a.hull, a.frame, b.hull, there, cast.normal), 0.0, 2e-4);
      CHECK_NEAR(separation_to_point(a.hull, a.frame, cast.point), 0.0, 2e-3);
      CHECK_NEAR(separation_to_point(b.hull, there, cast.point), 0.0, 2e-3);
    }
  }
  CHECK(hits > 500);
}

static Sweep random_sweep(const Hull *hull, float distance) {
  Sweep sweep = {.hull = hull, .frame = random_frame(distance), .pivot = hull->middle};
  sweep.velocity = sub(random_vec(2.0F), sweep.frame.position);
  sweep.acceleration = random_below(2) ? random_vec(3.0F) : vec(0.0F, 0.0F);
  sweep.spin = random_below(2) ? random_between(-3.0F, 3.0F) : 0.0F;
  sweep.max_extent = hull_max_extent(hull, sweep.pivot);
  sweep.size = 0.5F;
  return sweep;
}

static void test_impact_times(void) {
  int32_t hits = 0;
  int32_t early = 0;
  for (int32_t round = 0; round < 4000; round++) {
    Hull hulls[] = {random_hull(), random_hull()};
    Sweep a = random_sweep(&hulls[0], 1.0F);
    Sweep b = random_sweep(&hulls[1], 4.0F);
    if (separation_at(&a, &b, 0.0F) < 0.001) {
      continue;
    }
    float time = time_of_impact(&a, &b, 1.0F, -HUGE_FLOAT);
    check_clear_until(&a, &b, minf(time, 1.0F));
    hits += time <= 1.0F;
    early += time <= 1.0F && separation_at(&a, &b, time) > 5e-4F;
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
