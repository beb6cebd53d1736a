#include "base/trig.h"

Vec rotation_of(float angle) {
  Vec4 turn = rotation4(splat(angle));
  return vec(turn.x[0], turn.y[0]);
}
