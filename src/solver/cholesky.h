// Factors and solves a sparse, symmetric, positive definite matrix of 3 x 3 blocks, one row of
// blocks for each body, as L D L^T. The last body is eliminated first. So a tree whose bodies are
// numbered outwards from any root has no fill, and takes linear time.
#ifndef CAROM_SOLVER_CHOLESKY_H
#define CAROM_SOLVER_CHOLESKY_H

#include "base/table.h"

typedef struct {
  double x, y, z;
} Triple;

/// The coupling of a body with an earlier one: a row for each of the earlier one's unknowns.
typedef struct {
  Triple rows[3];
  int32_t earlier;
} Block;

typedef struct {
  double xx, yx, yy, zx, zy, zz; // its own block, and then L's part of that
  Triple inverse;                // of its part of D
  Triple least;                  // no pivot is truly smaller
  Triple value;                  // its part of the right-hand side, and then of the solution
  int32_t first, count;          // its blocks, in the order of their bodies
} Pivot;

/// That a body has a block for an earlier one, in a list of such.
typedef struct {
  int32_t earlier, next;
} Coupling;

/// The memory of any number of matrices. Only the last one can be laid out.
typedef struct {
  TABLE(Pivot) pivots;
  TABLE(Block) blocks;
  TABLE(Coupling) couplings;
} CholeskyStore;

typedef struct {
  SLICE(Pivot) pivots;
  SLICE(Block) blocks;
} Cholesky;

typedef enum { LAYOUT_DONE, LAYOUT_TOO_DENSE, LAYOUT_NO_MEMORY } Layout;

/// Begins a matrix for that many bodies, with room for that many joins. False if memory cannot
/// grow.
bool cholesky_begin(Cholesky *matrix, CholeskyStore *store, int32_t bodies, int32_t joins);

/// Declares that two bodies will be coupled.
INLINE void cholesky_join(Cholesky *matrix, CholeskyStore *store, int32_t a, int32_t b) {
  assert(a != b && is_below(a, matrix->pivots.count) && is_below(b, matrix->pivots.count));
  int32_t *list = &matrix->pivots.at[maxi(a, b)].first;
  APPEND(store->couplings, (Coupling){mini(a, b), *list});
  *list = store->couplings.count - 1;
}

/// Lays out the blocks, with their fill. It gives up if factoring would take more products of two
/// blocks than `most`.
Layout cholesky_lay_out(Cholesky *matrix, CholeskyStore *store, int32_t most);

INLINE void cholesky_bind(Cholesky *matrix, const CholeskyStore *store) {
  SLICE_BIND(matrix->pivots, store->pivots);
  SLICE_BIND(matrix->blocks, store->blocks);
}

/// Gives the last matrix's memory back to the store.
INLINE void cholesky_end(const Cholesky *matrix, CholeskyStore *store) {
  store->pivots.count = matrix->pivots.first;
  store->blocks.count = matrix->blocks.first;
}

/// Makes a body's row a diagonal one.
INLINE void cholesky_start(Cholesky *matrix, int32_t body, Triple diagonal) {
  Pivot *pivot = &matrix->pivots.at[body];
  pivot->least = diagonal;
  pivot->xx = diagonal.x;
  pivot->yy = diagonal.y;
  pivot->zz = diagonal.z;
  pivot->yx = pivot->zx = pivot->zy = 0.0;
  for (int32_t block = pivot->first; block < pivot->first + pivot->count; block++) {
    volatile Triple *rows = matrix->blocks.at[block].rows; // a fill would be a call into the host
    for (int32_t i = 0; i < 3; i++) {
      rows[i].x = rows[i].y = rows[i].z = 0.0;
    }
  }
}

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
/// Turns the pivots' values into the solution.
void cholesky_solve(Cholesky *matrix);

#endif
