// A symmetric positive definite matrix in skyline form, and its L D L^T factor. The unit is a block
// of 4 by 4, which is two nodes, so that each of its rows fills a register.
#ifndef CAROM_SOFT_SKYLINE_H
#define CAROM_SOFT_SKYLINE_H

#include "base/lanes.h"

typedef struct {
  F4 rows[LANES];
} Block4;

/// Block4 (i, j) is at `blocks[starts[i] + j]`, for j from `firsts[i]` up to i.
typedef struct {
  Block4 *blocks;
  int32_t *firsts, *starts;
  int32_t size, block_count;
} Skyline;

/// An entry on the diagonal or below it.
INLINE float *skyline_entry(const Skyline *matrix, int32_t row, int32_t column) {
  assert(column <= row && column >> 2 >= matrix->firsts[row >> 2]);
  return (float *)&matrix->blocks[matrix->starts[row >> 2] + (column >> 2)].rows[row & 3] +
         (column & 3);
}

/// Replaces the lower triangle with L, and the diagonal blocks with the inverses of D's.
void skyline_factor(const Skyline *matrix);
/// In place.
void skyline_solve(const Skyline *factor, F4 *values);

#endif
