// The force laws of the fields that act on each body alone, and their potential energy. Nothing
// here changes the world, and every force is finite.
#ifndef CAROM_FORCES_LAWS_H
#define CAROM_FORCES_LAWS_H

#include "state/fields.h"

/// What fields do to a body. Forces are (x, y, torque, 0).
typedef struct {
  F4 force;      // all but the magnetic one
  F4 resistance; // how much that falls for each unit of velocity
  F4 stiffness;  // about how fast buoyancy changes at a surface: with depth, 0, and with angle
  float turning; // q B: the magnetic force is this times (vy, -vx)
  bool surfaced; // it is at one
  Vec arm;       // from the centre of mass to where the last buoyancy acts
} Load;

/// A field, with the parts of its area that are worth testing.
typedef struct {
  const Field *field;
  const uint64_t *parts; // rows of `areas`, as the low halves of keys; null for all its rows
  int32_t count;
} FieldView;

INLINE FieldView whole_field(const World *world, const Field *field) {
  return (FieldView){.field = field, .count = field->has_area ? world->areas.count : 0};
}

/// The memory that a table holds.
#define HELD_BYTES(table) ((uint64_t)(table).capacity * sizeof *(table).at)

/// The body's mass or charge, or 0 if the field does not reach its centre after that travel.
float coupling_in(const World *world, const FieldView *view, int32_t index, F4 travel);
/// Adds a field's load on a body that has travelled so far in this step. A mutual field adds none.
void add_load_in(Load *load, const World *world, const FieldView *view, int32_t index, F4 travel,
                 F4 velocity);
/// The same for a whole field.
void add_load(Load *load, const World *world, const Field *field, int32_t index, F4 travel,
              F4 velocity);

/// What a field gives to a particle that has no charge, and covers a centre of force within `core`.
/// Only uniform and point fields give any.
Vec field_acceleration(const World *world, const Field *field, Vec point, float core);

/// In a uniform or a point field, and otherwise 0.
double potential_energy(const World *world, const FieldView *view, int32_t index);
/// That of an attraction of 1 / r^power, which falls evenly to nothing inside the core.
double central_potential(double distance, double core, float power);

/// Within this of a centre of force, the body covers it and is no longer a point.
INLINE float core_radius(const Body *body) {
  return maxf(body->pieces ? body->min_extent : 0.0F, CAROM_MIN_SIZE);
}

#endif
