#include "base/pool.h"

#include <string.h>

bool pool_reserve(Pool *pool, Table *rows, size_t row_bytes, int32_t more) {
  int32_t slots = maxi(pool->count, 1) + more;
  if (more > SLOT_MASK || slots > SLOT_MASK || !RESERVE(*pool, slots) ||
      !table_reserve(rows, slots, row_bytes)) {
    return false;
  }
  if (pool->count == 0) {
    APPEND(*pool, (Ticket){0});
    memset(rows->at, 0, row_bytes);
    rows->count = 1;
  }
  return true;
}

int32_t pool_take(Pool *pool, Table *rows) {
  int32_t slot = pool->at[0].next_free;
  if (slot) {
    pool->at[0].next_free = pool->at[slot].next_free;
  } else {
    assert(pool->count < pool->capacity && pool->count < rows->capacity);
    slot = pool->count++;
    pool->at[slot].handle = slot;
    rows->count = pool->count;
  }
  pool->at[slot].next_free = TICKET_LIVE;
  return slot;
}

void pool_give(Pool *pool, int32_t slot) {
  assert(pool_live(pool, slot));
  Ticket *ticket = &pool->at[slot];
  ticket->handle = (CaromHandle)(((uint32_t)ticket->handle + SLOT_MASK + 1) & INT32_MAX);
  ticket->next_free = pool->at[0].next_free;
  pool->at[0].next_free = slot;
}

int32_t pool_live_count(const Pool *pool) {
  int32_t count = pool->count - 1;
  for (int32_t slot = pool->at[0].next_free; slot; slot = pool->at[slot].next_free) {
    count--;
  }
  return count;
}
