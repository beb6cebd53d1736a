// Turns any bytes into arguments for the C interface: mostly ordinary, some at or past a limit.
#ifndef CAROM_TESTS_TAPE_H
#define CAROM_TESTS_TAPE_H

#include "base/pool.h"
#include "check.h"

#include <float.h>
#include <math.h>

#define TAPE_POINTS 12

/// Past its end it reads as zeros.
typedef struct {
  const uint8_t *at, *end;
  int32_t wildness; // how many values in 256 are extreme
} Tape;

/// What a geometry points to.
typedef struct {
  Vec points[TAPE_POINTS];
  int32_t ring_sizes[2];
  uint16_t tiles[TAPE_POINTS];
  CaromTileShape legend[3];
  CaromTileMap map;
} GeometryStore;

static inline Tape random_tape(uint8_t *bytes, int32_t count, int32_t wildness) {
  for (int32_t i = 0; i < count; i++) {
    bytes[i] = (uint8_t)random_bits();
  }
  return (Tape){bytes, bytes + count, wildness};
}

static inline int32_t next_byte(Tape *tape) { return tape->at < tape->end ? *tape->at++ : 0; }
static inline bool one_in(Tape *tape, int32_t count) { return next_byte(tape) % count == 1; }
static inline bool is_wild(Tape *tape) {
  return tape->wildness && 255 - next_byte(tape) < tape->wildness;
}

static inline float next_extreme(Tape *tape) {
  static const float extremes[] = {0.0F, 1e-44F, 1e-30F, 1e-12F, 1e-6F,  1e-4F,   1e-3F,    0.25F,
                                   1.0F, 100.0F, 1e4F,   1e5F,   1e6F,   1e6F,    9.99e6F,  1e7F,
                                   1e9F, 1e18F,  1e24F,  1e30F,  1e-10F, FLT_MAX, INFINITY, NAN};
  int32_t choice = next_byte(tape);
  return extremes[choice % 24] * (choice < 192 ? 1.0F : -1.0F);
}

/// Steps of a 32nd of the range make things meet exactly now and then.
static inline float next_float(Tape *tape, float low, float high) {
  return is_wild(tape) ? next_extreme(tape)
                       : low + (high - low) * (float)(next_byte(tape) % 33) / 32.0F;
}

static inline float seldom(Tape *tape, float low, float high) {
  return one_in(tape, 4) ? next_float(tape, low, high) : 0.0F;
}

static inline Vec next_vec(Tape *tape, float most) {
  float x = next_float(tape, -most, most);
  return vec(x, next_float(tape, -most, most));
}

static inline int32_t next_int(Tape *tape, int32_t count) {
  int32_t extremes[] = {-1, count, INT32_MAX, INT32_MIN};
  return is_wild(tape) ? extremes[next_byte(tape) % 4] : next_byte(tape) % count;
}

/// Live if the slot is in use, unless a wild choice spoils it.
static inline CaromHandle next_handle(Tape *tape, const Pool *pool) {
  CaromHandle handle = pool->at[pool->count - 1 - next_byte(tape) % pool->count].handle;
  return is_wild(tape) ? (CaromHandle)((uint32_t)handle ^ 1U << next_byte(tape) % 32) : handle;
}

// The order in which an initializer's parts are worked out is up to the compiler, so the rest
// assign one field at a time.

static inline CaromSurface next_surface(Tape *tape) {
  CaromSurface surface = CAROM_DEFAULT_SURFACE();
  surface.density = next_float(tape, 0.5F, 30.0F);
  surface.friction = next_float(tape, 0.0F, 1.0F);
  surface.restitution = one_in(tape, 2) ? next_float(tape, 0.0F, 1.0F) : CAROM_UNSET;
  if (one_in(tape, 3)) {
    surface.rolling_resistance = seldom(tape, 0.0F, 0.5F);
    surface.surface_speed = seldom(tape, -3.0F, 3.0F);
    surface.one_way.y = seldom(tape, -1.0F, 1.0F);
    surface.static_friction = one_in(tape, 3) ? next_float(tape, 0.0F, 2.0F) : CAROM_UNSET;
    surface.kick = seldom(tape, 0.0F, 5.0F);
    surface.break_impulse = one_in(tape, 3) ? next_float(tape, 0.0F, 5.0F) : CAROM_UNSET;
    surface.sensor = one_in(tape, 3);
    surface.detect_sensors = one_in(tape, 3);
    surface.category = 1 + next_byte(tape) % 3;
    surface.mask = 3 - next_byte(tape) % 3;
    surface.group = next_byte(tape) % 3 - 1;
  }
  return surface;
}

