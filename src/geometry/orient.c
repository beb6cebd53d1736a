#include "geometry/orient.h"

#define TERMS 6

static int32_t sign_of(double a) { return (a > 0.0) - (a < 0.0); }

// A product of two floats is exact in a double. The products are summed into parts that keep every
// rounding error and do not overlap, so the last part that is not zero has the sum's sign.
static int32_t exact_orient(Vec a, Vec b, Vec c) {
  double parts[TERMS] = {(double)a.x * b.y,  (double)b.x * c.y,  (double)c.x * a.y,
                         -(double)a.y * b.x, -(double)b.y * c.x, -(double)c.y * a.x};
  for (int32_t top = 1; top < TERMS; top++) {
    for (int32_t i = 0; i < top; i++) {
      double sum = parts[top] + parts[i];
      double taken = sum - parts[top];
      parts[i] = (parts[top] - (sum - taken)) + (parts[i] - taken);
      parts[top] = sum;
    }
  }
  int32_t top = TERMS - 1;
  while (top > 0 && parts[top] == 0.0) {
    top--;
  }
  return sign_of(parts[top]);
}

double doubled_area(Vec a, Vec b, Vec c) {
  return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

int32_t orient(Vec a, Vec b, Vec c) {
  double area = doubled_area(a, b, c);
  // Rounding can change the sign only where the area's two products nearly cancel.
  double product = ((double)b.x - a.x) * ((double)c.y - a.y);
  return __builtin_fabs(area) >= 1e-14 * __builtin_fabs(product) ? sign_of(area)
                                                                 : exact_orient(a, b, c);
}
