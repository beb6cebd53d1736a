// Snapshots and saved worlds go on bit for bit, from every point of seeded random runs.
#include "calls.h"
#include "scene.h"

#define TAPE_BYTES 6000
#define DEPTH 4

typedef struct {
  Snapshot snapshot;
  Bytes image;
  Tape tape;
} Moment;

static Moment moment_of(CaromHandle world, Tape tape) {
  return (Moment){take_snapshot(world), image_of(world), tape};
}

static void drop_moment(Moment *moment) {
  drop_snapshot(&moment->snapshot);
  free(moment->image.at);
}

static void go_to(CaromHandle world, const Moment *moment) {
  restore(world, &moment->snapshot);
  CHECK(has_image(world, moment->image) && carom_world_validate(world) == CAROM_OK);
}

// After each call the world goes back a few, strays, and then makes the same calls again.
static void check_rollback_after_every_call(CaromHandle world, Tape tape) {
  Moment past[DEPTH] = {0};
  int32_t now = 0;
  for (; tape.at < tape.end; now++) {
    if (now >= DEPTH) {
      drop_moment(&past[now % DEPTH]);
    }
    past[now % DEPTH] = moment_of(world, tape);
    make_call(&tape, world);
    Moment present = moment_of(world, tape);
    int32_t back = random_below(mini(now + 1, DEPTH));
    const Moment *then = &past[(now - back) % DEPTH];
    go_to(world, then);
    uint8_t bytes[64];
    Tape astray = random_tape(bytes, sizeof bytes, 0);
    make_call(&astray, world);
    go_to(world, now % 2 ? then : &present);
    go_to(world, then);
    Tape again = then->tape;
    for (int32_t i = 0; i <= back; i++) {
      make_call(&again, world);
    }
    CHECK(has_image(world, present.image));
    drop_moment(&present);
  }
  for (int32_t i = 0; i < DEPTH; i++) {
    drop_moment(&past[i]);
  }
}

// The twin is saved and loaded again and again, so its trees and capacities are always fresh.
static void check_loading_after_every_call(CaromHandle world, Tape tape) {
  CaromHandle twin = twin_of(world);
  while (tape.at < tape.end) {
    Tape same = tape;
    make_call(&tape, world);
    make_call(&same, twin);
    check_world(world);
    CHECK(are_twins(world, twin) && hash_of(world) == hash_of(twin));
    CaromHandle old = twin;
    twin = twin_of(old);
    carom_world_destroy(old);
  }
  carom_world_destroy(twin);
}

static void test_a_step_leaves_the_geometry_uncopied(void) {
  CaromHandle world = make_scene(10);
  Snapshot before = take_snapshot(world);
  CHECK(carom_world_step(world, 0.01) >= 0);
  Snapshot places = before;
  CHECK(carom_world_reopen(world, places.sections, places.count) == CAROM_OK);
  int32_t stamped = 0;
  for (int32_t i = 0; i < places.count; i++) {
    stamped += places.sections[i].stamp != 0;
    CHECK((places.sections[i].stamp != 0) == !places.sections[i].address ||
          places.sections[i].bytes == 0);
  }
  CHECK(stamped > 0);
  drop_snapshot(&before);
  carom_world_destroy(world);
}

static void test_sections_that_do_not_fit_are_refused(void) {
  CaromHandle world = make_scene(10);
  Moment moment = moment_of(world, (Tape){0});
  CHECK(carom_world_reopen(world, moment.snapshot.sections, moment.snapshot.count - 1) < 0);
  for (int32_t i = 0; i < moment.snapshot.count; i++) {
    for (int32_t fault = 0; fault < 3; fault++) {
      Snapshot bad = moment.snapshot;
      CaromSection *section = &bad.sections[i];
      if (fault < 2) {
        section->bytes = fault ? section->bytes + 1 : (section->bytes + 4096) * 4096;
      } else if (section->stamp++ == 0) {
        continue;
      }
      CHECK(carom_world_reopen(world, bad.sections, bad.count) == CAROM_BAD_VALUE);
      CHECK(has_image(world, moment.image));
    }
  }
  drop_moment(&moment);
  carom_world_destroy(world);
}

// One changed bit, or two changed signs as in a mirror, must change about half of the hash.
static void test_every_hashed_bit_counts(void) {
  CaromHandle world = make_scene(10);
  uint64_t hash = hash_of(world);
  uint32_t *words = (uint32_t *)&find_world(world)->bodies.at[2];
  int32_t count = offsetof(Body, next_asleep) / sizeof *words;
  for (int32_t a = 0; a < count; a++) {
    for (int32_t b = 0; b < 32 + a; b++) {
      uint32_t *other = b < 32 ? &(uint32_t){0} : &words[b - 32];
      uint32_t bit = 1U << mini(b, 31);
      words[a] ^= bit;
      *other ^= bit;
      CHECK_NEAR(__builtin_popcountll(hash_of(world) ^ hash), 32, 22);
      words[a] ^= bit;
      *other ^= bit;
    }
  }
  CHECK(hash_of(world) == hash);
  CHECK(carom_world_set_time(world, 5.0) == CAROM_OK && hash_of(world) != hash);
  carom_world_destroy(world);
}

int main(void) {
  static uint8_t bytes[TAPE_BYTES];
  for (int32_t run = 0; run < 6; run++) {
    CaromHandle world = run % 2 ? make_scene(0) : carom_world_create(&earth);
    check_rollback_after_every_call(world, random_tape(bytes, TAPE_BYTES, run / 2 * 8));
    check_loading_after_every_call(world, random_tape(bytes, TAPE_BYTES, run / 2 * 8));
    carom_world_destroy(world);
  }
  test_a_step_leaves_the_geometry_uncopied();
  test_sections_that_do_not_fit_are_refused();
  test_every_hashed_bit_counts();
  return 0;
}
