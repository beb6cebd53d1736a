#include "state/fields.h"

#include "base/sort.h"
#include "geometry/cut.h"
#include "state/checks.h"
#include "state/links.h"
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
bool is_in_mask(const World *world, const Field *field, const Body *body) {
  uint32_t categories = !body->shapes;
  for (int32_t shape = body->shapes; shape && !(categories & field->def.mask);
       shape = world->shapes.at[shape].next) {
    categories = world->shapes.at[shape].surface.category;
  }
  return categories & field->def.mask;
}

// A piece's max extent leaves out its radius, which is at most its min extent.
float body_radius(const World *world, const Body *body) {
  float radius = 0.0F;
  EACH_PIECE(piece, world, body) {
    radius = maxf(radius, world->pieces.at[piece].max_extent + world->pieces.at[piece].min_extent);
  }
  return radius;
}

// Only a fluid acts on a body whose centre is outside its area.
bool field_may_reach(const World *world, const Field *field, const Body *body, Vec place) {
  bool near = !field->has_area || box_overlaps(field->box, box_at(place)) ||
              (field->def.kind == CAROM_FIELD_FLUID &&
               box_overlaps(field->box, box_grow(box_at(place), body_radius(world, body))));
  return near && is_in_mask(world, field, body);
}

static void wake_if_reached(World *world, const Field *field, int32_t index) {
  const Body *body = &world->bodies.at[index];
  if (body->inverse_mass > 0.0F &&
      field_may_reach(world, field, body, sub(body->frame.position, field->def.position))) {
    wake(world, index);
  }
}

// A fluid acts on pieces, which the broad phase has. Other fields act on centres of mass, which
// need not lie in any piece.
static void wake_within(World *world, const Field *field) {
  const IndexTable *found = &world->broad_phase.found;
  KeyTable *near = &world->keys;
  if (field->def.kind == CAROM_FIELD_FLUID && RESERVE(*near, world->pieces.count)) {
    broad_phase_find(&world->broad_phase, 1U << TREE_ASLEEP | 1U << TREE_AWAKE,
                     field->box + box_at(field->def.position));
    for (near->count = 0; near->count < found->count; near->count++) {
      near->at[near->count] = (uint64_t)world->pieces.at[found->at[near->count]].body;
    }
    sort_keys(near->at, near->count);
    for (int32_t i = 0; i < near->count; i++) {
      if (i == 0 || near->at[i] != near->at[i - 1]) {
        wake_if_reached(world, field, key_low(near->at[i]));
      }
    }
  } else {
    for (int32_t index = 1; index < world->bodies.count; index++) {
      wake_if_reached(world, field, index);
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
