// libFuzzer target: no sequence of calls breaks a world, and a restored or loaded world goes on bit
// for bit.
#include "calls.h"
#include "scene.h"

#define MOST_CALLS 200

static void check_twin_keeps_up(Tape *tape, CaromHandle world) {
  CaromHandle twin = twin_of(world);
  Tape same = *tape;
  make_call(tape, world);
  make_call(&same, twin);
  CHECK(carom_world_step(world, 0.02) >= 0 && carom_world_step(twin, 0.02) >= 0);
  CHECK(are_twins(world, twin));
  carom_world_destroy(twin);
}

static void make_starved_call(Tape *tape, CaromHandle world) {
  carom_memory_limit(carom_memory_used() + 64.0 * next_byte(tape));
  make_call(tape, world);
  carom_memory_limit(0);
}

static void play(Tape *tape, CaromHandle world) {
  Snapshot snapshot = take_snapshot(world);
  Bytes image = image_of(world);
  for (int32_t calls = 0; calls < MOST_CALLS && tape->at < tape->end; calls++) {
    int32_t choice = next_byte(tape) % 64;
    if (choice == 1) {
      drop_snapshot(&snapshot);
      free(image.at);
      snapshot = take_snapshot(world);
      image = image_of(world);
    } else if (choice == 2) {
      restore(world, &snapshot);
      CHECK(has_image(world, image));
    } else if (choice == 3) {
      check_twin_keeps_up(tape, world);
    } else if (choice < 8) {
      make_starved_call(tape, world);
    } else {
      make_call(tape, world);
    }
    check_world(world);
  }
  drop_snapshot(&snapshot);
  free(image.at);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Tape tape = {data, data + size, 0};
  tape.wildness = next_byte(&tape) % 4 * 12;
  CaromWorldDef def = next_world(&tape);
  CaromHandle world = one_in(&tape, 4) ? make_scene(0) : carom_world_create(&def);
  if (world > 0) {
    play(&tape, world);
    CHECK(carom_world_destroy(world) == CAROM_OK);
  }
  return 0;
}
