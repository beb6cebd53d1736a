// Assertions and seeded random numbers for the native tests. A failed check ends the program.
#ifndef CAROM_TESTS_CHECK_H
#define CAROM_TESTS_CHECK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) ((condition) ? (void)0 : check_failed(#condition, __FILE__, __LINE__))
/// Fails for NaN.
#define CHECK_NEAR(got, want, tolerance) check_near(got, want, tolerance, #got, __FILE__, __LINE__)

static inline _Noreturn void check_failed(const char *text, const char *file, int line) {
  (void)fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
  abort();
}

static inline void check_near(double got, double want, double tolerance, const char *text,
                              const char *file, int line) {
  if (!(got >= want - tolerance && got <= want + tolerance)) {
    (void)fprintf(stderr, "got %.9g, want %.9g within %.3g\n", got, want, tolerance);
    check_failed(text, file, line);
  }
}

/// The same sequence in every run: the high half of a linear congruential generator.
static inline uint32_t random_bits(void) {
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(state >> 32);
}

static inline float random_between(float low, float high) {
  return low + (high - low) * ((float)(random_bits() >> 8) / 16777216.0F);
}

/// From 0 to count - 1.
static inline int32_t random_below(int32_t count) {
  return (int32_t)((uint64_t)random_bits() * (uint32_t)count >> 32);
}

#endif
