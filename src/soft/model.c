#include "soft/model.h"

#include "base/memory.h"
#include "base/sort.h"

#include <string.h>

// The responses of this many nodes have room from the start, which is all that a small body needs.
#define RESERVED_COLUMNS 24
// The search for an order starts from this many nodes in turn, each the last of the order before.
#define ORDERING_TRIES 4

// Cuthill and McKee's search: breadth first, so that neighbours get nearby places. `links` holds
// (node, neighbour) in order. The places are given from the last to the first.
static void order_from(const KeyTable *links, int32_t start, int32_t count, int32_t *order,
                       int32_t *ranks) {
  memset(ranks, -1, count * sizeof *ranks);
  int32_t end = count;
  for (int32_t place = count - 1; place >= 0; place--) {
    if (place < end) {
      // At first, and for each further part that is not joined to those before.
      while (ranks[start] >= 0) {
        start = (start + 1) % count;
      }
      order[ranks[start] = --end] = start;
    }
    int32_t node = order[place];
    for (int32_t i = lower_bound(links, make_key(node, 0));
         i < links->count && key_high(links->at[i]) == node; i++) {
      int32_t other = key_low(links->at[i]);
      if (ranks[other] < 0) {
        order[ranks[other] = --end] = other;
      }
    }
  }
}

// Sets each block row's first column, and returns the number of blocks. A cluster's row is full.
static int32_t find_profile(const SoftModel *model, int32_t *firsts) {
  for (int32_t i = 0; i < model->matrix.size; i++) {
    firsts[i] = i < model->pair_count ? i : 0;
  }
  for (int32_t i = 0; i < model->element_count; i++) {
    const uint16_t *nodes = model->elements[i].nodes;
    for (int32_t k = 0; k < ELEMENT_NODES * ELEMENT_NODES; k++) {
      int32_t *first = &firsts[model->ranks[nodes[k / ELEMENT_NODES]] / 2];
      *first = mini(*first, model->ranks[nodes[k % ELEMENT_NODES]] / 2);
    }
  }
  int32_t blocks = 0;
  for (int32_t i = 0; i < model->matrix.size; i++) {
    blocks += i - firsts[i] + 1;
  }
  return blocks;
}

static bool plan_matrix(SoftModel *model) {
  KeyTable links = {0};
  if (!RESERVE(links, model->element_count * ELEMENT_NODES * ELEMENT_NODES)) {
    return false;
  }
  for (int32_t i = 0; i < model->element_count; i++) {
    const uint16_t *nodes = model->elements[i].nodes;
    for (int32_t k = 0; k < ELEMENT_NODES * ELEMENT_NODES; k++) {
      APPEND(links, make_key(nodes[k / ELEMENT_NODES], nodes[k % ELEMENT_NODES]));
    }
  }
  sort_keys(links.at, links.count);
  Skyline *matrix = &model->matrix;
  uint64_t best = UINT64_MAX;
  for (int32_t i = 0, start = 0; i < ORDERING_TRIES; i++, start = model->order[0]) {
    order_from(&links, start, model->node_count, model->order, model->ranks);
    uint64_t tried = make_key(find_profile(model, matrix->firsts), start);
    best = tried < best ? tried : best;
  }
  order_from(&links, key_low(best), model->node_count, model->order, model->ranks);
  table_free(&links.raw);
  if (model->node_count % 2) {
    model->order[model->node_count] = model->ranks[model->node_count] = model->node_count;
  }
  find_profile(model, matrix->firsts);
  for (int32_t i = 0; i < matrix->size; i++) {
    matrix->starts[i] = matrix->block_count - matrix->firsts[i];
    matrix->block_count += i - matrix->firsts[i] + 1;
  }
  matrix->blocks = memory_take(matrix->block_count * sizeof(Block4));
  model->bytes += matrix->block_count * sizeof(Block4);
  return matrix->blocks != NULL;
}

// Gives the next array its place after the model itself. With no model yet, only counts the bytes.
static void *carve(char *block, uint32_t *used, size_t bytes) {
  uint32_t start = (*used + sizeof(F4) - 1) & ~(uint32_t)(sizeof(F4) - 1);
  *used = start + (uint32_t)bytes;
  return block ? block + start : NULL;
}

static void lay_out(SoftModel *model, char *block) {
  model->bytes = sizeof *model;
#define CARVE(array, count)                                                                        \
  model->array = carve(block, &model->bytes, (size_t)(count) * sizeof *model->array)
  int32_t pairs = model->pair_count;
  CARVE(positions, pairs);
  CARVE(velocities, pairs);
  CARVE(earlier, pairs);
  CARVE(impulses, pairs);
  CARVE(gained, pairs);
  CARVE(shares, pairs);
  CARVE(basis.turned, pairs);
  CARVE(column_starts, model->outline_count);
  CARVE(compliances, model->outline_count);
  CARVE(factored_basis.turned, pairs);
  CARVE(unknowns, model->matrix.size);
  CARVE(order, 2 * pairs);
  CARVE(ranks, 2 * pairs);
  CARVE(matrix.firsts, model->matrix.size);
  CARVE(matrix.starts, model->matrix.size);
  CARVE(batches, model->batch_count);
  CARVE(linearised, GAUSS_POINTS * model->batch_count);
  CARVE(edges, (model->outline_count + LANES - 1) / LANES);
  CARVE(nodes, model->node_count);
  CARVE(elements, model->element_count);
  CARVE(clusters, model->cluster_count);
  CARVE(members, model->cluster_count ? model->node_count : 0);
#undef CARVE
}

