// The engine's one allocator. It counts what is in use, and fails by returning null.
#ifndef CAROM_BASE_MEMORY_H
#define CAROM_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

/// The block is aligned for vectors and not cleared.
void *memory_take(uint64_t bytes);
/// Changes a block's size and keeps its contents. On failure the old block stays valid.
void *memory_resize(void *block, uint64_t bytes);
void memory_give(void *block);
uint64_t memory_used(void);
/// 0 means no limit.
void memory_set_limit(uint64_t bytes);

#endif
