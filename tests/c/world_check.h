// Copies of a world's state to compare and to go back to, and the checks that are too slow for
// carom_world_validate.
#ifndef CAROM_TESTS_WORLD_CHECK_H
#define CAROM_TESTS_WORLD_CHECK_H

#include "api/handles.h"
#include "check.h"
#include "collide/filter.h"
#include "state/contacts.h"

#include <string.h>

/// From the C library, so that the engine's limit and its count of memory leave it out.
typedef struct {
  uint8_t *at;
  int32_t count;
} Bytes;

static inline Bytes take_bytes(int32_t count) {
  Bytes bytes = {calloc(maxi(count, 1), 1), count};
  CHECK(bytes.at && count >= 0);
  return bytes;
}

static inline Bytes image_of(CaromHandle world) {
  Bytes image = take_bytes(carom_world_save(world, NULL, 0));
  CHECK(carom_world_save(world, image.at, image.count) == image.count);
  return image;
}

/// Stricter than equal hashes: it takes in the contacts and all the bookkeeping.
static inline bool has_image(CaromHandle world, Bytes wanted) {
  Bytes image = image_of(world);
  bool same = image.count == wanted.count && memcmp(image.at, wanted.at, image.count) == 0;
  free(image.at);
  return same;
}

static inline bool are_twins(CaromHandle a, CaromHandle b) {
  Bytes image = image_of(a);
  bool same = has_image(b, image);
  free(image.at);
  return same;
}

static inline CaromHandle twin_of(CaromHandle world) {
  Bytes image = image_of(world);
  CaromHandle twin = carom_world_load(image.at, image.count);
  CHECK(twin > 0 && has_image(twin, image));
  free(image.at);
  return twin;
}

static inline uint64_t hash_of(CaromHandle world) {
  uint32_t words[2];
  CHECK(carom_world_hash(world, words) == CAROM_OK);
  return (uint64_t)words[0] << 32 | words[1];
}

typedef struct {
  CaromSection sections[CAROM_MAX_SECTIONS]; // with the addresses of the copies
  int32_t count;
} Snapshot;

static inline Snapshot take_snapshot(CaromHandle world) {
  Snapshot snapshot;
  snapshot.count = carom_world_sections(world, snapshot.sections);
  CHECK(snapshot.count > 0 && snapshot.count <= CAROM_MAX_SECTIONS);
  for (int32_t i = 0; i < snapshot.count; i++) {
    CaromSection *section = &snapshot.sections[i];
    Bytes copy = take_bytes((int32_t)section->bytes);
    section->address = copy.count ? memcpy(copy.at, section->address, copy.count) : copy.at;
  }
  return snapshot;
}

static inline void restore(CaromHandle world, const Snapshot *snapshot) {
  Snapshot places = *snapshot;
  CHECK(carom_world_reopen(world, places.sections, places.count) == CAROM_OK);
  for (int32_t i = 0; i < places.count; i++) {
    if (places.sections[i].address) {
      memcpy(places.sections[i].address, snapshot->sections[i].address, places.sections[i].bytes);
    }
  }
}

static inline void drop_snapshot(Snapshot *snapshot) {
  while (snapshot->count > 0) {
    free(snapshot->sections[--snapshot->count].address);
  }
}

// Two pieces that may collide have one contact exactly when their `paired` boxes overlap.
static inline void check_pairs(const World *world) {
  int32_t count = world->pieces.count;
  Bytes met = take_bytes(count * count);
  for (int32_t i = 0; i < world->contacts.count; i++) {
    const int32_t *piece = world->contacts.at[i].piece;
    met.at[mini(piece[0], piece[1]) * count + maxi(piece[0], piece[1])]++;
  }
  for (int32_t a = 1; a < count; a++) {
    for (int32_t b = a + 1; b < count; b++) {
      bool near = box_overlaps(world->proxies.at[a].paired, world->proxies.at[b].paired);
      CHECK(met.at[a * count + b] == (near && has_contact(pair_kind(world, a, b))));
    }
  }
  free(met.at);
}

// Each box holds its piece, but for rounding.
static inline void check_boxes(const World *world) {
  for (int32_t piece = 1; piece < world->pieces.count; piece++) {
    const Proxy *proxy = &world->proxies.at[piece];
    const Body *body = &world->bodies.at[world->pieces.at[piece].body];
    Box tight = hull_box(&world->hulls.at[piece], body_origin(body));
    float rounding =
        1e-6F * (greatest4(abs4(tight))[0] + body->max_extent + length(body->local_center));
    CHECK(proxy->tree == TREE_NONE || box_contains(box_grow(proxy->box, rounding), tight));
  }
}

/// For a world that only the engine has written to.
static inline void check_world(CaromHandle world) {
  CHECK(carom_world_validate(world) == CAROM_OK);
  check_pairs(find_world(world));
  check_boxes(find_world(world));
}

#endif
