#include "soft/skyline.h"

// A pivot keeps this share of its entry, which is above what rounding may take from it. Only a body
// so stiff that its mass is lost beside its stiffness comes to that.
#define LEAST_PIVOT 2e-6F

INLINE Block4 transposed(const Block4 *block) {
  Quad quad = transpose(block->rows[0], block->rows[1], block->rows[2], block->rows[3]);
  return (Block4){{quad.x, quad.y, quad.z, quad.w}};
}

// A row vector times a block.
INLINE F4 combine(const F4 *weights, const Block4 *block) {
  return (lane_of(weights, 0) * block->rows[0] + lane_of(weights, 1) * block->rows[1]) +
         (lane_of(weights, 2) * block->rows[2] + lane_of(weights, 3) * block->rows[3]);
}

INLINE Block4 product(const Block4 *a, const Block4 *b) {
  return (Block4){{combine(&a->rows[0], b), combine(&a->rows[1], b), combine(&a->rows[2], b),
                   combine(&a->rows[3], b)}};
}

INLINE void subtract_product(Block4 *from, const Block4 *a, const Block4 *b) {
  Block4 taken = product(a, b);
  *from = (Block4){{from->rows[0] - taken.rows[0], from->rows[1] - taken.rows[1],
                    from->rows[2] - taken.rows[2], from->rows[3] - taken.rows[3]}};
}

// By Gauss and Jordan. An unknown that nothing acts on gets 0.
static void invert(Block4 *block, F4 least_pivots) {
  for (int32_t k = 0; k < LANES; k++) {
    I4 here = (I4){0, 1, 2, 3} == k;
    float inverse = inverse_or_zero(maxf(lane_of(&block->rows[k], k), lane_of(&least_pivots, k)));
    F4 row = pick(here, splat(1.0F), block->rows[k]) * inverse;
    for (int32_t i = 0; i < LANES; i++) {
      block->rows[i] = keep(~here, block->rows[i]) - lane_of(&block->rows[i], k) * row;
    }
    block->rows[k] = row;
  }
}

void skyline_factor(const Skyline *matrix) {
  for (int32_t i = 0; i < matrix->size; i++) {
    Block4 *row = &matrix->blocks[matrix->starts[i]];
    int32_t first = matrix->firsts[i];
    // The row first becomes the transposes of L D's blocks.
    for (int32_t j = first; j < i; j++) {
      const Block4 *above = &matrix->blocks[matrix->starts[j]];
      Block4 sum = transposed(&row[j]);
      for (int32_t k = maxi(first, matrix->firsts[j]); k < j; k++) {
        subtract_product(&sum, &above[k], &row[k]);
      }
      row[j] = sum;
    }
    Block4 diagonal = transposed(&row[i]);
    F4 entries = {diagonal.rows[0][0], diagonal.rows[1][1], diagonal.rows[2][2],
                  diagonal.rows[3][3]};
    for (int32_t k = 0; k < LANES; k++) {
      diagonal.rows[k] = pick((I4){0, 1, 2, 3} < k, row[i].rows[k], diagonal.rows[k]);
    }
    for (int32_t j = first; j < i; j++) {
      Block4 upper = product(&matrix->blocks[matrix->starts[j] + j], &row[j]);
      Block4 lower = transposed(&upper);
      subtract_product(&diagonal, &lower, &row[j]);
      row[j] = lower;
    }
    invert(&diagonal, LEAST_PIVOT * entries);
    row[i] = diagonal;
  }
}

void skyline_solve(const Skyline *factor, F4 *values) {
  for (int32_t i = 0; i < factor->size; i++) {
    const Block4 *row = &factor->blocks[factor->starts[i]];
    Block4 sums = {0};
    for (int32_t j = factor->firsts[i]; j < i; j++) {
      sums.rows[0] += row[j].rows[0] * values[j];
      sums.rows[1] += row[j].rows[1] * values[j];
      sums.rows[2] += row[j].rows[2] * values[j];
      sums.rows[3] += row[j].rows[3] * values[j];
    }
    sums = transposed(&sums);
    values[i] -= (sums.rows[0] + sums.rows[1]) + (sums.rows[2] + sums.rows[3]);
  }
  for (int32_t i = 0; i < factor->size; i++) {
    values[i] = combine(&values[i], &factor->blocks[factor->starts[i] + i]);
  }
  for (int32_t i = factor->size - 1; i > 0; i--) {
    const Block4 *row = &factor->blocks[factor->starts[i]];
    const F4 known = values[i];
    for (int32_t j = i - 1, first = factor->firsts[i]; j >= first; j--) {
      values[j] -= combine(&known, &row[j]);
    }
  }
}
