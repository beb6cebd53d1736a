// Factors and solves a sparse, symmetric, positive definite matrix of 3 x 3 blocks, one row of
// blocks for each body, as L D L^T. The last body is eliminated first. So a tree whose bodies are
// numbered outwards from any root has no fill, and takes linear time.
#ifndef CAROM_SOLVER_CHOLESKY_H
#define CAROM_SOLVER_CHOLESKY_H

#include "base/table.h"

#define MOST_SYSTEM_BODIES 256

typedef struct {
  double x, y, z;
} Triple;

/// The coupling of a body with an earlier one: a row for each of the earlier one's unknowns.
typedef struct {
  Triple rows[3];
  int32_t earlier;
} Block;

typedef struct {
  uint64_t earlier[MOST_SYSTEM_BODIES / 64]; // the bodies that it has blocks for
  double xx, yx, yy, zx, zy, zz;             // its own block, and then L's part of that
  Triple inverse;                            // of its part of D
  Triple least;                              // no pivot is truly smaller
  int32_t first, count;                      // its blocks, in the order of their bodies
} Pivot;

typedef struct {
  TABLE(Pivot) pivots;
  TABLE(Block) blocks;
  int32_t products; // of two blocks, in the last factoring
} Cholesky;

/// Makes a body's row a diagonal one. `pivots` has room for it.
INLINE void cholesky_start(Cholesky *matrix, int32_t body, Triple diagonal) {
  Pivot *pivot = &matrix->pivots.at[body];
  for (int32_t word = 0; word < MOST_SYSTEM_BODIES / 64; word++) {
    ((volatile uint64_t *)pivot->earlier)[word] = 0; // a fill would be a call into the host
  }
  pivot->least = diagonal;
  pivot->xx = diagonal.x;
  pivot->yy = diagonal.y;
  pivot->zz = diagonal.z;
  pivot->yx = pivot->zx = pivot->zy = 0.0;
}

/// Declares that two bodies will be coupled.
INLINE void cholesky_join(Cholesky *matrix, int32_t a, int32_t b) {
  assert(a != b);
  matrix->pivots.at[maxi(a, b)].earlier[mini(a, b) >> 6] |= 1ULL << (mini(a, b) & 63);
}

/// Lays out the blocks, with their fill, as zeros. False if memory cannot grow.
bool cholesky_analyse(Cholesky *matrix);

INLINE void add_multiple(Triple *to, Triple from, double times) {
  *to = (Triple){to->x + times * from.x, to->y + times * from.y, to->z + times * from.z};
}
INLINE double triple_dot(Triple a, Triple b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// Adds weight u u^T to a body's own block.
INLINE void cholesky_add_own(Cholesky *matrix, int32_t body, Triple u, double weight) {
  Pivot *pivot = &matrix->pivots.at[body];
  Triple heavy = {weight * u.x, weight * u.y, weight * u.z};
  pivot->xx += heavy.x * u.x;
  pivot->yx += heavy.y * u.x;
  pivot->yy += heavy.y * u.y;
  pivot->zx += heavy.z * u.x;
  pivot->zy += heavy.z * u.y;
  pivot->zz += heavy.z * u.z;
}

/// Adds weight u v^T to the block of two bodies that were joined.
INLINE void cholesky_add_coupling(Cholesky *matrix, int32_t earlier, Triple u, int32_t later,
                                  Triple v, double weight) {
  Block *block = &matrix->blocks.at[matrix->pivots.at[later].first];
  while (block->earlier != earlier) {
    block++;
  }
  add_multiple(&block->rows[0], v, weight * u.x);
  add_multiple(&block->rows[1], v, weight * u.y);
  add_multiple(&block->rows[2], v, weight * u.z);
}

void cholesky_factor(Cholesky *matrix);
/// Turns the right-hand side into the solution.
void cholesky_solve(const Cholesky *matrix, Triple *values);

#endif
