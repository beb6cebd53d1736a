#include "liquid/pockets.h"

#include "liquid/solids.h"

// The search is a flood fill of a square lattice that has this many points to a side.
#define SIDE 128
// In cells. A way through is always found if it is twice as wide as the lattice's pitch.
#define FINEST_PITCH 0.5F
// A pocket's reach over the body's length, and its area over the square of that. A disc in a notch
// of 20 degrees shuts off as much.
#define MOST_REACH 2.5F
#define MOST_AREA 1.5F

// No edge can lie between two neighbours that are both clear by half of the pitch.
static bool is_clear(LiquidStep *step, Vec point, float pitch) {
  return !nearest_solid(step, &point, 0.5F * pitch, 0);
}

Space space_at(LiquidStep *step, Vec point, float size) {
  KeyTable *stack = &step->work->stack;
  float pitch = maxf(FINEST_PITCH, MOST_REACH * size / (0.5F * SIDE));
  float room = MOST_AREA * size * size / (pitch * pitch);
  uint8_t seen[SIDE * SIDE / 8] = {0};
  Space space = SPACE_CRACK;
  pitch *= step->width;
  stack->count = 0;
  step->failed |= !PUSH(*stack, SIDE / 2 * (SIDE + 1));
  while (stack->count > 0) {
    int32_t index = key_low(stack->at[--stack->count]);
    int32_t x = index % SIDE;
    int32_t y = index / SIDE;
    Vec place = vec((float)x - 0.5F * SIDE, (float)y - 0.5F * SIDE);
    bool fresh = !(seen[index / 8] >> index % 8 & 1);
    seen[index / 8] |= (uint8_t)(1 << index % 8);
    if (fresh && is_clear(step, add_scaled(point, place, pitch), pitch)) {
      room -= 1.0F;
      if (room < 0.0F || x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0) {
        return SPACE_OPEN;
      }
      space = SPACE_POCKET;
      for (int32_t side = 0; side < 4; side++) {
        int32_t stride = side < NORTH ? 1 : SIDE;
        step->failed |= !PUSH(*stack, (uint64_t)(index + (side & 1 ? -stride : stride)));
      }
    }
  }
  return space;
}
