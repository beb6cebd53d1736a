// Makes natively the calls that recorder.js saw go into the WebAssembly, and prints each hash that
// they ask for. The recording is a stream of 32-bit words on standard input: for each call its
// number, its arguments after the world, and its result.
#include "carom.h"
#include "check.h"

#include <stddef.h>

#define MOST_SHAPES 16

// In the order of SIGNATURES in recorder.js.
typedef enum {
  WORLD_CREATE,
  WORLD_SET_GRAVITY,
  WORLD_STEP,
  WORLD_HASH,
  SHAPE_CREATE,
  SHAPE_DESTROY,
  SHAPE_WRITE,
  BODY_CREATE,
  BODY_DESTROY,
  BODY_SET,
  BODY_PUSH,
  BODY_MOVE_TO,
  JOINT_CREATE,
  JOINT_DESTROY,
  JOINT_TUNE,
  BLAST,
  CHARACTER_CREATE,
  CHARACTER_SET_VELOCITY,
  CHARACTER_DROP,
  SHAPE_SET_GEOMETRY,
  SHAPE_SET_TILE,
  BODY_IGNORE,
  CHARACTER_JUMP,
  CHARACTER_SET_FORM,
  FIELD_CREATE,
  JOINT_SET_LENGTH,
  LIQUID_CREATE,
  LIQUID_FILL,
  LIQUID_DRAIN,
  SOFT_CREATE,
} Call;

typedef union {
  int32_t i;
  float f;
} Word;

static const Word *cursor;

static const void *take(size_t bytes) {
  const Word *start = cursor;
  cursor += (bytes + 3) / 4;
  return start;
}

#define TAKE(Type) ((const Type *)take(sizeof(Type)))

static const Word *take_words(size_t count) { return take(count * sizeof(Word)); }

// Pointers are wider here, so what each points to follows the struct, after its size in bytes.
static const void *take_block(void) {
  int32_t bytes = *TAKE(int32_t);
  return bytes ? take((size_t)bytes) : NULL;
}

// Leaves a tile map's `tiles` to the caller.
static CaromGeometry take_plain_geometry(void) {
  CaromGeometry geometry = {0};
  size_t plain = offsetof(CaromGeometry, ring_count) + sizeof(int32_t);
  __builtin_memcpy(&geometry, take(plain), plain);
  if (geometry.kind != CAROM_TILES) {
    geometry.points = take_block();
    geometry.ring_sizes = take_block();
  }
  return geometry;
}

// No call in a recording has more than one tile map.
static CaromGeometry take_geometry(void) {
  static CaromTileShape legend[MOST_SHAPES];
  static CaromTileMap map = {.legend = legend};
  CaromGeometry geometry = take_plain_geometry();
  if (geometry.kind == CAROM_TILES) {
    geometry.tiles = &map;
    size_t plain = offsetof(CaromTileMap, legend_count) + sizeof(int32_t);
    __builtin_memcpy(&map, take(plain), plain);
    map.cells = take_block();
    CHECK(map.legend_count <= MOST_SHAPES);
    for (int32_t i = 0; i < map.legend_count; i++) {
      legend[i].shape.surface = *TAKE(CaromSurface);
      legend[i].shape.geometry = take_plain_geometry();
      legend[i].tile = *TAKE(int32_t);
      legend[i].overrides = *TAKE(uint32_t);
    }
  }
  return geometry;
}

static CaromShapeDef take_shape(void) {
  CaromSurface surface = *TAKE(CaromSurface);
  return (CaromShapeDef){surface, take_geometry()};
}

static CaromHandle create_body(CaromHandle world) {
  const CaromBodyDef *def = TAKE(CaromBodyDef);
  int32_t count = *TAKE(int32_t);
  CHECK(count <= MOST_SHAPES);
  CaromShapeDef shapes[MOST_SHAPES];
  for (int32_t i = 0; i < count; i++) {
    shapes[i] = take_shape();
  }
  return carom_body_create(world, def, shapes, count, NULL);
}

static int32_t print_hash(CaromHandle world) {
  uint32_t hash[2];
  int32_t result = carom_world_hash(world, hash);
  CHECK(carom_world_validate(world) == CAROM_OK);
  printf("%08x%08x\n", hash[0], hash[1]);
  return result;
}

