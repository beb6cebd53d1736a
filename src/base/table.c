#include "base/table.h"

#include "base/memory.h"

#define MOST_ROWS (1 << 30)
#define SMALL_TABLE_BYTES 4096

NOINLINE bool table_grow(Table *table, int32_t rows, size_t row_bytes) {
  if (rows > MOST_ROWS) {
    return false;
  }
  // Large tables grow by a thirty-second, since their spare rows would be most of a world's waste.
  bool small = (uint64_t)rows * row_bytes < SMALL_TABLE_BYTES;
  int32_t capacity = rows + (small ? rows / 2 : rows / 32) + 3;
  void *grown = memory_resize(table->at, (uint64_t)capacity * row_bytes);
  if (!grown) {
    return false;
  }
  table->at = grown;
  table->capacity = capacity;
  return true;
}

void table_free(Table *table) {
  memory_give(table->at);
  *table = (Table){0};
}

void tables_free(void *owner, const OwnedTable *tables, int32_t count) {
  for (int32_t i = 0; owner && i < count; i++) {
    table_free(owned_table(owner, tables[i]));
  }
}

uint64_t tables_bytes(void *owner, const OwnedTable *tables, int32_t count) {
  uint64_t bytes = 0;
  for (int32_t i = 0; owner && i < count; i++) {
    bytes += (uint64_t)owned_table(owner, tables[i])->capacity * tables[i].row_bytes;
  }
  return bytes;
}