// Points on eight spokes make a simple outline, mostly concave, about a small hole.
static inline void next_points(Tape *tape, CaromGeometry *geometry, GeometryStore *store) {
  static const Vec spokes[] = {{1, 0},  {1, 1},  {0, 1},   {-1, 1},     {-1, 0},      {-1, -1},
                               {0, -1}, {1, -1}, {.2F, 0}, {0.0F, .2F}, {-.2F, 0.0F}, {0, -.2F}};
  float size = next_float(tape, 0.3F, 2.0F);
  for (int32_t i = 0; i < TAPE_POINTS; i++) {
    int32_t byte = next_byte(tape);
    store->points[i] = scale(spokes[i], size * (0.5F + (float)(byte % 4) / 4.0F));
  }
  geometry->count = 3 + next_byte(tape) % 10;
  store->ring_sizes[0] = mini(geometry->count, 8);
  store->ring_sizes[1] = geometry->count - store->ring_sizes[0];
  geometry->ring_count = store->ring_sizes[1] > 2 ? 2 : 1;
  if (geometry->kind == CAROM_POLYGON && geometry->ring_count == 1) {
    geometry->count = store->ring_sizes[0];
  }
  geometry->points = store->points;
  geometry->ring_sizes = store->ring_sizes;
}

// A map whose legend, if it has one, is half a tile, and a tile of a slope and a ball, each with
// some surface values of its own.
static inline void next_tiles(Tape *tape, CaromGeometry *geometry, GeometryStore *store) {
  static const Vec slope[] = {{-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}};
  static const int32_t corners = 3;
  const CaromGeometry forms[] = {
      {.kind = CAROM_BOX, .width = 1.0F, .height = next_float(tape, 0.2F, 1.0F)},
      {.kind = CAROM_POLYGON, .count = 3, .ring_count = 1, .points = slope, .ring_sizes = &corners},
      {.kind = CAROM_CIRCLE, .radius = 0.3F, .offset = {0.0F, 0.6F}}};
  for (int32_t i = 0; i < 3; i++) {
    store->legend[i] = (CaromTileShape){{next_surface(tape), forms[i]}, mini(2 + i, 3), 0};
    store->legend[i].overrides = (uint32_t)next_byte(tape) * 147;
  }
  bool has_legend = one_in(tape, 2);
  for (int32_t i = 0; i < TAPE_POINTS; i++) {
    store->tiles[i] = (uint16_t)next_int(tape, has_legend ? 4 : 2);
  }
  store->map = (CaromTileMap){.cell_size = {geometry->width, geometry->height},
                              .cells = store->tiles,
                              .legend = store->legend};
  store->map.legend_count = one_in(tape, 8) ? next_int(tape, 4) % 4 : 3 * has_legend;
  store->map.columns = next_int(tape, 5);
  store->map.rows = store->map.columns > 0 ? TAPE_POINTS / store->map.columns : 1;
  geometry->tiles = &store->map;
}

static inline CaromGeometry next_geometry(Tape *tape, GeometryStore *store) {
  // The first three kinds come twice as often.
  CaromGeometry geometry = {.kind = next_int(tape, 10)};
  geometry.kind -= geometry.kind > CAROM_TILES && geometry.kind < 10 ? 7 : 0;
  geometry.width = next_float(tape, 0.3F, 3.0F);
  geometry.height = next_float(tape, 0.3F, 2.0F);
  geometry.length = geometry.height;
  geometry.from = geometry.width;
  geometry.to = geometry.height;
  geometry.radius =
      geometry.kind == CAROM_BOX ? seldom(tape, 0.0F, 0.15F) : next_float(tape, 0.1F, 0.9F);
  if (one_in(tape, 4)) {
    geometry.offset = next_vec(tape, 1.0F);
    geometry.angle = next_float(tape, -4.0F, 4.0F);
  }
  if (geometry.kind == CAROM_POLYGON || geometry.kind == CAROM_CHAIN) {
    next_points(tape, &geometry, store);
  }
  if (geometry.kind == CAROM_CHAIN) {
    geometry.loop = one_in(tape, 2);
    geometry.smooth = one_in(tape, 4);
    geometry.count = geometry.smooth ? mini(geometry.count, 4) : geometry.count;
  }
  if (geometry.kind == CAROM_TILES) {
    next_tiles(tape, &geometry, store);
  }
  return geometry;
}

static inline CaromShapeDef next_shape(Tape *tape, GeometryStore *store) {
  CaromSurface surface = next_surface(tape);
  return (CaromShapeDef){surface, next_geometry(tape, store)};
}

