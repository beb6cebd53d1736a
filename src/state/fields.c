#include "state/fields.h"

#include "geometry/cut.h"
#include "state/checks.h"
#include "state/sleep.h"

#include <string.h>

bool is_field_def(const CaromFieldDef *def) {
  return def && is_below(def->kind, CAROM_FIELD_FLUID + 1) && is_below(def->by_charge, 2) &&
         is_place(def->position) && vec_bounded(def->force, CAROM_MAX_FORCE) &&
         vec_bounded(def->flow, CAROM_MAX_SPEED) && bounded(def->strength, CAROM_MAX_FORCE) &&
         bounded(def->power, CAROM_MAX_POWER) && within(def->linear, 0.0F, CAROM_MAX_FORCE) &&
         within(def->quadratic, 0.0F, CAROM_MAX_FORCE) &&
         within(def->density, 0.0F, CAROM_MAX_DENSITY) && is_factor(def->drag);
}

// A body with no shapes is a point mass of the default category.
bool field_may_reach(const World *world, const Field *field, const Body *body, Vec place) {
  // A piece's max extent leaves out its radius, which is at most its min extent.
  bool near = !field->has_area || box_overlaps(field->box, box_at(place));
  for (int32_t i = body->pieces; i && !near; i = world->pieces.at[i].next) {
    const Piece *piece = &world->pieces.at[i];
    near = box_overlaps(field->box, box_grow(box_at(place), piece->max_extent + piece->min_extent));
  }
  uint32_t categories = !body->shapes;
  for (int32_t shape = body->shapes; shape && !(categories & field->def.mask);
       shape = world->shapes.at[shape].next) {
    categories = world->shapes.at[shape].surface.category;
  }
  return near && (categories & field->def.mask);
}

static void wake_within(World *world, const Field *field) {
  for (int32_t index = 1; index < world->bodies.count; index++) {
    const Body *body = &world->bodies.at[index];
    if (body->inverse_mass > 0.0F &&
        field_may_reach(world, field, body, sub(body->frame.position, field->def.position))) {
      wake(world, index);
    }
  }
  geometry_changed(world);
}

static void drop_area(World *world, int32_t index) {
  int32_t kept = 0;
  for (int32_t i = 0; i < world->areas.count; i++) {
    if (world->areas.at[i].field != index) {
      world->areas.at[kept++] = world->areas.at[i];
    }
  }
  world->areas.count = kept;
}

// Takes the hulls in `cut`.
static void set_area(World *world, int32_t index, bool has_area) {
  Field *field = &world->fields.at[index];
  drop_area(world, index);
  field->has_area = has_area;
  field->box = box_empty();
  for (int32_t i = 0; i < world->cut.count; i++) {
    Box box = hull_box(&world->cut.at[i], (Transform){.rotation = {1.0F, 0.0F}});
    field->box = box_union(field->box, box);
    APPEND(world->areas, (AreaPiece){.hull = world->cut.at[i], .box = box, .field = index});
  }
}

int32_t field_write(World *world, int32_t index, const CaromFieldDef *def, bool reshape,
                    const CaromGeometry *area) {
  if (!is_field_def(def) || (def->kind == CAROM_FIELD_FLUID &&
                             !(reshape ? area != NULL : world->fields.at[index].has_area))) {
    return CAROM_BAD_VALUE;
  }
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): only the same bits are no change
  if (!reshape && memcmp(def, &world->fields.at[index].def, sizeof *def) == 0) {
    return index;
  }
  world->cut.count = 0;
  int32_t error = area ? cut_geometry(area, &world->cut) : CAROM_OK;
  bool solid = world->cut.count == 0;
  for (int32_t i = 0; i < world->cut.count; i++) {
    solid |= hull_min_extent(&world->cut.at[i]) > 0.0F;
  }
  if (error || !solid) {
    return error ? error : CAROM_NO_AREA;
  }
  if (!RESERVE_MORE(world->areas, world->cut.count) ||
      !POOL_RESERVE(world->field_pool, world->fields, !index)) {
    return CAROM_NO_MEMORY;
  }
  if (index) {
    wake_within(world, &world->fields.at[index]);
  } else {
    index = pool_take(&world->field_pool, &world->fields.raw);
    world->header.field_count++;
  }
  world->fields.at[index].def = *def;
  if (reshape) {
    set_area(world, index, area);
  }
  wake_within(world, &world->fields.at[index]);
  return index;
}

void field_destroy(World *world, int32_t index) {
  wake_within(world, &world->fields.at[index]);
  drop_area(world, index);
  world->fields.at[index] = (Field){0};
  pool_give(&world->field_pool, index);
  world->header.field_count--;
}
