// Shapes give way to others under resting bodies, and joints pass between bodies, with enough
// memory and without. The world stays valid, and a refusal changes nothing.
#include "scene.h"
#include "world_check.h"

#define MOST_HEIRS 3

static CaromShapeDef slab(float left, float right) {
  return (CaromShapeDef){plain,
                         {.kind = CAROM_BOX,
                          .width = right - left,
                          .height = 1.0F,
                          .offset = {0.5F * (left + right), -0.5F}}};
}

// A floor of two slabs, which bears crates that sleep.
static CaromHandle make_floor(int32_t type, CaromHandle *body, CaromHandle shapes[2]) {
  CaromHandle world = carom_world_create(&earth);
  CaromBodyDef def = body_at(type, 0.0F, 0.0F);
  def.gravity_scale = 0.0F;
  *body = carom_body_create(world, &def, (CaromShapeDef[]){slab(-6, 0), slab(0, 6)}, 2, shapes);
  for (int32_t i = -3; i <= 3; i++) {
    drop_body(world, 1.5F * (float)i, 0.5F, crate);
  }
  for (int32_t step = 0; step < 90; step++) {
    CHECK(carom_world_step(world, 1.0 / 60.0) >= 0);
  }
  return world;
}

static void starve_recut(CaromHandle world, CaromHandle body, const CaromRecut *recut) {
  int32_t result = CAROM_NO_MEMORY;
  for (int32_t room = 1; result == CAROM_NO_MEMORY; room += 16 + room / 8) {
    CaromHandle twin = twin_of(world);
    CaromHandle out[2 * MOST_HEIRS];
    carom_listen(twin, 0, ALL_EVENTS);
    carom_memory_limit(carom_memory_used() + room);
    result = carom_body_recut(twin, body, recut, out);
    carom_memory_limit(0);
    CHECK(result == CAROM_OK || (result == CAROM_NO_MEMORY && are_twins(twin, world)));
    CHECK(result != CAROM_OK || !recut->old[0].heirs || out[0] == recut->old[0].shape);
    for (int32_t step = 0; step < 2; step++) {
      check_world(twin);
      carom_world_step(twin, 1.0 / 60.0);
    }
    carom_world_destroy(twin);
  }
}

static void test_every_count_of_heirs(int32_t type) {
  CaromHandle body = 0;
  CaromHandle shapes[2];
  CaromHandle world = make_floor(type, &body, shapes);
  for (int32_t counts = 0; counts < (MOST_HEIRS + 1) * (MOST_HEIRS + 1); counts++) {
    CaromOldShape old[2] = {{shapes[0], counts % (MOST_HEIRS + 1)},
                            {shapes[1], counts / (MOST_HEIRS + 1)}};
    CaromShapeDef defs[2 * MOST_HEIRS];
    CaromRecut recut = {.low = {-1, -1}, .high = {1, 1}, .old = old, .shapes = defs};
    for (int32_t side = 0; side < 2; side++) {
      for (int32_t i = 0; i < old[side].heirs; i++) {
        float width = 6.0F / (float)old[side].heirs;
        float left = 6.0F * (float)(side - 1) + width * (float)i;
        defs[recut.count++] = slab(left, left + width);
      }
      recut.old_count++;
      starve_recut(world, body, &recut);
    }
  }
  carom_world_destroy(world);
}

static void test_refusals(void) {
  CaromHandle body = 0;
  CaromHandle shapes[2];
  CaromHandle world = make_floor(CAROM_STATIC, &body, shapes);
  Bytes before = image_of(world);
  CaromShapeDef defs[2] = {slab(0, 1), slab(1, 2)};
  const CaromOldShape bad[][2] = {
      {{shapes[0], 1}, {shapes[0], 1}},  {{shapes[1], 1}, {shapes[0], 1}},
      {{shapes[0], 2}, {shapes[1], 1}},  {{shapes[0], 1}, {shapes[1], 0}},
      {{shapes[0], -1}, {shapes[1], 3}}, {{shapes[0], 1}, {shapes[1] + 1, 1}},
      {{shapes[0], 1}, {-5, 1}}};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    CaromRecut recut = {.old_count = 2, .count = 2, .old = bad[i], .shapes = defs};
    CHECK(carom_body_recut(world, body, &recut, (CaromHandle[2]){0}) < 0 &&
          has_image(world, before));
  }
  free(before.at);
  carom_world_destroy(world);
}

static void test_a_joint_keeps_its_anchor(int32_t kind) {
  CaromHandle world = carom_world_create(&earth);
  CaromHandle other = drop_body(world, 0.0F, 0.0F, crate);
  CaromHandle whole = drop_body(world, 0.9F, 0.0F, crate);
  CaromHandle part = drop_body(world, 0.9F, 0.8F, crate);
  CaromJointDef def = joint_between(kind, other, whole);
  CaromHandle joint = carom_joint_create(world, &def);
  CaromJointInfo before;
  CaromJointInfo after;
  CHECK(carom_joint_read(world, joint, &before) == CAROM_OK);
  CHECK(carom_joint_pass(world, joint, part, whole) == CAROM_BAD_VALUE);
  CHECK(carom_joint_pass(world, joint, whole, part) == CAROM_OK);
  CHECK(carom_joint_read(world, joint, &after) == CAROM_OK && after.def.b == part);
  CHECK(length(sub(after.anchor_b, before.anchor_b)) < 1e-6F);
  check_world(world);
  CHECK(carom_world_step(world, 1.0 / 60.0) >= 0);
  check_world(world);
  carom_world_destroy(world);
}

int main(void) {
  test_every_count_of_heirs(CAROM_STATIC);
  test_every_count_of_heirs(CAROM_DYNAMIC);
  test_refusals();
  for (int32_t kind = 0; kind < CAROM_GEAR; kind++) {
    test_a_joint_keeps_its_anchor(kind);
  }
  return 0;
}
