#include "base/trig.h"

Vec turn_of(float angle) {
  Vec4 turn = turn4(splat(angle));
  return vec(turn.x[0], turn.y[0]);
}
