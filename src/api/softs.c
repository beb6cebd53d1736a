#include "api/handles.h"
#include "geometry/cut.h"
#include "query/search.h"
#include "soft/edit.h"
#include "soft/measure.h"
#include "state/sleep.h"

// A world and a soft body in it. Without one, `error` is the CaromError.
typedef struct {
  World *world;
  Soft *soft;
  int32_t error;
} FoundSoft;

static FoundSoft as_soft(Found found, bool are_values_valid) {
  if (found.index < 0 || !(found.world->bodies.at[found.index].flags & BODY_SOFT)) {
    return (FoundSoft){.error = found.index < 0 ? found.index : CAROM_BAD_HANDLE};
  }
  return (FoundSoft){found.world, soft_of(found.world, found.index),
                     are_values_valid ? CAROM_OK : CAROM_BAD_VALUE};
}

static bool is_soft_def(const CaromSoftDef *def) {
  return def && is_body_def(&def->body) && def->body.type == CAROM_DYNAMIC &&
         def->body.inertia == 0.0F && !def->body.has_local_center &&
         is_surface(&def->shape.surface) && is_soft_surface(&def->shape.surface) &&
         is_soft_material(&def->material) && within(def->spacing, 0.0F, CAROM_MAX_SIZE);
}

CaromHandle carom_soft_create(CaromHandle world, const CaromSoftDef *def, CaromHandle *shape_out) {
  World *found = find_world(world);
  if (!found || !is_soft_def(def)) {
    return found ? CAROM_BAD_VALUE : CAROM_BAD_WORLD;
  }
  int32_t index = soft_create(found, def);
  if (index > 0 && shape_out) {
    *shape_out = shape_handle(found, found->bodies.at[index].shapes);
  }
  return index < 0 ? index : body_handle(found, index);
}

int32_t carom_soft_read(CaromHandle world, CaromHandle body, CaromSoftInfo *out) {
  FoundSoft found = as_soft(view_body(world, body), out);
  if (!found.error) {
    const Soft *soft = found.soft;
    double area = measure_soft(found.world, soft, NULL).area;
    *out = (CaromSoftInfo){soft->material,
                           soft->node_count,
                           soft->outline_count,
                           soft->element_count,
                           __builtin_fabs(area) < HUGE_FLOAT ? (float)area : 0.0F,
                           false};
    Vec center = found.world->bodies.at[soft->body].local_center;
    for (int32_t i = 0; i < soft->node_count; i++) {
      const SoftNode *node = &soft_nodes(found.world, soft)[i];
      out->is_deformed |=
          !is_zero(sub(node->position, sub(node->rest, center))) || !is_zero(node->velocity);
    }
  }
  return found.error;
}

int32_t carom_soft_set_material(CaromHandle world, CaromHandle body,
                                const CaromSoftMaterial *material) {
  FoundSoft found = as_soft(find_body(world, body), is_soft_material(material));
  if (!found.error) {
    found.soft->material = *material;
    wake(found.world, found.soft->body);
  }
  return found.error;
}

int32_t carom_soft_read_mesh(CaromHandle world, CaromHandle body, int32_t *out) {
  FoundSoft found = as_soft(view_body(world, body), out);
  if (found.error) {
    return found.error;
  }
  for (int32_t i = 0; i < found.soft->outline_count; i++) {
    *out++ = soft_nodes(found.world, found.soft)[i].next;
  }
  for (int32_t i = 0; i < found.soft->element_count * ELEMENT_NODES; i++) {
    *out++ = soft_elements(found.world, found.soft)[i / ELEMENT_NODES].nodes[i % ELEMENT_NODES];
  }
  return CAROM_OK;
}

int32_t carom_soft_read_nodes(CaromHandle world, CaromHandle body, int32_t value, float blend,
                              CaromVec *out) {
  FoundSoft found = as_soft(view_body(world, body), out && is_below(value, CAROM_NODE_STRESS + 1) &&
                                                        within(blend, 0.0F, 1.0F));
  if (!found.error) {
    read_soft_nodes(found.world, found.soft, value, blend, out);
  }
  return found.error;
}

int32_t carom_soft_write_nodes(CaromHandle world, CaromHandle body, const CaromVec *positions,
                               const CaromVec *velocities) {
  FoundSoft found = as_soft(find_body(world, body), positions && velocities);
  for (int32_t i = 0; !found.error && i < found.soft->node_count; i++) {
    if (!vec_bounded(positions[i], CAROM_MAX_SIZE) ||
        !vec_bounded(velocities[i], CAROM_MAX_SPEED)) {
      return CAROM_BAD_VALUE;
    }
  }
  if (!found.error) {
    soft_write_nodes(found.world, found.soft, positions, velocities);
  }
  return found.error;
}

