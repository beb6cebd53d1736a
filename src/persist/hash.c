#include "persist/hash.h"

// 2^64 over the golden ratio: odd, so multiplying by it loses nothing.
#define SPREADER 0x9e3779b97f4a7c15U

// A product carries a change upwards only, so each is followed by a shift that brings it down.
INLINE uint64_t mix(uint64_t hash, uint64_t word) {
  word *= SPREADER;
  hash = (hash ^ word ^ word >> 32) * SPREADER;
  return hash ^ hash >> 29;
}

static uint64_t mix_bytes(uint64_t hash, const char *at, uint32_t bytes) {
  assert(bytes % sizeof(uint32_t) == 0);
  for (; bytes >= 8; at += 8, bytes -= 8) {
    uint64_t word = 0;
    __builtin_memcpy(&word, at, 8);
    hash = mix(hash, word);
  }
  return bytes ? mix(hash, *(const uint32_t *)at) : hash;
}

uint64_t world_hash(World *world) {
  uint64_t hash = mix_bytes(SPREADER, (const char *)&world->header,
                            offsetof(WorldHeader, def) + sizeof(CaromWorldDef));
  for (int32_t i = 0; i < world_table_count; i++) {
    const TableInfo *info = &world_tables[i];
    const Table *table = world_table(world, info);
    int32_t rows = info->hashed_bytes ? table->count : 0;
    for (int32_t row = 0; row < rows; row++) {
      const char *at = (const char *)table->at + (size_t)row * info->row_bytes;
      hash = mix_bytes(hash, at, info->hashed_bytes);
    }
    hash = mix(hash, (uint64_t)rows);
  }
  return hash;
}
