#include "base/memory.h"

#include "carom.h"

void *carom_alloc(uint32_t bytes) { return memory_take(bytes); }

void carom_free(void *block) { memory_give(block); }

double carom_memory_used(void) { return (double)memory_used(); }

void carom_memory_limit(double bytes) {
  memory_set_limit(bytes >= 1.0 && bytes < 1e18 ? (uint64_t)bytes : 0);
}