// The calls whose first argument is a body, a shape or a joint.
static int32_t call_on_member(Call call, CaromHandle world, CaromHandle member) {
  const Word *w = cursor;
  switch (call) {
  case SHAPE_CREATE: {
    CaromShapeDef shape = take_shape();
    return carom_shape_create(world, member, &shape);
  }
  case SHAPE_DESTROY:
    return carom_shape_destroy(world, member);
  case SHAPE_WRITE:
    return carom_shape_write(world, member, TAKE(CaromSurface));
  case SHAPE_SET_GEOMETRY: {
    CaromGeometry geometry = take_geometry();
    return carom_shape_set_geometry(world, member, &geometry);
  }
  case SHAPE_SET_TILE:
    take_words(3);
    return carom_shape_set_tile(world, member, w[0].i, w[1].i, w[2].i);
  case BODY_IGNORE:
    take_words(2);
    return carom_body_ignore(world, member, w[0].i, w[1].i);
  case BODY_DESTROY:
    return carom_body_destroy(world, member);
  case BODY_SET:
    take_words(3);
    return carom_body_set(world, member, w[0].i, w[1].f, w[2].f);
  case BODY_PUSH:
    take_words(6);
    return carom_body_push(world, member, w[0].i, w[1].f, w[2].f, w[3].f, w[4].f, w[5].f);
  case BODY_MOVE_TO:
    take_words(3);
    return carom_body_move_to(world, member, w[0].f, w[1].f, w[2].f);
  case JOINT_DESTROY:
    return carom_joint_destroy(world, member);
  case JOINT_TUNE:
    return carom_joint_tune(world, member, TAKE(CaromJointTuning));
  case JOINT_SET_LENGTH:
    return carom_joint_set_length(world, member, *TAKE(float));
  case LIQUID_FILL: {
    CaromGeometry area = take_plain_geometry();
    return carom_liquid_fill(world, member, &area, TAKE(CaromParticle));
  }
  case LIQUID_DRAIN: {
    CaromGeometry area = take_plain_geometry();
    w = take_words(2);
    return carom_liquid_drain(world, member, &area, w[0].f, w[1].f);
  }
  case CHARACTER_JUMP:
    return carom_character_jump(world, member, *TAKE(float));
  case CHARACTER_SET_FORM:
    return carom_character_set_form(world, member, TAKE(CaromCharacterForm));
  case CHARACTER_SET_VELOCITY:
    take_words(2);
    return carom_character_set_velocity(world, member, w[0].f, w[1].f);
  default:
    CHECK(call == CHARACTER_DROP);
    return carom_character_drop(world, member);
  }
}

static int32_t call_on_world(Call call, CaromHandle world) {
  const Word *w = cursor;
  switch (call) {
  case WORLD_SET_GRAVITY:
    take_words(2);
    return carom_world_set_gravity(world, w[0].f, w[1].f);
  case WORLD_STEP: {
    double dt = 0.0;
    __builtin_memcpy(&dt, take(sizeof dt), sizeof dt);
    // How many events there are depends on who listens.
    return carom_world_step(world, dt) < 0;
  }
  case WORLD_HASH:
    return print_hash(world);
  case BODY_CREATE:
    return create_body(world);
  case JOINT_CREATE: {
    CaromJointDef def = {0};
    size_t plain = offsetof(CaromJointDef, joints) + sizeof def.joints;
    __builtin_memcpy(&def, take(plain), plain);
    w = take_words(4);
    def.path = (CaromPath){w[0].f, w[1].i, w[2].i, w[3].i, take_block()};
    return carom_joint_create(world, &def);
  }
  case FIELD_CREATE: {
    const CaromFieldDef *def = TAKE(CaromFieldDef);
    CaromGeometry area = take_plain_geometry();
    return carom_field_create(world, def, &area);
  }
  case LIQUID_CREATE:
    return carom_liquid_create(world, TAKE(CaromLiquidDef));
  case SOFT_CREATE: {
    CaromSoftDef def = {.body = *TAKE(CaromBodyDef)};
    def.shape.surface = *TAKE(CaromSurface);
    def.shape.geometry = take_plain_geometry();
    def.material = *TAKE(CaromSoftMaterial);
    def.spacing = *TAKE(float);
    return carom_soft_create(world, &def, NULL);
  }
  case BLAST:
    return carom_blast(world, TAKE(CaromBlast));
  case CHARACTER_CREATE:
    return carom_character_create(world, TAKE(CaromCharacterDef));
  default:
    return call_on_member(call, world, *TAKE(CaromHandle));
  }
}

int main(void) {
  static Word recording[1 << 20];
  const Word *end = recording + fread(recording, sizeof(Word), 1 << 20, stdin);
  CHECK(feof(stdin));
  cursor = recording;
  CHECK(*TAKE(int32_t) == WORLD_CREATE);
  CaromHandle world = carom_world_create(TAKE(CaromWorldDef));
  take_words(1);
  while (cursor < end) {
    int32_t result = call_on_world((Call)*TAKE(int32_t), world);
    CHECK(result == *TAKE(int32_t));
  }
  return carom_world_destroy(world);
}
