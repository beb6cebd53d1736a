// Scalars, plane vectors and rigid frames. Only operations that IEEE 754 defines exactly are used,
// so results are the same on every machine.
#ifndef CAROM_BASE_VEC_H
#define CAROM_BASE_VEC_H

#include "carom.h"

#include <assert.h> // the wasm is built without run-time assertions
#include <stdbool.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#ifdef __OPTIMIZE_SIZE__
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

/// Keeps a function out of its callers: to spare their registers, to show in a profile, to be
/// compiled only when it runs, or to stay fast where its only caller is built for size.
#define NOINLINE __attribute__((noinline))

#define PI 3.14159265358979F
/// Stands for infinity, which never enters the state. Sums and small multiples of it stay finite.
#define HUGE_FLOAT 1e30F

typedef CaromVec Vec;

/// A rigid transform. `rotation` is (cos, sin) of its angle.
typedef struct {
  Vec position, rotation;
} Transform;
static_assert(sizeof(Transform) == 4 * sizeof(float), "a transform is loaded as one vector");

INLINE float absf(float a) { return __builtin_fabsf(a); }
INLINE float rootf(float a) { return __builtin_sqrtf(a); }
#if defined(__wasm_simd128__) && !defined(__OPTIMIZE_SIZE__)
// Hosts choose between two floats with a branch, and between two vectors without one.
INLINE float minf(float a, float b) {
  return wasm_f32x4_extract_lane(wasm_f32x4_pmin(wasm_f32x4_splat(a), wasm_f32x4_splat(b)), 0);
}
INLINE float maxf(float a, float b) {
  return wasm_f32x4_extract_lane(wasm_f32x4_pmax(wasm_f32x4_splat(a), wasm_f32x4_splat(b)), 0);
}
#else
INLINE float minf(float a, float b) { return b < a ? b : a; }
INLINE float maxf(float a, float b) { return a < b ? b : a; }
#endif
INLINE float clampf(float a, float low, float high) { return minf(maxf(a, low), high); }
INLINE int32_t mini(int32_t a, int32_t b) { return b < a ? b : a; }
INLINE int32_t maxi(int32_t a, int32_t b) { return a < b ? b : a; }
/// Also false for a negative index.
INLINE bool is_below(int32_t index, int32_t count) { return (uint32_t)index < (uint32_t)count; }
/// False for NaN, like the next.
INLINE bool within(float a, float low, float high) { return a >= low && a <= high; }
INLINE bool bounded(float a, float most) { return absf(a) <= most; }
INLINE float inverse_or_zero(float a) { return a > 1.0F / HUGE_FLOAT ? 1.0F / a : 0.0F; }

INLINE Vec vec(float x, float y) { return (Vec){x, y}; }
INLINE Vec add(Vec a, Vec b) { return vec(a.x + b.x, a.y + b.y); }
INLINE Vec sub(Vec a, Vec b) { return vec(a.x - b.x, a.y - b.y); }
INLINE Vec neg(Vec a) { return vec(-a.x, -a.y); }
INLINE Vec scale(Vec a, float k) { return vec(k * a.x, k * a.y); }
INLINE Vec add_scaled(Vec a, Vec b, float k) { return vec(a.x + k * b.x, a.y + k * b.y); }
INLINE Vec lerp(Vec a, Vec b, float t) { return add_scaled(a, sub(b, a), t); }
INLINE float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
INLINE float cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
INLINE Vec left_of(Vec a) { return vec(-a.y, a.x); }
INLINE Vec right_of(Vec a) { return vec(a.y, -a.x); }
INLINE float length(Vec a) { return rootf(dot(a, a)); }
/// Never less than the length, and cheaper.
INLINE float rough_length(Vec a) { return absf(a.x) + absf(a.y); }
INLINE bool is_zero(Vec a) { return a.x == 0.0F && a.y == 0.0F; }
INLINE bool vec_bounded(Vec a, float most) { return bounded(a.x, most) && bounded(a.y, most); }

/// The direction of `a`, however long or short it is; zero for zero.
static inline Vec unit(Vec a) {
  float largest = maxf(absf(a.x), absf(a.y));
  if (largest == 0.0F) {
    return vec(0.0F, 0.0F);
  }
  Vec tame = vec(a.x / largest, a.y / largest);
  float size = length(tame);
  return vec(tame.x / size, tame.y / size);
}

INLINE Vec rotate(Vec turn, Vec a) {
  return vec(turn.x * a.x - turn.y * a.y, turn.y * a.x + turn.x * a.y);
}
INLINE Vec unrotate(Vec turn, Vec a) {
  return vec(turn.x * a.x + turn.y * a.y, turn.x * a.y - turn.y * a.x);
}
INLINE Vec to_world(Transform frame, Vec a) {
  return add(frame.position, rotate(frame.rotation, a));
}
INLINE Vec to_local(Transform frame, Vec a) {
  return unrotate(frame.rotation, sub(a, frame.position));
}
/// Frame b as seen from frame a.
INLINE Transform relative_transform(Transform a, Transform b) {
  return (Transform){to_local(a, b.position), unrotate(a.rotation, b.rotation)};
}
INLINE Transform inverse_transform(Transform a) {
  return (Transform){neg(unrotate(a.rotation, a.position)), vec(a.rotation.x, -a.rotation.y)};
}

#endif
