// Six-node triangles of a co-rotational material in plane stress, four at a time.
//
// Take positions as complex numbers, z now and Z at rest, and let p = dz/dZ and q = dz/d(conj Z).
// The principal stretches are then |p| + |q| and |p| - |q|, the rotation is p / |p|, and the energy
// of a unit of area is 2 mu |q|^2 + 2 (mu + lambda) (|p| - 1)^2. That is Hooke's law in the frame
// that turns with the material, with no decomposition of a matrix.
#ifndef CAROM_SOFT_ELEMENTS_H
#define CAROM_SOFT_ELEMENTS_H

#include "state/soft_rows.h"

#define GAUSS_POINTS 3

typedef struct {
  Vec4 gradients[2]; // half those of the triangle's two coordinates, at rest
  F4 area;           // that the point stands for; 0 in a spare lane
} GaussPoints;

typedef struct {
  int32_t nodes[ELEMENT_NODES][LANES];
  GaussPoints points[GAUSS_POINTS];
} ElementBatch;

/// The derivatives of position along the triangle's two coordinates, or the forces on those.
typedef struct {
  Vec4 u, v;
} Tangents;

typedef struct {
  Vec4 p, q;
} Strain;

/// Over some mass, these are the squares of speeds.
typedef struct {
  float shear; // 4 mu
  float bulk;  // 4 (mu + lambda)
  float barrier;
} Moduli;

// Hooke's law lets an element be turned inside out at a finite cost. So a stretch below the onset
// meets a further stress of BARRIER_STIFFNESS E (onset - stretch)^2, which goes on linearly once
// the stretch is negative.
#define BARRIER_ONSET 0.7F
#define BARRIER_STIFFNESS 10.0F

INLINE Moduli moduli_of(const CaromSoftMaterial *material, float mass) {
  float modulus = material->modulus / mass;
  return (Moduli){2.0F * modulus / (1.0F + material->poisson_ratio),
                  2.0F * modulus / (1.0F - material->poisson_ratio), BARRIER_STIFFNESS * modulus};
}

/// The derivatives of the six shape functions along each coordinate, at each Gauss point.
extern const float shape_slopes[GAUSS_POINTS][2][ELEMENT_NODES];

/// Makes a batch of the next `count` elements, or of four if there are more.
void batch_make(ElementBatch *batch, const SoftElement *elements, int32_t count,
                const SoftNode *nodes);

/// Two vectors in one register.
INLINE F4 load_pair(const Vec *first, const Vec *second) {
#ifdef __wasm_simd128__
  return (F4)wasm_v128_load64_lane(second, wasm_v128_load64_zero(first), 1);
#else
  typedef double D2 __attribute__((vector_size(16)));
  double halves[2];
  __builtin_memcpy(&halves[0], first, sizeof(Vec));
  __builtin_memcpy(&halves[1], second, sizeof(Vec));
  return (F4)(D2){halves[0], halves[1]};
#endif
}

INLINE void store_pair(Vec *first, Vec *second, F4 pair) {
#ifdef __wasm_simd128__
  wasm_v128_store64_lane(first, (v128_t)pair, 0);
  wasm_v128_store64_lane(second, (v128_t)pair, 1);
#else
  __builtin_memcpy(first, &pair, sizeof(Vec));
  __builtin_memcpy(second, (const Vec *)&pair + 1, sizeof(Vec));
#endif
}

/// Adds the first two lanes.
INLINE void add_to_vec(Vec *to, F4 pair) {
#ifdef __wasm_simd128__
  wasm_v128_store64_lane(to, (v128_t)((F4)wasm_v128_load64_zero(to) + pair), 0);
#else
  F4 sum = load_pair(to, to) + pair;
  __builtin_memcpy(to, &sum, sizeof(Vec));
#endif
}

INLINE Vec4 gather_vecs(const Vec *from, const int32_t places[LANES]) {
  F4 low = load_pair(&from[places[0]], &from[places[1]]);
  F4 high = load_pair(&from[places[2]], &from[places[3]]);
  return (Vec4){SHUFFLE(low, high, 0, 2, 4, 6), SHUFFLE(low, high, 1, 3, 5, 7)};
}

/// The tangents at the three Gauss points, of which point i lies nearest to corner i. They follow
/// from `shape_slopes`, and share most of their terms.
INLINE void tangents_of(const Vec4 at[ELEMENT_NODES], Tangents out[GAUSS_POINTS]) {
  const F4 third = splat(1.0F / 3.0F);
  const F4 two = splat(2.0F);
  Vec4 sides[] = {sub4(at[1], at[0]), sub4(at[2], at[0])};
  Vec4 across[] = {scale4(sub4(at[4], at[5]), two), scale4(sub4(at[4], at[3]), two)};
  Vec4 u = scale4(sub4(across[0], sides[0]), third);
  Vec4 v = scale4(sub4(across[1], sides[1]), third);
  out[0] = (Tangents){add4(u, scale4(sub4(at[3], at[0]), two)),
                      add4(v, scale4(sub4(at[5], at[0]), two))};
  out[1] = (Tangents){add4(u, scale4(sub4(at[1], at[3]), two)), add4(v, across[1])};
  out[2] = (Tangents){add4(u, across[0]), add4(v, scale4(sub4(at[2], at[5]), two))};
}

INLINE void gather_tangents(const ElementBatch *batch, const Vec *positions,
                            Tangents out[GAUSS_POINTS]) {
  const Vec4 at[] = {
      gather_vecs(positions, batch->nodes[0]), gather_vecs(positions, batch->nodes[1]),
      gather_vecs(positions, batch->nodes[2]), gather_vecs(positions, batch->nodes[3]),
      gather_vecs(positions, batch->nodes[4]), gather_vecs(positions, batch->nodes[5])};
  tangents_of(at, out);
}

INLINE Strain strain_at(const GaussPoints *points, Tangents tangents) {
  const Vec4 *g = points->gradients;
  F4 xx = tangents.u.x * g[0].x + tangents.v.x * g[1].x;
  F4 xy = tangents.u.x * g[0].y + tangents.v.x * g[1].y;
  F4 yx = tangents.u.y * g[0].x + tangents.v.y * g[1].x;
  F4 yy = tangents.u.y * g[0].y + tangents.v.y * g[1].y;
  return (Strain){{xx + yy, yx - xy}, {xx - yy, yx + xy}};
}

/// The barrier's stress at a stretch, over its modulus.
INLINE F4 barrier_stress(F4 stretch) {
  F4 depth = max4(BARRIER_ONSET - stretch, splat(0.0F));
  F4 curved = min4(depth, splat(BARRIER_ONSET));
  return curved * (2.0F * depth - curved);
}

#endif