int32_t carom_soft_find_nodes(CaromHandle world, CaromHandle body, const CaromGeometry *area,
                              float x, float y) {
  FoundSoft found = as_soft(find_body(world, body), area && is_place(vec(x, y)));
  if (found.error) {
    return found.error;
  }
  found.world->cut.count = 0;
  int32_t error = cut_geometry(area, &found.world->cut);
  return error ? error : soft_select(found.world, found.soft, &found.world->cut, vec(x, y));
}

int32_t carom_soft_glue(CaromHandle world, CaromHandle body, CaromHandle other,
                        const int32_t *nodes, const CaromVec *points, int32_t count) {
  FoundSoft found = as_soft(find_body(world, body), nodes && count > 0);
  int32_t index = other ? find_body(world, other).index : 0;
  if (found.error || index < 0) {
    return found.error ? found.error : index;
  }
  bool valid = !(found.world->bodies.at[index].flags & BODY_SOFT);
  for (int32_t i = 0; valid && i < count; i++) {
    valid = is_below(nodes[i], found.soft->node_count) && (i == 0 || nodes[i] > nodes[i - 1]) &&
            !soft_nodes(found.world, found.soft)[nodes[i]].grip &&
            (!points || (vec_bounded(points[i], 4.0F * CAROM_MAX_COORDINATE) &&
                         vec_bounded(sub(points[i], points[0]), 2.0F * CAROM_MAX_SIZE)));
  }
  return valid ? soft_glue(found.world, found.soft, index, nodes, points, count) : CAROM_BAD_VALUE;
}

int32_t carom_soft_read_grips(CaromHandle world, CaromHandle body) {
  FoundSoft found = as_soft(view_body(world, body), true);
  if (found.error) {
    return found.error;
  }
  RowRange grips = soft_grips(found.world, found.soft->body);
  found.world->results.count = 0;
  for (int32_t i = grips.first; i < grips.end; i++) {
    const SoftGrip *row = &found.world->soft.grips.at[i];
    Vec held = add(soft_nodes(found.world, found.soft)[row->node].position, row->offset);
    CaromGrip grip = {row->number, row->kind,
                      row->other,  to_world(found.world->bodies.at[row->body].frame, held),
                      row->anchor, row->max_force};
    if (!add_result(found.world, &grip, sizeof grip)) {
      return CAROM_NO_MEMORY;
    }
  }
  return grips.end - grips.first;
}

int32_t carom_soft_read_glue(CaromHandle world, CaromHandle body, int32_t number) {
  FoundSoft found = as_soft(view_body(world, body), true);
  int32_t row = found.error ? -1 : find_grip(found.world, found.soft->body, number);
  if (row < 0) {
    return found.error ? found.error : CAROM_BAD_HANDLE;
  }
  const SoftNode *nodes = soft_nodes(found.world, found.soft);
  int32_t count = found.world->results.count = 0;
  for (int32_t i = 0; i < found.soft->node_count; i++) {
    CaromGluedNode glued = {i, add(found.world->soft.grips.at[row].anchor, nodes[i].glued_at)};
    if (nodes[i].grip == number && !add_result(found.world, &glued, sizeof glued)) {
      return CAROM_NO_MEMORY;
    }
    count += nodes[i].grip == number;
  }
  return count;
}

int32_t carom_soft_pull(CaromHandle world, CaromHandle body, int32_t number, float x, float y,
                        float max_force) {
  FoundSoft found = as_soft(find_body(world, body),
                            is_place(vec(x, y)) && within(max_force, 0.0F, CAROM_MAX_FORCE));
  if (found.error || number == 0) {
    return found.error ? found.error
                       : soft_start_pull(found.world, found.soft, vec(x, y), max_force);
  }
  int32_t row = find_grip(found.world, found.soft->body, number);
  if (row < 0 || found.world->soft.grips.at[row].kind != CAROM_GRIP_PULL) {
    return CAROM_BAD_HANDLE;
  }
  found.world->soft.grips.at[row].anchor = vec(x, y);
  found.world->soft.grips.at[row].max_force = max_force;
  wake(found.world, found.soft->body);
  return number;
}

int32_t carom_soft_release(CaromHandle world, CaromHandle body, int32_t number) {
  FoundSoft found = as_soft(find_body(world, body), true);
  int32_t row = found.error ? -1 : find_grip(found.world, found.soft->body, number);
  if (row < 0) {
    return found.error ? found.error : CAROM_BAD_HANDLE;
  }
  release_grip(found.world, row);
  return CAROM_OK;
}
