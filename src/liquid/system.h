// A symmetric, positive definite system on a sparse grid, with two right-hand sides at once. It is
// solved by conjugate gradients with the modified incomplete Cholesky preconditioner, MIC(0), as in
// Robert Bridson's "Fluid Simulation for Computer Graphics".
#ifndef CAROM_LIQUID_SYSTEM_H
#define CAROM_LIQUID_SYSTEM_H

#include "base/lanes.h"
#include "base/table.h"

typedef double D2 __attribute__((vector_size(16)));

/// Row 0 stands for no neighbour, and its unknown is always 0.
typedef struct {
  I4 neighbours;     // east, west, north and south; the west and south ones come earlier
  double weights[4]; // the negatives of their entries
  double diagonal;
  double pivot; // the inverse of the preconditioner's
} GridRow;

/// A further pair of entries, which the preconditioner leaves out.
typedef struct {
  int32_t rows[2];
  double weight;
} GridBridge;

/// A body adds J R J^T to the matrix, where each of its terms gives three entries of J.
typedef struct {
  D2 response[3][3];
  D2 sum[3]; // scratch, for the solve and for its caller
  int32_t owner;
} Coupling;

typedef struct {
  double jacobian[3];
  int32_t row, coupling;
} CouplingTerm;

typedef struct {
  D2 residual, direction, product, preconditioned;
} Iterate;

typedef struct {
  TABLE(GridRow) rows;
  TABLE(D2) sources, unknowns; // a solve starts from the unknowns as they are
  TABLE(Iterate) iterates;
  TABLE(GridBridge) bridges;
  TABLE(Coupling) couplings;
  TABLE(CouplingTerm) terms;
} GridSystem;

/// Empties it, and makes room for this many rows after row 0. False if memory cannot grow.
bool grid_system_begin(GridSystem *system, int32_t rows);
/// Iterates until the root mean square of each side's error is about its tolerance.
void grid_system_solve(GridSystem *system, D2 tolerance);

/// Sets each coupling's `sum` to J^T times the unknowns, or else times the iterates' directions.
void sum_couplings(GridSystem *system, bool unknowns);

#endif