static int32_t count_glues(const World *world, const Soft *soft) {
  RowRange grips = soft_grips(world, soft->body);
  int32_t count = 0;
  for (int32_t i = grips.first; i < grips.end; i++) {
    count += world->soft.grips.at[i].kind == CAROM_GRIP_GLUE;
  }
  return count;
}

static void list_clusters(SoftModel *model, const World *world, const Soft *soft) {
  RowRange grips = soft_grips(world, soft->body);
  int32_t listed = 0;
  for (int32_t i = grips.first, place = 0; i < grips.end; i++) {
    const SoftGrip *grip = &world->soft.grips.at[i];
    if (grip->kind != CAROM_GRIP_GLUE) {
      continue;
    }
    Cluster *cluster = &model->clusters[place];
    *cluster = (Cluster){.number = grip->number, .first = listed};
    for (int32_t index = 0; index < model->node_count; index++) {
      ModelNode *node = &model->nodes[index];
      if (node->grip == grip->number) {
        node->cluster = place;
        model->members[listed++] = index;
        cluster->count++;
        cluster->share += share_of(model, index);
        cluster->spread += share_of(model, index) * dot(node->glued_at, node->glued_at);
      }
    }
    place++;
  }
}

SoftModel *model_make(const World *world, const Soft *soft) {
  SoftModel plan = {.node_count = soft->node_count,
                    .pair_count = (soft->node_count + 1) / 2,
                    .outline_count = soft->outline_count,
                    .element_count = soft->element_count,
                    .batch_count = (soft->element_count + LANES - 1) / LANES,
                    .cluster_count = count_glues(world, soft)};
  plan.matrix.size = plan.pair_count + plan.cluster_count;
  lay_out(&plan, NULL);
  SoftModel *model = memory_take(plan.bytes);
  if (!model) {
    return NULL;
  }
  memset(model, 0, plan.bytes);
  *model = plan;
  lay_out(model, (char *)model);

  const SoftNode *nodes = soft_nodes(world, soft);
  for (int32_t i = 0; i < model->node_count; i++) {
    model->nodes[i] = (ModelNode){.rest = nodes[i].rest,
                                  .glued_at = nodes[i].glued_at,
                                  .grip = nodes[i].grip,
                                  .cluster = -1,
                                  .next = nodes[i].next};
    as_vecs(model->shares)[i] = vec(nodes[i].share, nodes[i].share);
  }
  for (int32_t i = 0; i < model->outline_count; i++) {
    model->nodes[nodes[i].next].previous = i;
  }
  memcpy(model->elements, soft_elements(world, soft), model->element_count * sizeof(SoftElement));
  for (int32_t i = 0; i < model->element_count; i += LANES) {
    batch_make(&model->batches[i / LANES], &model->elements[i], model->element_count - i, nodes);
  }
  list_clusters(model, world, soft);
  int32_t columns = 2 * mini(model->outline_count, RESERVED_COLUMNS) + 3 * model->cluster_count;
  if (!plan_matrix(model) || !RESERVE(model->columns, columns * model->pair_count)) {
    model_free(model);
    return NULL;
  }
  return model;
}

void model_free(SoftModel *model) {
  if (model) {
    table_free(&model->columns.raw);
    memory_give(model->matrix.blocks);
    memory_give(model);
  }
}

bool model_fits(const SoftModel *model, const World *world, const Soft *soft) {
  if (model->node_count != soft->node_count || model->element_count != soft->element_count ||
      model->outline_count != soft->outline_count ||
      model->cluster_count != count_glues(world, soft)) {
    return false;
  }
  const SoftNode *nodes = soft_nodes(world, soft);
  I4 differs = {0};
  for (int32_t i = 0; i < model->node_count; i++) {
    const ModelNode *own = &model->nodes[i];
    differs |= (I4)load_pair(&own->rest, &own->glued_at) ^
               (I4)load_pair(&nodes[i].rest, &nodes[i].glued_at);
    differs |= (I4){own->grip ^ nodes[i].grip, own->next ^ nodes[i].next};
  }
  const uint32_t *own = (const uint32_t *)model->elements;
  const uint32_t *given = (const uint32_t *)soft_elements(world, soft);
  uint32_t changed = 0;
  for (size_t i = 0; i < model->element_count * sizeof(SoftElement) / sizeof *own; i++) {
    changed |= own[i] ^ given[i];
  }
  return !changed && !any_lane(differs != 0);
}
