// libFuzzer target: a damaged image is refused, or gives a world that takes every call.
#include "damage.h"

#define ORIGINALS 4

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // Just built, in first contact, in a heap, and long settled.
  static const int32_t ages[ORIGINALS] = {0, 30, 90, 600};
  static CaromHandle originals[ORIGINALS];
  Tape tape = {data, data + size, 0};
  int32_t choice = next_byte(&tape) % ORIGINALS;
  if (!originals[choice]) {
    originals[choice] = make_scene(ages[choice]);
  }
  try_damaged(&tape, originals[choice], 1 + next_byte(&tape) % 8);
  carom_world_destroy(carom_world_load(data, (int32_t)size));
  return 0;
}
