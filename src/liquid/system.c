#include "liquid/system.h"

// The share of the dropped fill that moves to the diagonal. All of it would make the factor
// singular.
#define MODIFICATION 0.97
// A pivot that has lost more than this of its diagonal is not trusted.
#define LEAST_PIVOT 0.1
// Ten times what a pool of a million particles needs, so only an absurd one is cut short.
#define MOST_ITERATIONS 400
// Keeps a side that has no error at all from dividing 0 by 0.
#define TINY 1e-200

typedef int64_t Mask2 __attribute__((vector_size(16)));

bool grid_system_begin(GridSystem *system, int32_t rows) {
  if (!RESERVE(system->rows, rows + 1) || !RESERVE(system->sources, rows + 1) ||
      !RESERVE(system->unknowns, rows + 1) || !RESERVE(system->iterates, rows + 1)) {
    return false;
  }
  system->rows.count = rows + 1;
  system->bridges.count = system->couplings.count = system->terms.count = 0;
  system->rows.at[0] = (GridRow){0};
  system->iterates.at[0] = (Iterate){0};
  system->sources.at[0] = system->unknowns.at[0] = (D2){0.0, 0.0};
  return true;
}

static void factor(GridSystem *system) {
  GridRow *rows = system->rows.at;
  for (int32_t i = 1; i < system->rows.count; i++) {
    GridRow *row = &rows[i];
    assert(row->neighbours[1] < i && row->neighbours[3] < i && row->diagonal > 0.0);
    const GridRow *west = &rows[row->neighbours[1]];
    const GridRow *south = &rows[row->neighbours[3]];
    double pivot =
        row->diagonal -
        row->weights[1] * west->pivot * (row->weights[1] + MODIFICATION * west->weights[2]) -
        row->weights[3] * south->pivot * (row->weights[3] + MODIFICATION * south->weights[0]);
    row->pivot = 1.0 / (pivot < LEAST_PIVOT * row->diagonal ? row->diagonal : pivot);
  }
}

void sum_couplings(GridSystem *system, bool unknowns) {
  for (int32_t i = 0; i < system->couplings.count; i++) {
    D2 *sum = system->couplings.at[i].sum;
    sum[0] = sum[1] = sum[2] = (D2){0.0, 0.0};
  }
  for (int32_t i = 0; i < system->terms.count; i++) {
    const CouplingTerm *term = &system->terms.at[i];
    D2 value = unknowns ? system->unknowns.at[term->row] : system->iterates.at[term->row].direction;
    for (int32_t k = 0; k < 3; k++) {
      system->couplings.at[term->coupling].sum[k] += value * term->jacobian[k];
    }
  }
}

// Multiplies the directions by the matrix, and returns their dot product with the result.
static D2 multiply(GridSystem *system) {
  Iterate *at = system->iterates.at;
  const GridRow *rows = system->rows.at;
  D2 total = {0.0, 0.0};
  for (int32_t i = 1, count = system->rows.count; i < count; i++) {
    const GridRow *row = &rows[i];
    const int32_t *next = (const int32_t *)&row->neighbours;
    D2 product =
        at[i].direction * row->diagonal -
        (at[next[0]].direction * row->weights[0] + at[next[1]].direction * row->weights[1]) -
        (at[next[2]].direction * row->weights[2] + at[next[3]].direction * row->weights[3]);
    at[i].product = product;
    total += product * at[i].direction;
  }
  for (int32_t i = 0; i < system->bridges.count; i++) {
    const GridBridge *bridge = &system->bridges.at[i];
    Iterate *a = &at[bridge->rows[0]];
    Iterate *b = &at[bridge->rows[1]];
    a->product -= b->direction * bridge->weight;
    b->product -= a->direction * bridge->weight;
    total -= a->direction * b->direction * (2.0 * bridge->weight);
  }
  sum_couplings(system, false);
  for (int32_t i = 0; i < system->couplings.count; i++) {
    Coupling *coupling = &system->couplings.at[i];
    D2 sum[3] = {coupling->sum[0], coupling->sum[1], coupling->sum[2]};
#pragma GCC unroll 1
    for (int32_t k = 0; k < 3; k++) {
      const D2 *row = coupling->response[k];
      coupling->sum[k] = row[0] * sum[0] + row[1] * sum[1] + row[2] * sum[2];
    }
  }
  for (int32_t i = 0; i < system->terms.count; i++) {
    const CouplingTerm *term = &system->terms.at[i];
    const D2 *sum = system->couplings.at[term->coupling].sum;
    D2 flux = sum[0] * term->jacobian[0] + sum[1] * term->jacobian[1] + sum[2] * term->jacobian[2];
    at[term->row].product += flux;
    total += flux * at[term->row].direction;
  }
  return total;
}

// Goes `stride` along the directions, then preconditions the residuals. Returns the dot product of
// the two, which measures the error.
static D2 advance(GridSystem *system, D2 stride) {
  Iterate *at = system->iterates.at;
  D2 *unknowns = system->unknowns.at;
  const GridRow *rows = system->rows.at;
  int32_t count = system->rows.count;
  D2 error = {0.0, 0.0};
  for (int32_t i = 1; i < count; i++) {
    const GridRow *row = &rows[i];
    const int32_t *next = (const int32_t *)&row->neighbours;
    unknowns[i] += stride * at[i].direction;
    D2 residual = at[i].residual - stride * at[i].product;
    at[i].residual = residual;
    // Each row waits for the one to its west, so that term comes last.
    at[i].preconditioned = (residual + at[next[3]].preconditioned * row->weights[3]) * row->pivot +
                           at[next[1]].preconditioned * (row->weights[1] * row->pivot);
  }
  for (int32_t i = count - 1; i > 0; i--) {
    const GridRow *row = &rows[i];
    const int32_t *next = (const int32_t *)&row->neighbours;
    D2 value =
        (at[i].preconditioned + at[next[2]].preconditioned * (row->weights[2] * row->pivot)) +
        at[next[0]].preconditioned * (row->weights[0] * row->pivot);
    at[i].preconditioned = value;
    error += value * at[i].residual;
  }
  return error;
}

void grid_system_solve(GridSystem *system, D2 tolerance) {
  Iterate *at = system->iterates.at;
  int32_t count = system->rows.count;
  factor(system);
  for (int32_t i = 1; i < count; i++) {
    at[i].direction = system->unknowns.at[i];
  }
  multiply(system);
  for (int32_t i = 1; i < count; i++) {
    at[i].residual = system->sources.at[i];
    at[i].direction = (D2){0.0, 0.0};
  }
  D2 limit = tolerance * tolerance * (double)(count - 1);
  D2 stride = {1.0, 1.0};
  D2 last_error = {1.0, 1.0};
  for (int32_t iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    D2 error = advance(system, stride);
    Mask2 unfinished = (Mask2)(error > limit);
    if (!(unfinished[0] | unfinished[1])) {
      break;
    }
    D2 memory = error / (last_error + TINY);
    last_error = error;
    for (int32_t i = 1; i < count; i++) {
      at[i].direction = at[i].preconditioned + memory * at[i].direction;
    }
    stride = error / (multiply(system) + TINY);
  }
}
