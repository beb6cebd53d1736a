#include "state/softs.h"

#include "state/checks.h"
#include "state/events.h"
#include "state/sleep.h"

#include <string.h>

// The first row whose body is not less than this one.
static int32_t first_from(const Table *table, size_t row_bytes, size_t column, int32_t body) {
  int32_t low = 0;
  for (int32_t high = table->count; low < high;) {
    int32_t middle = (low + high) / 2;
    if (*(const int32_t *)((const char *)table->at + middle * row_bytes + column) < body) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

#define FIRST_FROM(table, Row, index)                                                              \
  first_from(&world->soft.table.raw, sizeof(Row), offsetof(Row, body), index)

int32_t soft_place(const World *world, int32_t body) { return FIRST_FROM(bodies, Soft, body); }

RowRange soft_grips(const World *world, int32_t body) {
  return (RowRange){FIRST_FROM(grips, SoftGrip, body), FIRST_FROM(grips, SoftGrip, body + 1)};
}

RowRange soft_pairs(const World *world, int32_t body) {
  return (RowRange){FIRST_FROM(pairs, SoftPair, body), FIRST_FROM(pairs, SoftPair, body + 1)};
}

int32_t pair_other(const World *world, const SoftPair *pair) {
  bool lives = pool_live(&world->piece_pool, pair->piece) &&
               shape_handle(world, world->pieces.at[pair->piece].shape) == pair->contact.b;
  return lives ? world->pieces.at[pair->piece].body : 0;
}

void table_splice(Table *table, size_t row_bytes, int32_t place, int32_t rows) {
  assert(table->count + rows <= table->capacity && place - mini(rows, 0) <= table->count);
  int32_t from = place - mini(rows, 0);
  if (from < table->count) {
    char *at = (char *)table->at + from * row_bytes;
    memmove(at + rows * (ptrdiff_t)row_bytes, at, (table->count - from) * row_bytes);
  }
  table->count += rows;
}

// By the shape, which outlasts its pieces.
bool is_pair_heard(const World *world, const SoftPair *pair, uint32_t kinds) {
  int32_t other = world->shapes.at[pool_find(&world->shape_pool, pair->contact.b)].body;
  return (world->listening | world->interests.at[pair->body] | world->interests.at[other]) & kinds;
}

void soft_pair_touch(World *world, SoftPair *pair, bool touching) {
  if (touching == pair->touching) {
    return;
  }
  pair->touching = touching;
  if (is_pair_heard(world, pair, TOUCH_EVENTS)) {
    CaromEvent event = {.kind = touching ? CAROM_EVENT_BEGIN : CAROM_EVENT_END,
                        .contact = pair->contact};
    log_between_shapes(world, event);
  }
}

void end_soft_touches(World *world, int32_t shape) {
  CaromHandle handle = shape_handle(world, shape);
  for (int32_t i = 0; i < world->soft.pairs.count; i++) {
    if (world->soft.pairs.at[i].contact.b == handle) {
      soft_pair_touch(world, &world->soft.pairs.at[i], false);
    }
  }
}

int32_t count_soft_touches(const World *world, int32_t shape_a, int32_t shape_b, float *impulse) {
  int32_t count = 0;
  for (int32_t side = 0; side < 2; side++) {
    RowRange pairs = soft_pairs(world, world->shapes.at[side ? shape_b : shape_a].body);
    for (int32_t i = pairs.first; i < pairs.end; i++) {
      const SoftPair *pair = &world->soft.pairs.at[i];
      if (pair->contact.b == shape_handle(world, side ? shape_a : shape_b)) {
        count += pair->touching;
        *impulse += pair->contact.impulse;
      }
    }
  }
  return count;
}

void release_grip(World *world, int32_t row) {
  const SoftGrip *grip = &world->soft.grips.at[row];
  const Soft *soft = soft_of(world, grip->body);
  SoftNode *nodes = soft_nodes(world, soft);
  for (int32_t i = 0; i < soft->node_count; i++) {
    if (nodes[i].grip == grip->number) {
      nodes[i].grip = 0;
      nodes[i].glued_at = vec(0.0F, 0.0F);
    }
  }
  wake(world, grip->body);
  SPLICE(world->soft.grips, row, -1);
}

static void forget_pairs(World *world, int32_t body) {
  SoftTables *tables = &world->soft;
  RowRange pairs = soft_pairs(world, body);
  if (pairs.first == pairs.end) {
    return;
  }
  int32_t contacts = 0;
  for (int32_t i = pairs.first; i < pairs.end; i++) {
    soft_pair_touch(world, &tables->pairs.at[i], false);
    contacts += tables->pairs.at[i].contact_count;
  }
  SPLICE(tables->contacts, tables->pairs.at[pairs.first].first_contact, -contacts);
  SPLICE(tables->pairs, pairs.first, pairs.first - pairs.end);
  for (int32_t i = pairs.first; i < tables->pairs.count; i++) {
    tables->pairs.at[i].first_contact -= contacts;
  }
}

void forget_soft(World *world, int32_t body) {
  SoftTables *tables = &world->soft;
  for (int32_t i = tables->grips.count - 1; i >= 0; i--) {
    if (tables->grips.at[i].other == body_handle(world, body)) {
      release_grip(world, i);
    }
  }
  if (!(world->bodies.at[body].flags & BODY_SOFT)) {
    return;
  }
  forget_pairs(world, body);
  RowRange grips = soft_grips(world, body);
  SPLICE(tables->grips, grips.first, grips.first - grips.end);
  int32_t place = soft_place(world, body);
  Soft gone = tables->bodies.at[place];
  SPLICE(tables->nodes, gone.first_node, -gone.node_count);
  SPLICE(tables->elements, gone.first_element, -gone.element_count);
  SPLICE(tables->bodies, place, -1);
  for (int32_t i = place; i < tables->bodies.count; i++) {
    tables->bodies.at[i].first_node -= gone.node_count;
    tables->bodies.at[i].first_element -= gone.element_count;
  }
  if (tables->bodies.count == 0) {
    tables->partners.count = 0;
  }
}

float soft_mass(const World *world, int32_t body, float *spread) {
  const Soft *soft = soft_of(world, body);
  const SoftNode *nodes = soft_nodes(world, soft);
  *spread = 0.0F;
  for (int32_t i = 0; i < soft->node_count; i++) {
    *spread += nodes[i].share * dot(nodes[i].position, nodes[i].position);
  }
  return soft->rest_area * world->shapes.at[world->bodies.at[body].shapes].surface.density;
}

bool is_soft_material(const CaromSoftMaterial *material) {
  return material && within(material->modulus, CAROM_MIN_MODULUS, CAROM_MAX_MODULUS) &&
         within(material->poisson_ratio, 0.0F, CAROM_MAX_POISSON_RATIO) &&
         is_factor(material->damping);
}
