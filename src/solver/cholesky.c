#include "solver/cholesky.h"

#define NO_COUPLING (-1)

// Until it is laid out, a pivot's `first` starts the list of its couplings.
bool cholesky_begin(Cholesky *matrix, CholeskyStore *store, int32_t bodies, int32_t joins) {
  SLICE_BEGIN(matrix->pivots, store->pivots);
  SLICE_BEGIN(matrix->blocks, store->blocks);
  store->couplings.count = 0;
  if (!RESERVE_MORE(store->pivots, bodies + 1) || !RESERVE_MORE(store->blocks, 1) ||
      !RESERVE(store->couplings, joins)) {
    return false;
  }
  store->pivots.count += matrix->pivots.count = bodies;
  cholesky_bind(matrix, store);
  for (int32_t body = 0; body < bodies; body++) {
    matrix->pivots.at[body].first = NO_COUPLING;
  }
  return true;
}

// Adds a block to those of the last pivot, in order, unless it has one for that body.
INLINE void insert_block(Block *blocks, int32_t *count, int32_t earlier) {
  int32_t place = *count;
  while (place > 0 && blocks[place - 1].earlier > earlier) {
    place--;
  }
  if (place == 0 || blocks[place - 1].earlier != earlier) {
    for (int32_t i = (*count)++; i > place; i--) {
      blocks[i].earlier = blocks[i - 1].earlier;
    }
    blocks[place].earlier = earlier;
  }
}

// Eliminating a body couples all its earlier neighbours, which the last of them inherits.
Layout cholesky_lay_out(Cholesky *matrix, CholeskyStore *store, int32_t most) {
  for (int32_t body = matrix->pivots.count - 1; body >= 0; body--) {
    Pivot *pivot = &matrix->pivots.at[body];
    int32_t count = 0;
    for (int32_t i = pivot->first; i != NO_COUPLING; i = store->couplings.at[i].next) {
      if (!RESERVE_MORE(store->blocks, count + 1)) {
        return LAYOUT_NO_MEMORY;
      }
      insert_block(&store->blocks.at[store->blocks.count], &count, store->couplings.at[i].earlier);
      if (count * (count + 1) / 2 > most) {
        return LAYOUT_TOO_DENSE;
      }
    }
    most -= count * (count + 1) / 2;
    if (!RESERVE_MORE(store->couplings, count)) {
      return LAYOUT_NO_MEMORY;
    }
    const Block *blocks = &store->blocks.at[store->blocks.count];
    for (int32_t i = count - 2; i >= 0; i--) {
      cholesky_join(matrix, store, blocks[count - 1].earlier, blocks[i].earlier);
    }
    pivot->first = matrix->blocks.count;
    pivot->count = count;
    matrix->blocks.count += count;
    store->blocks.count += count;
  }
  cholesky_bind(matrix, store);
  return LAYOUT_DONE;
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
  for (int32_t body = matrix->pivots.count - 1; body >= 0; body--) {
    Pivot *pivot = &matrix->pivots.at[body];
    factor_pivot(pivot);
    for (int32_t i = 0; i < pivot->count; i++) {
      Block *first = &matrix->blocks.at[pivot->first];
      for (int32_t row = 0; row < 3; row++) {
        first[i].rows[row] = forward(pivot, first[i].rows[row]);
      }
      eliminate(matrix, pivot, first, &first[i]);
    }
  }
}

NOINLINE void cholesky_solve(Cholesky *matrix) {
  Pivot *pivots = matrix->pivots.at;
  const Block *blocks = matrix->blocks.at;
  for (int32_t body = matrix->pivots.count - 1; body >= 0; body--) {
    Pivot *pivot = &pivots[body];
    pivot->value = forward(pivot, pivot->value);
    Triple scaled = over_pivots(pivot, pivot->value);
    for (int32_t i = pivot->first; i < pivot->first + pivot->count; i++) {
      add_multiple(&pivots[blocks[i].earlier].value, block_times(&blocks[i], scaled), -1.0);
    }
  }
  for (int32_t body = 0; body < matrix->pivots.count; body++) {
    Pivot *pivot = &pivots[body];
    Triple u = pivot->value;
    for (int32_t i = pivot->first; i < pivot->first + pivot->count; i++) {
      Triple known = pivots[blocks[i].earlier].value;
      add_multiple(&u, blocks[i].rows[0], -known.x);
      add_multiple(&u, blocks[i].rows[1], -known.y);
      add_multiple(&u, blocks[i].rows[2], -known.z);
    }
    u = over_pivots(pivot, u);
    u.y -= pivot->zy * u.z;
    u.x -= pivot->yx * u.y + pivot->zx * u.z;
    pivot->value = u;
  }
}
