// Makes, changes and ends force fields. A change wakes the bodies that the field reached before it,
// and those that it reaches now.
#ifndef CAROM_STATE_FIELDS_H
#define CAROM_STATE_FIELDS_H

#include "state/world.h"

// NOLINTBEGIN(bugprone-macro-parentheses): it declares a name
#define EACH_FIELD(field, world)                                                                   \
  for (const Field *field = (world)->fields.at + 1;                                                \
       (field) < (world)->fields.at + (world)->fields.count; (field)++)                            \
    if ((field)->def.mask)
// NOLINTEND(bugprone-macro-parentheses)

INLINE int32_t field_index(const World *world, const Field *field) {
  return (int32_t)(field - world->fields.at);
}

bool is_field_def(const CaromFieldDef *def);
/// Whether the body has a shape of a category in the field's mask.
bool is_in_mask(const World *world, const Field *field, const Body *body);
/// No part of the body is further from its centre of mass.
float body_radius(const World *world, const Body *body);
/// Whether the body is in the field's mask, and is near enough that it may be in its area.
/// `place` is its centre of mass, from the field's position.
bool field_may_reach(const World *world, const Field *field, const Body *body, Vec place);

/// Changes a field, or with an `index` of 0 makes one. With `reshape` its area becomes `area`, or
/// everywhere if that is null. Returns its index, or a CaromError and changes nothing.
int32_t field_write(World *world, int32_t index, const CaromFieldDef *def, bool reshape,
                    const CaromGeometry *area);
void field_destroy(World *world, int32_t index);

#endif
