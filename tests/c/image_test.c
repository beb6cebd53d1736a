// Loading refuses what saving did not write, and the validator sees each kind of fault.
#include "damage.h"

static void test_other_lengths_are_refused_before_any_allocation(CaromHandle world) {
  Bytes image = image_of(world);
  Bytes longer = take_bytes(image.count + 8);
  memcpy(longer.at + 1, image.at, image.count);
  carom_memory_limit(1);
  for (int32_t count = 0; count < longer.count; count++) {
    int32_t wanted = count == image.count ? CAROM_NO_MEMORY : CAROM_BAD_IMAGE;
    CHECK(carom_world_load(longer.at + 1, count) == wanted);
  }
  carom_memory_limit(0);
  CaromHandle unaligned = carom_world_load(longer.at + 1, image.count);
  CHECK(has_image(unaligned, image));
  carom_world_destroy(unaligned);
  free(longer.at);
  free(image.at);
}

static void test_a_short_buffer_is_left_alone(CaromHandle world) {
  Bytes buffer = take_bytes(carom_world_save(world, NULL, 0) - 1);
  CHECK(carom_world_save(world, buffer.at, buffer.count) == buffer.count + 1 && buffer.at[0] == 0);
  free(buffer.at);
}

static bool is_refused_with(CaromHandle world, void *field, uint32_t bits) {
  uint32_t *word = field;
  uint32_t old = *word;
  *word = bits;
  Bytes image = image_of(world);
  CaromHandle loaded = carom_world_load(image.at, image.count);
  CHECK(carom_world_validate(world) == mini(loaded, CAROM_OK));
  carom_world_destroy(loaded);
  free(image.at);
  *word = old;
  return loaded == CAROM_BAD_IMAGE;
}

// As a float this is NaN, and as an index, a count or flags it is far too large. So a field that is
// added to a row and not to the validator fails here.
static void check_every_word(CaromHandle world, void *row, size_t from, size_t to) {
  for (size_t offset = from; offset < to; offset += 4) {
    if (!is_refused_with(world, (char *)row + offset, 0x7fc00000U)) {
      (void)fprintf(stderr, "unchecked at offset %zu of %zu\n", offset, to);
      CHECK(false);
    }
  }
}

static void test_every_word_of_a_row_is_checked(CaromHandle handle) {
  World *world = find_world(handle);
  CHECK(world->contacts.count >= 3);
  // Row 0 stands for none, row 1 is free, and row 2 is in use.
  for (int32_t i = 0; i < 3; i++) {
    check_every_word(handle, &world->bodies.at[i], 0, sizeof(Body));
    check_every_word(handle, &world->poses.at[i], 0, sizeof(Pose));
    check_every_word(handle, &world->shapes.at[i], 0, offsetof(Shape, surface.category));
    check_every_word(handle, &world->shapes.at[i], offsetof(Shape, body), sizeof(Shape));
    check_every_word(handle, &world->pieces.at[i], 0, sizeof(Piece));
    check_every_word(handle, &world->hulls.at[i], 0, sizeof(Hull));
    check_every_word(handle, &world->proxies.at[i], 0, offsetof(Proxy, unused));
    check_every_word(handle, &world->contacts.at[i], 0, sizeof(Contact));
    check_every_word(handle, &world->joints.at[i], 0, sizeof(Joint));
    check_every_word(handle, &world->body_pool.at[i], 0, sizeof(Ticket));
    check_every_word(handle, &world->awake.at[i], 0, sizeof(int32_t));
  }
  CHECK(world->wet_bodies.count > 0);
  check_every_word(handle, world->liquid_space.at, 0, sizeof(LiquidSpace));
  check_every_word(handle, &world->liquids.at[1], 0, offsetof(Liquid, def.category));
  check_every_word(handle, &world->liquids.at[1], offsetof(Liquid, count), sizeof(Liquid));
  check_every_word(handle, world->particles.at, 0, sizeof(Particle));
  check_every_word(handle, world->wet_bodies.at, 0, offsetof(WetBody, body));
  check_every_word(handle, world->wet_bodies.at, offsetof(WetBody, state),
                   offsetof(WetBody, signature));
  check_every_word(handle, &world->header, offsetof(WorldHeader, horizon),
                   offsetof(WorldHeader, usual_step));
}

// A link or a count has one right value, so no other small number will do.
static void check_only_value(CaromHandle world, int32_t *field) {
  for (int32_t value = -2; value < 40; value++) {
    CHECK(is_refused_with(world, field, (uint32_t)value) == (value != *field));
  }
}

static void test_links_cannot_be_bent(CaromHandle handle) {
  World *world = find_world(handle);
  int32_t sleepers = 0;
  for (int32_t i = 0; i < world->bodies.count; i++) {
    Body *body = &world->bodies.at[i];
    sleepers += body->next_asleep != 0;
    int32_t *fields[] = {&body->slot,   &body->next_asleep, &body->contacts,
                         &body->joints, &body->pieces,      &body->shapes};
    for (int32_t field = 0; field < 6; field++) {
      check_only_value(handle, fields[field]);
    }
    check_only_value(handle, &world->body_pool.at[i].next_free);
  }
  for (int32_t i = 0; i < world->proxies.count; i++) {
    check_only_value(handle, &world->proxies.at[i].contacts);
  }
  CHECK(sleepers >= 2 && world->moved.count > 1);
  int32_t *fields[] = {&world->contacts.at[0].links[0].next,
                       &world->contacts.at[0].links[1].previous,
                       &world->joints.at[2].links[1].next,
                       &world->joints.at[2].body[0],
                       &world->pieces.at[3].next,
                       &world->shapes.at[2].next,
                       &world->shapes.at[2].pieces,
                       &world->moved.at[0],
                       &world->characters.at[0].body,
                       &world->header.touching};
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
    check_only_value(handle, fields[i]);
  }
}

static void test_a_broken_broad_phase_is_seen(CaromHandle world) {
  BroadPhase *broad_phase = &find_world(world)->broad_phase;
  int32_t *fields[] = {&broad_phase->places.at[2], &broad_phase->roots.trees[TREE_AWAKE].leaves,
                       &broad_phase->roots.trees[TREE_STATIC].root,
                       &broad_phase->nodes.at[broad_phase->places.at[2] >> 2].parent};
  for (int32_t i = 0; i < 4; i++) {
    ++*fields[i];
    CHECK(carom_world_validate(world) == CAROM_BAD_IMAGE);
    --*fields[i];
  }
}

static void test_what_loads_can_be_used(CaromHandle world) {
  int32_t loaded = 0;
  for (int32_t i = 0; i < 1000; i++) {
    uint8_t bytes[256];
    Tape tape = random_tape(bytes, sizeof bytes, 0);
    loaded += try_damaged(&tape, world, 1 + i % 2);
  }
  CHECK(loaded > 50 && loaded < 700);
}

int main(void) {
  CaromHandle world = make_scene(3);
  test_other_lengths_are_refused_before_any_allocation(world);
  test_a_short_buffer_is_left_alone(world);
  test_every_word_of_a_row_is_checked(world);
  test_links_cannot_be_bent(world);
  test_a_broken_broad_phase_is_seen(world);
  check_world(world);
  carom_world_destroy(world);
  world = make_scene(60);
  test_what_loads_can_be_used(world);
  return carom_world_destroy(world);
}
