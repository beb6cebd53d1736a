// A small scene with a row of every kind: each shape, joint and field, a character, a sleeping
// stack, a disabled body and free slots.
#ifndef CAROM_TESTS_SCENE_H
#define CAROM_TESTS_SCENE_H

#include "base/vec.h"
#include "check.h"

#define ALL_EVENTS ((2U << CAROM_EVENT_SLEEP) - 1)

static const CaromWorldDef earth = {.gravity = {0.0F, -9.81F}, .substeps = 4, .sleep = true};
static const CaromSurface plain = CAROM_DEFAULT_SURFACE();
static const CaromGeometry crate = {.kind = CAROM_BOX, .width = 1.0F, .height = 1.0F};
static const CaromGeometry ball = {.kind = CAROM_CIRCLE, .radius = 0.4F};
static const CaromCharacterDef walker = {
    {-3.0F, -3.0F}, {CAROM_OUTLINE_CAPSULE, 0.6F, 1.6F, 0.8F, 0.3F}, 70.0F, 1, ~0U};

static inline CaromBodyDef body_at(int32_t type, float x, float y) {
  return (CaromBodyDef){
      .type = type, .position = {x, y}, .gravity_scale = 1.0F, .enabled = true, .awake = true};
}

static inline CaromHandle add_body(CaromHandle world, CaromBodyDef def, CaromSurface surface,
                                   CaromGeometry geometry) {
  CaromHandle body = carom_body_create(world, &def, &(CaromShapeDef){surface, geometry}, 1, NULL);
  CHECK(body > 0);
  return body;
}

static inline CaromHandle drop_body(CaromHandle world, float x, float y, CaromGeometry geometry) {
  return add_body(world, body_at(CAROM_DYNAMIC, x, y), plain, geometry);
}

static inline CaromJointDef joint_between(int32_t kind, CaromHandle a, CaromHandle b) {
  return (CaromJointDef){.kind = kind,
                         .a = kind == CAROM_TARGET ? 0 : a,
                         .b = b,
                         .anchor_a = {1.0F, 0.0F},
                         .axis = {0.0F, 1.0F},
                         .ground_a = {0.0F, 5.0F},
                         .ground_b = {2.0F, 5.0F},
                         .length = -1.0F,
                         .ratio = 2.0F,
                         .tuning = {.parts = kind <= CAROM_DISTANCE
                                                 ? CAROM_LIMIT | CAROM_MOTOR | CAROM_SPRING
                                                 : CAROM_SPRING * (kind == CAROM_TARGET),
                                    .max = 1.0F,
                                    .speed = 1.0F,
                                    .max_force = 20.0F,
                                    .frequency = 2.0F,
                                    .max_spring_force = CAROM_MAX_FORCE,
                                    .angular_velocity = 1.0F}};
}

static inline void add_level(CaromHandle world) {
  static const Vec room[] = {{-7, -4}, {7, -4}, {7, 7}, {-7, 7}};
  static const uint16_t cells[] = {1, 0, 2, 1, 1, 1};
  const CaromTileMap map = {
      .cell_size = {1, 1},
      .columns = 3,
      .rows = 2,
      .cells = cells,
      .legend_count = 1,
      .legend = &(CaromTileShape){.shape = {plain, ball}, .tile = 2, .overrides = 2}};
  add_body(world, body_at(CAROM_STATIC, 0, 0), plain,
           (CaromGeometry){.kind = CAROM_CHAIN, .loop = true, .count = 4, .points = room});
  CaromGeometry tiles = {.kind = CAROM_TILES, .tiles = &map};
  add_body(world, body_at(CAROM_STATIC, -7, -2), plain, tiles);
  CaromSurface belt = plain;
  belt.one_way.y = belt.surface_speed = 1.0F;
  CaromBodyDef turning = body_at(CAROM_KINEMATIC, 0, -2);
  turning.angular_velocity = 0.3F;
  add_body(world, turning, belt, (CaromGeometry){.kind = CAROM_BOX, .width = 3, .height = 0.2F});
  CaromSurface sensor = plain;
  sensor.sensor = true;
  add_body(world, body_at(CAROM_STATIC, 1, -1), sensor, crate);
}

