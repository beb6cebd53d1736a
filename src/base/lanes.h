// Four floats at a time. Compiler vector types let one kernel serve WebAssembly SIMD and native
// builds with the same bits.
#ifndef CAROM_BASE_LANES_H
#define CAROM_BASE_LANES_H

#include "base/vec.h"

#define LANES 4
#define ALL_LANES 15U

typedef float F4 __attribute__((vector_size(16)));
/// Whole numbers, or the masks that comparisons give.
typedef int32_t I4 __attribute__((vector_size(16)));

#ifdef __wasm_simd128__
// The compiler leaves these as written, in the patterns for which hosts have one instruction.
#define SHUFFLE(a, b, i, j, k, l) ((F4)wasm_i32x4_shuffle((v128_t)(a), (v128_t)(b), i, j, k, l))
#else
#define SHUFFLE __builtin_shufflevector
#endif

INLINE F4 splat(float a) { return (F4){a, a, a, a}; }
INLINE F4 keep(I4 mask, F4 a) { return (F4)(mask & (I4)a); }

#ifdef __wasm_simd128__
INLINE F4 pick(I4 mask, F4 yes, F4 no) {
  return (F4)wasm_v128_bitselect((v128_t)yes, (v128_t)no, (v128_t)mask);
}
// The pseudo-minimum is one x86 instruction; the NaN-aware one is about eight.
INLINE F4 min4(F4 a, F4 b) { return (F4)wasm_f32x4_pmin((v128_t)a, (v128_t)b); }
INLINE F4 max4(F4 a, F4 b) { return (F4)wasm_f32x4_pmax((v128_t)a, (v128_t)b); }
INLINE F4 root4(F4 a) { return (F4)wasm_f32x4_sqrt((v128_t)a); }
INLINE F4 abs4(F4 a) { return (F4)wasm_f32x4_abs((v128_t)a); }
INLINE F4 round4(F4 a) { return (F4)wasm_f32x4_nearest((v128_t)a); }
INLINE uint32_t lane_bits(I4 mask) { return wasm_i32x4_bitmask((v128_t)mask); }
#else
INLINE F4 pick(I4 mask, F4 yes, F4 no) { return (F4)((mask & (I4)yes) | (~mask & (I4)no)); }
INLINE F4 min4(F4 a, F4 b) { return pick(b < a, b, a); }
INLINE F4 max4(F4 a, F4 b) { return pick(a < b, b, a); }
INLINE F4 root4(F4 a) { return (F4){rootf(a[0]), rootf(a[1]), rootf(a[2]), rootf(a[3])}; }
INLINE F4 abs4(F4 a) { return (F4)((I4)a & INT32_MAX); }
INLINE F4 round4(F4 a) {
  return (F4){__builtin_rintf(a[0]), __builtin_rintf(a[1]), __builtin_rintf(a[2]),
              __builtin_rintf(a[3])};
}
INLINE uint32_t lane_bits(I4 mask) {
  I4 sign = mask >> 31;
  return (uint32_t)((sign[0] & 1) | (sign[1] & 2) | (sign[2] & 4) | (sign[3] & 8));
}
#endif

INLINE bool any_lane(I4 mask) { return lane_bits(mask) != 0; }
INLINE bool all_lanes(I4 mask) { return lane_bits(mask) == ALL_LANES; }
INLINE int32_t first_lane(uint32_t bits) {
  assert(bits != 0);
  return __builtin_ctz(bits);
}
INLINE F4 clamp4(F4 a, F4 low, F4 high) { return min4(max4(a, low), high); }
INLINE F4 inverse_or_zero4(F4 a) {
  F4 least = splat(1.0F / HUGE_FLOAT);
  return keep(a > least, 1.0F / max4(a, least));
}

/// For each set of lane bits, the lanes that it names, first to last.
extern const uint32_t packed_lanes[ALL_LANES + 1][LANES];

