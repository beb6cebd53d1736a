// The calls of calls.h that concern soft bodies.
#ifndef CAROM_TESTS_SOFT_CALLS_H
#define CAROM_TESTS_SOFT_CALLS_H

#include "field_calls.h"

#define MOST_SOFTS 3
#define MOST_GRIP_NUMBER 4

static inline CaromSoftMaterial next_material(Tape *tape) {
  CaromSoftMaterial material = {.modulus = next_float(tape, 20.0F, 5000.0F)};
  material.poisson_ratio = next_float(tape, 0.0F, CAROM_MAX_POISSON_RATIO);
  material.damping = seldom(tape, 0.0F, 0.2F);
  return material;
}

static inline CaromHandle any_soft(Tape *tape, CaromHandle world) {
  const World *found = find_world(world);
  int32_t count = found->soft.bodies.count;
  return count == 0 || one_in(tape, 8)
             ? next_handle(tape, &found->body_pool)
             : body_handle(found, found->soft.bodies.at[next_byte(tape) % count].body);
}

static inline int32_t call_soft_create(Tape *tape, CaromHandle world) {
  GeometryStore store;
  CaromSoftDef def = {.body = next_body(tape)};
  def.shape = next_shape(tape, &store);
  def.material = next_material(tape);
  def.spacing = seldom(tape, 0.4F, 2.0F);
  return carom_soft_create(world, &def, NULL);
}

static inline int32_t call_soft_glue(Tape *tape, CaromHandle world, CaromHandle body) {
  int32_t nodes[3];
  CaromVec points[3];
  for (int32_t i = 0; i < 3; i++) {
    nodes[i] = 4 * i + next_int(tape, 4);
    points[i] = next_vec(tape, 2.0F);
  }
  CaromHandle other = one_in(tape, 3) ? 0 : next_handle(tape, &find_world(world)->body_pool);
  int32_t count = next_byte(tape) % 4;
  return carom_soft_glue(world, body, other, nodes, one_in(tape, 4) ? points : NULL, count);
}

static inline int32_t call_soft_write(Tape *tape, CaromHandle world, CaromHandle body) {
  static CaromVec positions[CAROM_MAX_SOFT_NODES];
  static CaromVec velocities[CAROM_MAX_SOFT_NODES];
  carom_soft_read_nodes(world, body, CAROM_NODE_OWN_POSITION, 1.0F, positions);
  carom_soft_read_nodes(world, body, CAROM_NODE_OWN_VELOCITY, 1.0F, velocities);
  int32_t node = next_byte(tape) % 6;
  positions[node] = next_vec(tape, 1.0F);
  velocities[node] = next_vec(tape, 9.0F);
  return carom_soft_write_nodes(world, body, positions, velocities);
}

static inline int32_t call_soft(Tape *tape, CaromHandle world) {
  if (find_world(world)->soft.bodies.count < MOST_SOFTS && one_in(tape, 2)) {
    return call_soft_create(tape, world);
  }
  CaromHandle body = any_soft(tape, world);
  int32_t number = next_int(tape, MOST_GRIP_NUMBER);
  Vec point = next_vec(tape, 4.0F);
  CaromSoftMaterial material = next_material(tape);
  switch (next_byte(tape) % 5) {
  case 0:
    return carom_soft_set_material(world, body, &material);
  case 1:
    return call_soft_glue(tape, world, body);
  case 2:
    return call_soft_write(tape, world, body);
  case 3:
    return carom_soft_pull(world, body, number, point.x, point.y, next_float(tape, 0.0F, 200.0F));
  default:
    return carom_soft_release(world, body, number);
  }
}

#endif
