// Damages a real image as a tape says, and uses whatever still loads.
#ifndef CAROM_TESTS_DAMAGE_H
#define CAROM_TESTS_DAMAGE_H

#include "calls.h"
#include "scene.h"

typedef union {
  uint32_t bits;
  float value;
} Word;

// Picks a table first, so that the short ones get their share.
static inline int32_t next_place(Tape *tape, CaromHandle world, int32_t words) {
  int32_t table = next_byte(tape) % world_table_count;
  int32_t place = next_byte(tape) * 256;
  place += next_byte(tape);
  // The saved tables end the image.
  int32_t end = words;
  for (int32_t i = world_table_count - 1; i >= 0; i--) {
    const TableInfo *info = &world_tables[i];
    int32_t size = world_table(find_world(world), info)->count * info->row_bytes / 4;
    if (info->role <= TABLE_RARE) {
      end -= size;
      if (i == table && size > 0) {
        return end + place % size;
      }
    }
  }
  return place % (table % 2 ? end : words);
}

static inline void damage_word(Tape *tape, Word *words, int32_t place) {
  Word *word = &words[place];
  switch (next_byte(tape) % 6) {
  case 0:
    word->bits ^= 1U << next_byte(tape) % 32;
    break;
  case 1:
    word->bits += next_byte(tape) % 9 - 4;
    break;
  case 2:
    word->bits = next_byte(tape) - 1;
    break;
  case 3:
    *word = words[maxi(place - next_byte(tape), 0)];
    break;
  case 4:
    word->value = next_float(tape, -2.0F, 2.0F);
    break;
  default:
    word->value = next_extreme(tape);
  }
}

/// Returns whether the damaged image loaded. Its numbers may then be nonsense, but the world must
/// take every call and stay valid.
static inline bool try_damaged(Tape *tape, CaromHandle original, int32_t faults) {
  Bytes image = image_of(original);
  for (; faults > 0; faults--) {
    damage_word(tape, (Word *)image.at, next_place(tape, original, image.count / 4));
  }
  CaromHandle world = carom_world_load(image.at, image.count);
  CHECK(world == CAROM_BAD_IMAGE || has_image(world, image));
  free(image.at);
  if (world < 0) {
    return false;
  }
  carom_listen(world, 0, ALL_EVENTS);
  for (int32_t round = 0; round < 3; round++) {
    CHECK(carom_world_validate(world) == CAROM_OK);
    make_call(tape, world);
    CHECK(carom_world_step(world, 1.0 / 60.0) >= 0);
    call_cast(tape, world);
    call_contacts(tape, world);
  }
  CHECK(carom_world_validate(world) == CAROM_OK);
  for (int32_t slot = find_world(world)->bodies.count - 1; slot > 0; slot--) {
    carom_body_destroy(world, body_handle(find_world(world), slot));
  }
  CHECK(carom_world_validate(world) == CAROM_OK && carom_world_destroy(world) == CAROM_OK);
  return true;
}

#endif
