#include "soft/edit.h"

#include "base/motion.h"
#include "geometry/manifold.h"
#include "soft/mesher.h"
#include "soft/pieces.h"
#include "state/bodies.h"
#include "state/mass.h"
#include "state/pieces.h"
#include "state/shapes.h"
#include "state/sleep.h"

#include <string.h>

// A node on the very edge of an area is in it, to within this share of the spacing.
#define AREA_TOLERANCE 1e-3F

static Vec center_of(const SoftMesh *mesh) {
  const SoftNode *nodes = mesh->nodes.at;
  Vec sum = vec(0.0F, 0.0F);
  for (int32_t i = 0; i < mesh->nodes.count; i++) {
    sum = add_scaled(sum, sub(nodes[i].rest, nodes[0].rest), nodes[i].share);
  }
  return add(nodes[0].rest, sum);
}

static Soft *add_rows(World *world, int32_t body, const SoftMesh *mesh, Vec center) {
  SoftTables *tables = &world->soft;
  int32_t place = soft_place(world, body);
  assert(tables->bodies.at);
  const Soft *later = place < tables->bodies.count ? &tables->bodies.at[place] : NULL;
  Soft soft = {.body = body,
               .first_node = later ? later->first_node : tables->nodes.count,
               .node_count = mesh->nodes.count,
               .outline_count = mesh->outline_count,
               .first_element = later ? later->first_element : tables->elements.count,
               .element_count = mesh->elements.count,
               .rest_area = mesh->area,
               .spacing = mesh->spacing};
  for (int32_t i = place; i < tables->bodies.count; i++) {
    tables->bodies.at[i].first_node += soft.node_count;
    tables->bodies.at[i].first_element += soft.element_count;
  }
  SPLICE(tables->bodies, place, 1);
  SPLICE(tables->nodes, soft.first_node, soft.node_count);
  SPLICE(tables->elements, soft.first_element, soft.element_count);
  tables->bodies.at[place] = soft;
  memcpy(soft_elements(world, &soft), mesh->elements.at, soft.element_count * sizeof(SoftElement));
  for (int32_t i = 0; i < soft.node_count; i++) {
    SoftNode *node = &soft_nodes(world, &soft)[i];
    *node = mesh->nodes.at[i];
    node->position = node->before = sub(node->rest, center);
  }
  return &tables->bodies.at[place];
}

static int32_t add_soft(World *world, const CaromSoftDef *def, const SoftMesh *mesh) {
  SoftTables *tables = &world->soft;
  int32_t pieces = mesh->elements.count + mesh->outline_count / 2;
  if (!world_reserve(world, 1, 1, pieces) || !RESERVE(world->cut, pieces) ||
      !RESERVE(world->cut_labels, pieces) || !RESERVE_MORE(tables->bodies, 1) ||
      !RESERVE_MORE(tables->nodes, mesh->nodes.count) ||
      !RESERVE_MORE(tables->elements, mesh->elements.count)) {
    return CAROM_NO_MEMORY;
  }
  int32_t index = body_start(world, &def->body);
  Vec center = center_of(mesh);
  Soft *soft = add_rows(world, index, mesh, center);
  soft->material = def->material;
  world->bodies.at[index].flags |= BODY_SOFT;
  world->details.at[index].given.center = center;
  world->details.at[index].given.has_center = true;
  world->cut.count = world->cut_labels.count = 0;
  for (int32_t i = 0; i < soft->element_count; i++) {
    world->cut.count += element_hulls(soft, soft_nodes(world, soft), &mesh->elements.at[i], center,
                                      &world->cut.at[world->cut.count]);
  }
  assert(world->cut.count == pieces);
  memset(world->cut_labels.at, 0, pieces * sizeof(HullLabel));
  add_pieces(world, shape_create(world, index, &def->shape.surface), 0, pieces);
  body_finish(world, index, &def->body);
  return index;
}

int32_t soft_create(World *world, const CaromSoftDef *def) {
  SoftMesh mesh = {0};
  int32_t error = mesh_soft_body(&def->shape.geometry, def->spacing, &mesh);
  int32_t index = error ? error : add_soft(world, def, &mesh);
  table_free(&mesh.nodes.raw);
  table_free(&mesh.elements.raw);
  return index;
}

void soft_write_nodes(World *world, const Soft *soft, const Vec *positions, const Vec *velocities) {
  SoftNode *nodes = soft_nodes(world, soft);
  for (int32_t i = 0; i < soft->node_count; i++) {
    nodes[i].position = nodes[i].before = positions[i];
    nodes[i].velocity = velocities[i];
  }
  reshape_soft(world, soft);
}

