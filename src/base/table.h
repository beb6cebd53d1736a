// Growable flat arrays. A zeroed table is empty and ready. Growing moves the rows, so hold indices
// across it, not pointers.
#ifndef CAROM_BASE_TABLE_H
#define CAROM_BASE_TABLE_H

#include "base/vec.h"

#include <stddef.h>

typedef struct {
  void *at;
  int32_t count, capacity;
} Table;

#define TABLE(Row)                                                                                 \
  union {                                                                                          \
    Table raw;                                                                                     \
    struct {                                                                                       \
      Row *at; /* NOLINT(bugprone-macro-parentheses): a type */                                    \
      int32_t count, capacity;                                                                     \
    };                                                                                             \
  }

/// A run of a table's rows, from `first` on. Bind it again whenever the table may have grown.
#define SLICE(Row)                                                                                 \
  struct {                                                                                         \
    Row *at; /* NOLINT(bugprone-macro-parentheses): a type */                                      \
    int32_t count, first;                                                                          \
  }
/// Begins it, empty, at the table's end.
#define SLICE_BEGIN(slice, table) ((slice).first = (table).count, (slice).count = 0)
#define SLICE_BIND(slice, table) ((slice).at = (table).at + (slice).first)

typedef TABLE(int32_t) IndexTable;
typedef TABLE(uint64_t) KeyTable;
static_assert(sizeof(KeyTable) == sizeof(Table) &&
                  offsetof(KeyTable, count) == offsetof(Table, count),
              "a typed table is also a raw one");

bool table_grow(Table *table, int32_t rows, size_t row_bytes);
void table_free(Table *table);

/// Where a table stands in the struct that owns it, so that one list serves to free and count all.
typedef struct {
  uint16_t offset, row_bytes;
} OwnedTable;

#define OWNED_TABLE(Owner, name)                                                                   \
  { offsetof(Owner, name), sizeof(*((Owner *)0)->name.at) }

INLINE Table *owned_table(void *owner, OwnedTable table) {
  return (Table *)((char *)owner + table.offset);
}

/// In both, the owner may be null.
void tables_free(void *owner, const OwnedTable *tables, int32_t count);
uint64_t tables_bytes(void *owner, const OwnedTable *tables, int32_t count);

INLINE bool table_reserve(Table *table, int32_t rows, size_t row_bytes) {
  return rows <= table->capacity || table_grow(table, rows, row_bytes);
}

/// Makes room for `rows` in all. False, with the table as it was, if memory cannot grow.
#define RESERVE(table, rows) table_reserve(&(table).raw, rows, sizeof *(table).at)
#define RESERVE_MORE(table, rows) RESERVE(table, (table).count + (rows))
/// Adds a row for which room was reserved.
#define APPEND(table, ...)                                                                         \
  (assert((table).count < (table).capacity), (table).at[(table).count++] = __VA_ARGS__)
/// Adds a row, growing if need be. False if memory cannot grow.
#define PUSH(table, ...) (RESERVE_MORE(table, 1) && (APPEND(table, __VA_ARGS__), true))

#endif
