// Each allocation fails in turn, and the world stays valid and usable. Nothing leaks.
#include "calls.h"
#include "scene.h"

// No block, and no growth of one, is smaller, so limits this far apart fail each in turn.
#define FINEST 12

static int32_t failures;

static double next_room(double room) { return room + FINEST + floor(room / 64.0); }

// A loaded world has no scratch yet, and few spare rows, so most calls on it must allocate.
static void starve_call(CaromHandle world, Tape tape, CaromHandle outcome) {
  int32_t result = CAROM_NO_MEMORY;
  for (double room = 0.0; result == CAROM_NO_MEMORY;) {
    CaromHandle twin = twin_of(world);
    Tape same = tape;
    carom_listen(twin, 0, ALL_EVENTS);
    carom_memory_limit(carom_memory_used() + room);
    result = make_call(&same, twin);
    carom_memory_limit(0);
    if (result == CAROM_NO_MEMORY) {
      failures++;
      check_world(twin);
      CHECK(carom_world_step(twin, 0.01) >= 0);
      check_world(twin);
    } else {
      CHECK(are_twins(twin, outcome));
    }
    carom_world_destroy(twin);
    room = next_room(room);
  }
}

static void starve_every_call(CaromHandle world, int32_t calls) {
  CaromHandle ahead = twin_of(world);
  for (int32_t i = 0; i < calls; i++) {
    uint8_t bytes[256];
    Tape tape = random_tape(bytes, sizeof bytes, 0);
    make_call((Tape[]){tape}, ahead);
    starve_call(world, tape, ahead);
    make_call(&tape, world);
  }
  carom_world_destroy(ahead);
  carom_world_destroy(world);
}

static void test_making_a_world_fails_cleanly(Bytes image) {
  CaromHandle world = CAROM_NO_MEMORY;
  for (int32_t room = 1; world == CAROM_NO_MEMORY; room += FINEST) {
    double used = carom_memory_used();
    carom_memory_limit(used + room);
    world = image.at ? carom_world_load(image.at, image.count) : carom_world_create(&earth);
    carom_memory_limit(0);
    CHECK(world > 0 || carom_memory_used() == used);
  }
  check_world(world);
  carom_world_destroy(world);
}

// With no room at all, run after run of calls must still leave a world that recovers.
static void test_a_long_famine(void) {
  static uint8_t bytes[20000];
  CaromHandle world = make_scene(5);
  Tape tape = random_tape(bytes, sizeof bytes, 0);
  for (int32_t i = 0; tape.at < tape.end; i++) {
    carom_memory_limit(i % 200 < 190 ? 1 : 0);
    make_call(&tape, world);
    check_world(world);
  }
  carom_memory_limit(0);
  CHECK(carom_world_step(world, 0.01) >= 0);
  carom_world_destroy(world);
}

static void test_blocks_are_counted(void) {
  double used = carom_memory_used();
  void *block = carom_alloc(1000);
  CHECK(block && carom_memory_used() == used + 1000 && !carom_alloc(UINT32_MAX));
  carom_memory_limit(used + 1500);
  CHECK(!carom_alloc(1000));
  carom_memory_limit(0);
  carom_free(block);
  carom_free(NULL);
}

int main(void) {
  CaromHandle world = make_scene(40);
  test_making_a_world_fails_cleanly((Bytes){0});
  Bytes image = image_of(world);
  test_making_a_world_fails_cleanly(image);
  free(image.at);
  carom_world_destroy(world);
  // Only the table of the worlds' handles is left.
  double used = carom_memory_used();
  starve_every_call(carom_world_create(&earth), 120);
  starve_every_call(make_scene(40), 20);
  CHECK(failures > 1000);
  test_a_long_famine();
  test_blocks_are_counted();
  CHECK(carom_memory_used() == used);
  return 0;
}
