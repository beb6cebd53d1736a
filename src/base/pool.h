// Gives out slots and their handles, and takes them back. Slot 0 is never given out.
#ifndef CAROM_BASE_POOL_H
#define CAROM_BASE_POOL_H

#include "base/table.h"

#define SLOT_MASK ((1 << CAROM_SLOT_BITS) - 1)
#define TICKET_LIVE (-1)

typedef struct {
  CaromHandle handle; // the slot, under a generation that changes when the slot is freed
  int32_t next_free;  // TICKET_LIVE while in use; 0 ends the list, which ticket 0 starts
} Ticket;

typedef TABLE(Ticket) Pool;

/// Makes sure that `more` slots can be taken, in the pool and in the table of rows beside it.
bool pool_reserve(Pool *pool, Table *rows, size_t row_bytes, int32_t more);
/// The row of a new slot is not cleared.
int32_t pool_take(Pool *pool, Table *rows);
void pool_give(Pool *pool, int32_t slot);

#define POOL_RESERVE(pool, rows, more) pool_reserve(&(pool), &(rows).raw, sizeof *(rows).at, more)

INLINE bool pool_live(const Pool *pool, int32_t slot) {
  return slot > 0 && slot < pool->count && pool->at[slot].next_free == TICKET_LIVE;
}

/// Takes as long as there are free slots.
int32_t pool_live_count(const Pool *pool);

/// The slot of a live handle, or 0.
INLINE int32_t pool_find(const Pool *pool, CaromHandle handle) {
  int32_t slot = handle & SLOT_MASK;
  return pool_live(pool, slot) && pool->at[slot].handle == handle ? slot : 0;
}

#endif
