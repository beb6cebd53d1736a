#include "persist/image.h"

#include "persist/validate.h"

#include <string.h>

// The tables that are saved lead world_tables.
typedef struct {
  uint64_t layout;
  WorldHeader header;
  uint32_t rows[CAROM_MAX_SECTIONS]; // of each saved table, and then zeros
} ImageHead;

static bool is_saved(int32_t table) {
  return table < world_table_count && world_tables[table].role <= TABLE_RARE;
}

// Differs between builds whose rows differ in size.
static uint64_t layout_mark(void) {
  uint64_t mark = sizeof(WorldHeader);
  for (int32_t i = 0; is_saved(i); i++) {
    mark = mark * 1021 + world_tables[i].row_bytes;
  }
  return mark;
}

static ImageHead head_of(World *world) {
  ImageHead head = {.layout = layout_mark(), .header = world->header};
  for (int32_t i = 0; is_saved(i); i++) {
    head.rows[i] = (uint32_t)world_table(world, &world_tables[i])->count;
  }
  return head;
}

static uint64_t size_of(const ImageHead *head) {
  uint64_t bytes = sizeof *head;
  for (int32_t i = 0; i < CAROM_MAX_SECTIONS; i++) {
    if (is_saved(i)) {
      bytes += (uint64_t)head->rows[i] * world_tables[i].row_bytes;
    } else if (head->rows[i]) {
      return UINT64_MAX;
    }
  }
  return bytes;
}

uint64_t image_size(World *world) {
  ImageHead head = head_of(world);
  return size_of(&head);
}

void image_write(World *world, uint8_t *out) {
  ImageHead head = head_of(world);
  memcpy(out, &head, sizeof head);
  out += sizeof head;
  for (int32_t i = 0; i < CAROM_MAX_SECTIONS; i++) {
    if (head.rows[i]) {
      size_t bytes = (size_t)head.rows[i] * world_tables[i].row_bytes;
      memcpy(out, world_table(world, &world_tables[i])->at, bytes);
      out += bytes;
    }
  }
}

static int32_t fill(World *world, const ImageHead *head, const uint8_t *rows) {
  world->header = head->header;
  for (int32_t i = 0; is_saved(i); i++) {
    const TableInfo *info = &world_tables[i];
    Table *table = world_table(world, info);
    if (!table_reserve(table, (int32_t)head->rows[i], info->row_bytes)) {
      return CAROM_NO_MEMORY;
    }
    table->count = (int32_t)head->rows[i];
    if (table->count) {
      size_t bytes = (size_t)table->count * info->row_bytes;
      memcpy(table->at, rows, bytes);
      rows += bytes;
    }
  }
  if (!are_tables_valid(world)) {
    return CAROM_BAD_IMAGE;
  }
  if (!world_reserve(world, 0, 0, 0)) {
    return CAROM_NO_MEMORY;
  }
  for (int32_t piece = 0; piece < world->proxies.count; piece++) {
    const Proxy *proxy = &world->proxies.at[piece];
    if (proxy->tree != TREE_NONE) {
      broad_phase_insert(&world->broad_phase, proxy->tree, piece, proxy->box);
    }
  }
  return CAROM_OK;
}

int32_t image_read(const uint8_t *image, uint32_t bytes, World **out) {
  ImageHead head;
  if (bytes < sizeof head) {
    return CAROM_BAD_IMAGE;
  }
  memcpy(&head, image, sizeof head);
  if (head.layout != layout_mark() || size_of(&head) != bytes) {
    return CAROM_BAD_IMAGE;
  }
  World *world = world_create(&head.header.def);
  if (!world) {
    return CAROM_NO_MEMORY;
  }
  int32_t error = fill(world, &head, image + sizeof head);
  if (error) {
    world_destroy(world);
    return error;
  }
  *out = world;
  return CAROM_OK;
}
