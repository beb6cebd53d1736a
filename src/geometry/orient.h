// Tells which way three points turn. The answer is exact, so the decisions about a polygon that
// rest on it never contradict each other.
#ifndef CAROM_GEOMETRY_ORIENT_H
#define CAROM_GEOMETRY_ORIENT_H

#include "base/vec.h"

/// 1 if a, b, c turn left, -1 if they turn right, and 0 if they lie exactly on one line.
int32_t orient(Vec a, Vec b, Vec c);
/// (b - a) x (c - a), rounded: twice the triangle's signed area.
double doubled_area(Vec a, Vec b, Vec c);

#endif
