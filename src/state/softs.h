// Finds and removes the rows of soft bodies. The work on them is in src/soft.
#ifndef CAROM_STATE_SOFTS_H
#define CAROM_STATE_SOFTS_H

#include "state/world.h"

/// Rows `first` up to `end` of a table.
typedef struct {
  int32_t first, end;
} RowRange;

/// The row of a soft body, or where it would go.
int32_t soft_place(const World *world, int32_t body);
INLINE Soft *soft_of(const World *world, int32_t body) {
  assert(world->bodies.at[body].flags & BODY_SOFT);
  return &world->soft.bodies.at[soft_place(world, body)];
}
INLINE SoftNode *soft_nodes(const World *world, const Soft *soft) {
  return &world->soft.nodes.at[soft->first_node];
}
INLINE SoftElement *soft_elements(const World *world, const Soft *soft) {
  return &world->soft.elements.at[soft->first_element];
}
RowRange soft_grips(const World *world, int32_t body);
/// Those in which it is the first body.
RowRange soft_pairs(const World *world, int32_t body);
/// The pair's second body, or 0 if its piece is gone.
int32_t pair_other(const World *world, const SoftPair *pair);

/// Opens a gap of `rows` at `place` in a table that has room for them, or closes one if negative.
void table_splice(Table *table, size_t row_bytes, int32_t place, int32_t rows);
#define SPLICE(table, place, rows) table_splice(&(table).raw, sizeof *(table).at, place, rows)

/// Notes whether a pair touches, and logs the change for those who listen.
void soft_pair_touch(World *world, SoftPair *pair, bool touching);
/// Ends every soft pair with a shape that is being removed.
void end_soft_touches(World *world, int32_t shape);
/// Whether somebody listens to any of those kinds of event about the pair.
bool is_pair_heard(const World *world, const SoftPair *pair, uint32_t kinds);
/// Counts the soft pairs that touch between two shapes, and adds their impulses to `impulse`.
int32_t count_soft_touches(const World *world, int32_t shape_a, int32_t shape_b, float *impulse);
void release_grip(World *world, int32_t row);
/// For any body that is being destroyed: removes the glues to it, and its rows if it is soft.
void forget_soft(World *world, int32_t body);

/// Its mass by its density, and its moment of inertia for each unit of that.
float soft_mass(const World *world, int32_t body, float *spread);

bool is_soft_material(const CaromSoftMaterial *material);
/// A soft body's shape is solid from every side, and does not shatter.
INLINE bool is_soft_surface(const CaromSurface *surface) {
  return !surface->sensor && is_zero(surface->one_way) && surface->break_impulse == CAROM_UNSET;
}

#endif
