#include "soft/matrix3.h"

// Doubles keep the products in range.
Matrix3 inverse3(const Matrix3 *matrix, bool turns) {
  const F4 *rows = matrix->rows;
  double xx = rows[0][0];
  double xy = rows[0][1];
  double yy = rows[1][1];
  double xa = turns ? rows[0][2] : 0.0;
  double ya = turns ? rows[1][2] : 0.0;
  double aa = turns ? rows[2][2] : 1.0;
  double cofactors[3][3] = {{yy * aa - ya * ya, xa * ya - xy * aa, xy * ya - xa * yy},
                            {0.0, xx * aa - xa * xa, xy * xa - xx * ya},
                            {0.0, 0.0, turns ? xx * yy - xy * xy : 0.0}};
  double determinant = xx * cofactors[0][0] + xy * cofactors[0][1] + xa * cofactors[0][2];
  Matrix3 inverse = {0};
  for (int32_t i = 0; i < 9 && determinant > 0.0; i++) {
    double entry = cofactors[mini(i / 3, i % 3)][maxi(i / 3, i % 3)] / determinant;
    inverse.rows[i / 3][i % 3] = __builtin_fabs(entry) < HUGE_FLOAT ? (float)entry : 0.0F;
  }
  return inverse;
}
