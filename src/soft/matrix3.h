// Symmetric 3 by 3 matrices between (x, y, angular) impulses and velocities.
#ifndef CAROM_SOFT_MATRIX3_H
#define CAROM_SOFT_MATRIX3_H

#include "base/lanes.h"

typedef struct {
  F4 rows[3];
} Matrix3;

INLINE Matrix3 diagonal3(F4 entries) {
  return (Matrix3){{{entries[0]}, {0.0F, entries[1]}, {0.0F, 0.0F, entries[2]}}};
}

INLINE F4 times3(const Matrix3 *matrix, F4 vector) {
  return vector[0] * matrix->rows[0] + vector[1] * matrix->rows[1] + vector[2] * matrix->rows[2];
}

/// Without `turns`, the angular row and column are left out, and are zeros in the inverse. All is
/// zeros for a matrix that is not positive definite.
Matrix3 inverse3(const Matrix3 *matrix, bool turns);

#endif