int32_t soft_select(World *world, const Soft *soft, const HullTable *area, Vec at) {
  const Body *body = &world->bodies.at[soft->body];
  const SoftNode *nodes = soft_nodes(world, soft);
  Transform frame = {sub(body->frame.position, at), body->frame.rotation};
  float tolerance = AREA_TOLERANCE * soft->spacing;
  if (!RESERVE(world->results, soft->node_count)) {
    return CAROM_NO_MEMORY;
  }
  world->results.count = 0;
  for (int32_t i = 0; i < soft->node_count; i++) {
    Transform point = {to_world(frame, nodes[i].position), vec(1.0F, 0.0F)};
    bool inside = false;
    for (int32_t k = 0; k < area->count && !inside && !nodes[i].grip; k++) {
      inside = collide(&area->at[k], &POINT_HULL, point).separation <= tolerance;
    }
    if (inside) {
      APPEND(world->results, (uint32_t)i);
    }
  }
  return world->results.count;
}

static SoftGrip *add_grip(World *world, Soft *soft, CaromGripKind kind) {
  int32_t place = soft_grips(world, soft->body).end;
  SPLICE(world->soft.grips, place, 1);
  world->soft.grips.at[place] =
      (SoftGrip){.body = soft->body, .number = ++soft->grips_made, .kind = kind};
  wake(world, soft->body);
  return &world->soft.grips.at[place];
}

static int32_t reserve_grip(World *world, const Soft *soft) {
  RowRange grips = soft_grips(world, soft->body);
  if (grips.end - grips.first >= CAROM_MAX_GRIPS || soft->grips_made == INT32_MAX) {
    return CAROM_TOO_LARGE;
  }
  return RESERVE_MORE(world->soft.grips, 1) ? CAROM_OK : CAROM_NO_MEMORY;
}

int32_t soft_glue(World *world, Soft *soft, int32_t other, const int32_t *nodes, const Vec *points,
                  int32_t count) {
  assert(count > 0);
  int32_t error = reserve_grip(world, soft);
  if (error) {
    return error;
  }
  SoftGrip *grip = add_grip(world, soft, CAROM_GRIP_GLUE);
  grip->other = body_handle(world, other);
  wake(world, other);
  SoftNode *rows = soft_nodes(world, soft);
  Transform pose =
      relative_transform(body_origin(&world->bodies.at[other]), world->bodies.at[soft->body].frame);
  // From the first node, so that the arms keep their digits far from the other body's origin.
  Vec first = rows[nodes[0]].position;
  Vec mean = vec(0.0F, 0.0F);
  float share = 0.0F;
  for (int32_t i = 0; i < count; i++) {
    SoftNode *node = &rows[nodes[i]];
    assert(node->grip == 0);
    node->grip = grip->number;
    node->glued_at =
        points ? sub(points[i], points[0]) : rotate(pose.rotation, sub(node->position, first));
    mean = add_scaled(mean, node->glued_at, node->share);
    share += node->share;
  }
  mean = count > 1 ? scale(mean, 1.0F / share) : mean;
  for (int32_t i = 0; i < count; i++) {
    rows[nodes[i]].glued_at = sub(rows[nodes[i]].glued_at, mean);
  }
  grip->anchor = add(points ? points[0] : to_world(pose, first), mean);
  return grip->number;
}

int32_t soft_start_pull(World *world, Soft *soft, Vec point, float max_force) {
  int32_t error = reserve_grip(world, soft);
  if (error) {
    return error;
  }
  SoftGrip *grip = add_grip(world, soft, CAROM_GRIP_PULL);
  grip->anchor = point;
  grip->max_force = max_force;
  Vec local = to_local(world->bodies.at[soft->body].frame, point);
  for (int32_t i = 0; i < soft->node_count; i++) {
    Vec offset = sub(local, soft_nodes(world, soft)[i].position);
    if (i == 0 || dot(offset, offset) < dot(grip->offset, grip->offset)) {
      grip->node = i;
      grip->offset = offset;
    }
  }
  // From a point outside, it draws the material there.
  grip->offset = length(grip->offset) > soft->spacing ? vec(0.0F, 0.0F) : grip->offset;
  return grip->number;
}

int32_t find_grip(const World *world, int32_t body, int32_t number) {
  RowRange grips = soft_grips(world, body);
  for (int32_t i = grips.first; i < grips.end; i++) {
    if (world->soft.grips.at[i].number == number) {
      return i;
    }
  }
  return -1;
}