/// Writes the lanes that `bits` names at `to`, with no branch, and returns their end. There must be
/// room for all four.
INLINE int32_t *append_lanes(int32_t *to, I4 values, uint32_t bits) {
#ifdef __wasm_simd128__
  wasm_v128_store(to, wasm_i8x16_swizzle((v128_t)values, wasm_v128_load(packed_lanes[bits])));
#else
  for (int32_t lane = 0; lane < LANES; lane++) {
    to[lane] = values[(packed_lanes[bits][lane] & 0xFF) / sizeof(int32_t)];
  }
#endif
  return to + __builtin_popcount(bits);
}

/// The least of the four, in every lane.
INLINE F4 least4(F4 a) {
  F4 half = min4(a, SHUFFLE(a, a, 2, 3, 0, 1));
  return min4(half, SHUFFLE(half, half, 1, 0, 3, 2));
}
INLINE F4 greatest4(F4 a) {
  F4 half = max4(a, SHUFFLE(a, a, 2, 3, 0, 1));
  return max4(half, SHUFFLE(half, half, 1, 0, 3, 2));
}

typedef struct {
  F4 x, y, z, w;
} Quad;
static_assert(sizeof(Quad) == LANES * sizeof(F4), "a quad is indexed as an array of its rows");

INLINE Quad transpose(F4 a, F4 b, F4 c, F4 d) {
  F4 low_ab = SHUFFLE(a, b, 0, 4, 1, 5);
  F4 low_cd = SHUFFLE(c, d, 0, 4, 1, 5);
  F4 high_ab = SHUFFLE(a, b, 2, 6, 3, 7);
  F4 high_cd = SHUFFLE(c, d, 2, 6, 3, 7);
  return (Quad){SHUFFLE(low_ab, low_cd, 0, 1, 4, 5), SHUFFLE(low_ab, low_cd, 2, 3, 6, 7),
                SHUFFLE(high_ab, high_cd, 0, 1, 4, 5), SHUFFLE(high_ab, high_cd, 2, 3, 6, 7)};
}

/// Four plane vectors.
typedef struct {
  F4 x, y;
} Vec4;
static_assert(sizeof(Vec4) == 2 * sizeof(F4), "arrays of these are indexed as floats");

INLINE Vec4 add4(Vec4 a, Vec4 b) { return (Vec4){a.x + b.x, a.y + b.y}; }
INLINE Vec4 sub4(Vec4 a, Vec4 b) { return (Vec4){a.x - b.x, a.y - b.y}; }
INLINE Vec4 scale4(Vec4 a, F4 k) { return (Vec4){k * a.x, k * a.y}; }
INLINE F4 dot4(Vec4 a, Vec4 b) { return a.x * b.x + a.y * b.y; }
INLINE F4 cross4(Vec4 a, Vec4 b) { return a.x * b.y - a.y * b.x; }
INLINE Vec4 splat_vec(Vec a) { return (Vec4){splat(a.x), splat(a.y)}; }
INLINE Vec4 rotate4(Vec4 turn, Vec4 a) {
  return (Vec4){turn.x * a.x - turn.y * a.y, turn.y * a.x + turn.x * a.y};
}
INLINE float lane_of(const F4 *from, int32_t lane) { return ((const float *)from)[lane]; }
INLINE Vec lane_vec(const Vec4 *from, int32_t lane) {
  return vec(lane_of(&from->x, lane), lane_of(&from->y, lane));
}
INLINE void set_lane_vec(Vec4 *to, int32_t lane, Vec a) {
  to->x[lane] = a.x;
  to->y[lane] = a.y;
}

// Wasm's own copy and fill are calls into the host, which cost more than a short row does. Volatile
// stores keep the compiler from choosing them. `bytes` is a multiple of 16.
INLINE void copy_row(void *to, const void *from, uint32_t bytes) {
  assert(bytes % sizeof(F4) == 0);
  for (uint32_t i = 0; i < bytes / sizeof(F4); i++) {
    ((volatile F4 *)to)[i] = ((const F4 *)from)[i];
  }
}
INLINE void clear_row(void *row, uint32_t bytes) {
  assert(bytes % sizeof(F4) == 0);
  for (uint32_t i = 0; i < bytes / sizeof(F4); i++) {
    ((volatile F4 *)row)[i] = splat(0.0F);
  }
}

#endif