static inline void add_loose_bodies(CaromHandle world) {
  static const Vec ell[] = {{0, 0}, {1, 0}, {1, 0.4F}, {0.4F, 0.4F}, {0.4F, 1}, {0, 1}};
  static const int32_t ring = 6;
  drop_body(world, -5, 0,
            (CaromGeometry){.kind = CAROM_POLYGON,
                            .count = ring,
                            .ring_count = 1,
                            .points = ell,
                            .ring_sizes = &ring});
  drop_body(world, -1, 0, (CaromGeometry){.kind = CAROM_CAPSULE, .length = 0.5F, .radius = 0.2F});
  CaromSurface rubber = plain;
  rubber.restitution = 0.9F;
  rubber.rolling_resistance = 0.1F;
  CaromBodyDef shot = body_at(CAROM_DYNAMIC, -6, 5);
  shot.velocity = vec(60, 25);
  add_body(world, shot, rubber, ball);
  shot.enabled = false;
  add_body(world, shot, plain, ball);
  for (int32_t i = 0; i < 2; i++) {
    CaromHandle top = drop_body(world, 6, -3.5F + (float)i, crate);
    CHECK(i == 0 || (carom_world_step(world, 0.01) >= 0 &&
                     carom_body_set(world, top, CAROM_BODY_AWAKE, 0, 0) == CAROM_OK));
  }
}

// They keep to the left, away from the sleeping stack.
static inline void add_fields(CaromHandle world) {
  for (int32_t kind = 0; kind <= CAROM_FIELD_FLUID; kind++) {
    CaromFieldDef def = {kind, UINT32_MAX, false, {-4, 0}, {1, 0}, {0, 1}, 1, 2, 0.1F, 0.1F, 1, 1};
    CHECK(carom_field_create(world, &def, &(CaromGeometry){.radius = 3.0F}) > 0);
  }
}

// A bead that is geared to a slider, and a short arc, high on the right.
static inline void add_apparatus(CaromHandle world) {
  static const Vec wire[] = {{3, 6}, {4, 5}, {6, 5}};
  CaromJointDef bead = joint_between(CAROM_PATH, 0, drop_body(world, 3, 6, ball));
  CaromJointDef rail = joint_between(CAROM_PRISMATIC, 0, drop_body(world, 5, 6, ball));
  CaromJointDef gear = joint_between(CAROM_COUPLING, 0, 0);
  bead.path = (CaromPath){.points = wire, .count = 3};
  gear.joints[0] = carom_joint_create(world, &bead);
  gear.joints[1] = carom_joint_create(world, &rail);
  CHECK(carom_joint_create(world, &gear) > 0);
  add_body(world, body_at(CAROM_STATIC, 3, 5), plain,
           (CaromGeometry){.kind = CAROM_ARC, .radius = 0.6F, .from = 1.4F, .to = 1.6F});
}

// Two liquids that fall on the loose bodies, at the left.
static inline void add_liquids(CaromHandle world) {
  for (int32_t i = 0; i < 2; i++) {
    CaromLiquidDef def = {0.25F, 1.0F + (float)i, 0.1F * (float)i, 1, UINT32_MAX};
    CaromParticle place = {.position = {(float)i - 4.5F, 3.0F}};
    CHECK(carom_liquid_fill(world, carom_liquid_create(world, &def),
                            &(CaromGeometry){.radius = 0.5F}, &place) > 0);
  }
}

static inline CaromHandle make_scene(int32_t steps) {
  CaromHandle world = carom_world_create(&earth);
  CaromHandle passing = drop_body(world, 0, 0, ball);
  add_level(world);
  add_fields(world);
  add_loose_bodies(world);
  add_apparatus(world);
  add_liquids(world);
  CHECK(carom_character_create(world, &walker) > 0);
  CaromHandle last = passing;
  for (int32_t i = 0; i <= CAROM_JOINT_MOTOR; i++) {
    CaromHandle next = drop_body(world, (float)i - 5.0F, 2, i % 2 ? ball : crate);
    CaromJointDef joint = joint_between(i, last, next);
    CHECK(carom_joint_create(world, &joint) > 0);
    CHECK(i > 2 || carom_body_ignore(world, last, next, true) == CAROM_OK);
    last = next;
  }
  CHECK(carom_body_destroy(world, passing) == CAROM_OK);
  for (int32_t i = 0; i < steps; i++) {
    CHECK(carom_world_step(world, 1.0 / 60.0) >= 0);
  }
  return world;
}

#endif
