#include "solver/cholesky.h"

// Eliminating a body couples all its earlier neighbours, which the last of them inherits.
bool cholesky_analyse(Cholesky *matrix) {
  matrix->blocks.count = 0;
  for (int32_t body = matrix->pivots.count - 1; body >= 0; body--) {
    Pivot *pivot = &matrix->pivots.at[body];
    pivot->first = matrix->blocks.count;
    if (!RESERVE_MORE(matrix->blocks, body)) {
      return false;
    }
    int32_t parent = 0;
    for (int32_t word = 0; word <= body >> 6; word++) {
      for (uint64_t bits = pivot->earlier[word]; bits; bits &= bits - 1) {
        Block *block = &matrix->blocks.at[matrix->blocks.count++];
        for (int32_t i = 0; i < 9; i++) {
          ((volatile double *)block->rows)[i] = 0.0; // a fill would be a call into the host
        }
        parent = block->earlier = 64 * word + __builtin_ctzll(bits);
      }
    }
    pivot->count = matrix->blocks.count - pivot->first;
    if (pivot->count > 1) {
      uint64_t *inherited = matrix->pivots.at[parent].earlier;
      for (int32_t word = 0; word <= parent >> 6; word++) {
        inherited[word] |= pivot->earlier[word];
      }
      inherited[parent >> 6] &= ~(1ULL << (parent & 63));
    }
  }
  return true;
}

INLINE double at_least(double value, double least) { return value > least ? value : least; }

INLINE void factor_pivot(Pivot *pivot) {
  double x = 1.0 / at_least(pivot->xx, pivot->least.x);
  double yx = pivot->yx * x;
  double zx = pivot->zx * x;
  double y = 1.0 / at_least(pivot->yy - yx * pivot->yx, pivot->least.y);
  double coupled = pivot->zy - zx * pivot->yx;
  double zy = coupled * y;
  double z = 1.0 / at_least(pivot->zz - zx * pivot->zx - zy * coupled, pivot->least.z);
  pivot->yx = yx;
  pivot->zx = zx;
  pivot->zy = zy;
  pivot->inverse = (Triple){x, y, z};
}

// L^-1 u, within one body.
INLINE Triple forward(const Pivot *pivot, Triple u) {
  double y = u.y - pivot->yx * u.x;
  return (Triple){u.x, y, u.z - pivot->zx * u.x - pivot->zy * y};
}

INLINE Triple over_pivots(const Pivot *pivot, Triple u) {
  return (Triple){u.x * pivot->inverse.x, u.y * pivot->inverse.y, u.z * pivot->inverse.z};
}

INLINE Triple block_times(const Block *block, Triple u) {
  return (Triple){triple_dot(block->rows[0], u), triple_dot(block->rows[1], u),
                  triple_dot(block->rows[2], u)};
}

// Takes a body's part from the row of the neighbour in `block`, whose fellows start at `first`.
INLINE void eliminate(Cholesky *matrix, const Pivot *pivot, const Block *first,
                      const Block *block) {
  Block scaled;
  for (int32_t i = 0; i < 3; i++) {
    scaled.rows[i] = over_pivots(pivot, block->rows[i]);
  }
  Pivot *neighbour = &matrix->pivots.at[block->earlier];
  neighbour->xx -= triple_dot(scaled.rows[0], block->rows[0]);
  neighbour->yx -= triple_dot(scaled.rows[1], block->rows[0]);
  neighbour->yy -= triple_dot(scaled.rows[1], block->rows[1]);
  neighbour->zx -= triple_dot(scaled.rows[2], block->rows[0]);
  neighbour->zy -= triple_dot(scaled.rows[2], block->rows[1]);
  neighbour->zz -= triple_dot(scaled.rows[2], block->rows[2]);
  Block *target = &matrix->blocks.at[neighbour->first];
  for (const Block *fellow = first; fellow < block; fellow++) {
    while (target->earlier != fellow->earlier) {
      target++;
    }
    for (int32_t i = 0; i < 3; i++) {
      add_multiple(&target->rows[i], block_times(&scaled, fellow->rows[i]), -1.0);
    }
  }
}

NOINLINE void cholesky_factor(Cholesky *matrix) {
  matrix->products = 0;
  for (int32_t body = matrix->pivots.count - 1; body >= 0; body--) {
    Pivot *pivot = &matrix->pivots.at[body];
    factor_pivot(pivot);
    for (int32_t i = 0; i < pivot->count; i++) {
      Block *first = &matrix->blocks.at[pivot->first];
      for (int32_t row = 0; row < 3; row++) {
        first[i].rows[row] = forward(pivot, first[i].rows[row]);
      }
      eliminate(matrix, pivot, first, &first[i]);
      matrix->products += i + 1;
    }
  }
}

NOINLINE void cholesky_solve(const Cholesky *matrix, Triple *values) {
  const Block *blocks = matrix->blocks.at;
  for (int32_t body = matrix->pivots.count - 1; body >= 0; body--) {
    const Pivot *pivot = &matrix->pivots.at[body];
    values[body] = forward(pivot, values[body]);
    Triple scaled = over_pivots(pivot, values[body]);
    for (int32_t i = pivot->first; i < pivot->first + pivot->count; i++) {
      add_multiple(&values[blocks[i].earlier], block_times(&blocks[i], scaled), -1.0);
    }
  }
  for (int32_t body = 0; body < matrix->pivots.count; body++) {
    const Pivot *pivot = &matrix->pivots.at[body];
    Triple u = values[body];
    for (int32_t i = pivot->first; i < pivot->first + pivot->count; i++) {
      Triple known = values[blocks[i].earlier];
      add_multiple(&u, blocks[i].rows[0], -known.x);
      add_multiple(&u, blocks[i].rows[1], -known.y);
      add_multiple(&u, blocks[i].rows[2], -known.z);
    }
    u = over_pivots(pivot, u);
    u.y -= pivot->zy * u.z;
    u.x -= pivot->yx * u.y + pivot->zx * u.z;
    values[body] = u;
  }
}