static inline CaromBodyDef next_body(Tape *tape) {
  CaromBodyDef def = {.gravity_scale = 1.0F};
  def.type = one_in(tape, 2) ? next_int(tape, 3) : CAROM_DYNAMIC;
  def.position = next_vec(tape, 4.0F);
  def.angle = seldom(tape, -4.0F, 4.0F);
  def.enabled = !one_in(tape, 16);
  def.awake = !one_in(tape, 8);
  if (one_in(tape, 2)) {
    def.velocity = next_vec(tape, 20.0F);
    def.angular_velocity = seldom(tape, -20.0F, 20.0F);
    def.mass = seldom(tape, 0.1F, 1000.0F);
    def.inertia = seldom(tape, 0.1F, 10.0F);
    def.charge = seldom(tape, -2.0F, 2.0F);
    def.has_local_center = one_in(tape, 4);
    def.local_center = next_vec(tape, 0.5F);
    def.linear_damping = seldom(tape, 0.0F, 2.0F);
    def.angular_damping = seldom(tape, 0.0F, 2.0F);
    def.gravity_scale = next_float(tape, -1.0F, 3.0F);
    def.fixed_rotation = one_in(tape, 4);
  }
  return def;
}

static inline CaromJointTuning next_tuning(Tape *tape) {
  CaromJointTuning tuning = {.parts = one_in(tape, 2) ? next_int(tape, 8) : 0};
  tuning.min = next_float(tape, -1.0F, 1.0F);
  tuning.max = tuning.min + next_float(tape, 0.0F, 2.0F);
  tuning.speed = next_float(tape, -5.0F, 5.0F);
  tuning.max_force = next_float(tape, 0.0F, 500.0F);
  tuning.frequency = next_float(tape, 0.0F, 10.0F);
  tuning.damping_ratio = next_float(tape, 0.0F, 2.0F);
  tuning.rest = seldom(tape, -1.0F, 1.0F);
  tuning.target = next_vec(tape, 4.0F);
  tuning.break_force = seldom(tape, 0.0F, 300.0F);
  tuning.max_spring_force = CAROM_MAX_FORCE;
  tuning.velocity = tuning.target;
  tuning.angular_velocity = tuning.speed;
  if (one_in(tape, 3)) {
    tuning.stiffness = next_float(tape, 0.0F, 1000.0F);
    tuning.damping = seldom(tape, 0.0F, 50.0F);
    tuning.max_spring_force = next_float(tape, 0.0F, 500.0F);
    tuning.restitution = next_float(tape, 0.0F, 1.0F);
    tuning.max_torque = next_float(tape, 0.0F, 50.0F);
    tuning.break_torque = seldom(tape, 0.0F, 300.0F);
  }
  return tuning;
}

static inline CaromJointDef next_joint(Tape *tape, const Pool *bodies) {
  CaromJointDef def = {.kind = next_int(tape, CAROM_COUPLING + 1)};
  def.a = next_handle(tape, bodies);
  def.b = next_handle(tape, bodies);
  def.collide = one_in(tape, 2);
  def.anchor_a = next_vec(tape, 1.0F);
  def.anchor_b = next_vec(tape, 1.0F);
  def.axis = next_vec(tape, 1.0F);
  def.ground_a = next_vec(tape, 5.0F);
  def.ground_b = next_vec(tape, 5.0F);
  def.length = next_float(tape, -3.0F, 3.0F);
  def.ratio = next_float(tape, -1.0F, 3.0F);
  def.angle = seldom(tape, -9.0F, 9.0F);
  def.tuning = next_tuning(tape);
  return def;
}

static inline CaromCharacterForm next_form(Tape *tape) {
  CaromCharacterForm form = {.outline = next_int(tape, 2)};
  form.width = next_float(tape, 0.3F, 1.0F);
  form.height = next_float(tape, 0.3F, 2.0F);
  form.max_slope = next_float(tape, 0.0F, 1.5F);
  form.step_height = next_float(tape, 0.0F, 0.5F);
  return form;
}

static inline CaromCharacterDef next_character(Tape *tape) {
  CaromCharacterDef def = {.category = 1, .mask = UINT32_MAX};
  def.position = next_vec(tape, 4.0F);
  def.form = next_form(tape);
  def.mass = next_float(tape, 1.0F, 80.0F);
  return def;
}

static inline CaromWorldDef next_world(Tape *tape) {
  CaromWorldDef def = {.gravity = {0.0F, -9.81F}, .substeps = 4, .sleep = true};
  if (one_in(tape, 2)) {
    def.gravity = next_vec(tape, 10.0F);
    def.substeps = one_in(tape, 32) ? CAROM_MAX_SUBSTEPS : next_int(tape, 9);
    def.sleep = next_int(tape, 2);
    def.restitution_rule = next_int(tape, CAROM_MAX + 1);
  }
  return def;
}

#endif
