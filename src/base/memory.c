#include "base/memory.h"

#include <stdlib.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/emmalloc.h>
#define ALIGNED_REALLOC(block, bytes) emmalloc_aligned_realloc(block, HEADER_BYTES, bytes)
#else
// Every 64-bit C library aligns its blocks to 16 bytes.
#define ALIGNED_REALLOC(block, bytes) realloc(block, bytes)
#endif

// Each block starts with its size, padded so that rows start on cache lines.
#define HEADER_BYTES 64
#define LARGEST_BLOCK 0x7fff0000U

static uint64_t used;
static uint64_t limit;

static uint64_t *header_of(void *block) { return (uint64_t *)((char *)block - HEADER_BYTES); }

void *memory_take(uint64_t bytes) { return memory_resize(NULL, bytes); }

void *memory_resize(void *block, uint64_t bytes) {
  uint64_t *old = block ? header_of(block) : NULL;
  uint64_t used_after = used - (old ? *old : 0) + bytes;
  if (bytes > LARGEST_BLOCK || (limit != 0 && used_after > limit)) {
    return NULL;
  }
  uint64_t *header = ALIGNED_REALLOC(old, (size_t)bytes + HEADER_BYTES);
  if (!header) {
    return NULL;
  }
  *header = bytes;
  used = used_after;
  return (char *)header + HEADER_BYTES;
}

void memory_give(void *block) {
  if (block) {
    used -= *header_of(block);
    free(header_of(block));
  }
}

uint64_t memory_used(void) { return used; }

void memory_set_limit(uint64_t bytes) { limit = bytes; }
