#include "forces/field_tree.h"

#include "base/sort.h"

// The laws measure from a field's position and the tree from the origin, so they round differently.
// Boxes are widened by this share of their coordinates, which is a few of a float's last places.
#define ROUNDING 1e-6F

INLINE Box widened(Box box) { return box - ROUNDING * abs4(box); }

// Most changes of the stamp are to bodies, so only the leaves that differ are touched.
static void update_leaves(FieldTree *tree, const World *world) {
  while (tree->boxes.count > world->areas.count) {
    broad_phase_remove(&tree->broad_phase, 0, --tree->boxes.count);
  }
  for (int32_t i = 0; i < world->areas.count; i++) {
    const AreaPiece *part = &world->areas.at[i];
    Box place = box_at(world->fields.at[part->field].def.position);
    Box box = widened(part->box) + widened(place);
    if (i == tree->boxes.count) {
      APPEND(tree->boxes, box);
      broad_phase_insert(&tree->broad_phase, 0, i, box);
    } else if (any_lane(box != tree->boxes.at[i])) {
      tree->boxes.at[i] = box;
      broad_phase_move(&tree->broad_phase, 0, i, box);
    }
  }
}

bool field_tree_update(FieldTree *tree, const World *world) {
  if (tree->stamp == world->geometry_stamp) {
    return true;
  }
  int32_t parts = world->areas.count;
  if (!broad_phase_reserve(&tree->broad_phase, parts) || !RESERVE(tree->boxes, parts) ||
      !RESERVE(tree->parts, parts) || !RESERVE(tree->everywhere, world->fields.count) ||
      !RESERVE(tree->found, world->fields.count + parts)) {
    return false;
  }
  update_leaves(tree, world);
  tree->everywhere.count = 0;
  tree->has_mutual = tree->has_mutual_area = false;
  EACH_FIELD(field, world) {
    if (!field->has_area) {
      APPEND(tree->everywhere, field_index(world, field));
    }
    tree->has_mutual |= field->def.kind == CAROM_FIELD_MUTUAL;
    tree->has_mutual_area |= field->def.kind == CAROM_FIELD_MUTUAL && field->has_area;
  }
  tree->stamp = world->geometry_stamp;
  return true;
}

void field_tree_find(FieldTree *tree, const World *world, Box box) {
  assert(tree->stamp != 0);
  tree->found.count = tree->parts.count = 0;
  for (int32_t i = 0; i < tree->everywhere.count; i++) {
    APPEND(tree->found, (FieldView){.field = &world->fields.at[tree->everywhere.at[i]]});
  }
  if (tree->boxes.count == 0) {
    return;
  }
  broad_phase_find(&tree->broad_phase, 1U, widened(box));
  for (int32_t i = 0; i < tree->broad_phase.found.count; i++) {
    int32_t part = tree->broad_phase.found.at[i];
    APPEND(tree->parts, make_key((uint32_t)world->areas.at[part].field, (uint32_t)part));
  }
  sort_keys(tree->parts.at, tree->parts.count);
  for (int32_t i = 0; i < tree->parts.count; i++) {
    const uint64_t *part = &tree->parts.at[i];
    if (i == 0 || key_high(part[0]) != key_high(part[-1])) {
      APPEND(tree->found, (FieldView){.field = &world->fields.at[key_high(*part)], .parts = part});
    }
    tree->found.at[tree->found.count - 1].count++;
  }
}

void field_tree_free(FieldTree *tree) {
  table_free(&tree->broad_phase.nodes.raw);
  table_free(&tree->broad_phase.places.raw);
  table_free(&tree->broad_phase.sorting.raw);
  table_free(&tree->broad_phase.found.raw);
  table_free(&tree->boxes.raw);
  table_free(&tree->everywhere.raw);
  table_free(&tree->parts.raw);
  table_free(&tree->found.raw);
}

uint64_t field_tree_bytes(const FieldTree *tree) {
  const BroadPhase *own = &tree->broad_phase;
  return HELD_BYTES(own->nodes) + HELD_BYTES(own->places) + HELD_BYTES(own->sorting) +
         HELD_BYTES(own->found) + HELD_BYTES(tree->boxes) + HELD_BYTES(tree->everywhere) +
         HELD_BYTES(tree->parts) + HELD_BYTES(tree->found);
}
