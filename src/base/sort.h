// Sorting of 64-bit keys. Pack what decides the order in the high
// bits and an index in the low ones: keys are then distinct, and the order is the same everywhere.
#ifndef CAROM_BASE_SORT_H
#define CAROM_BASE_SORT_H

#include "base/table.h"

INLINE uint64_t make_key(uint32_t high, uint32_t low) { return (uint64_t)high << 32 | low; }
INLINE int32_t key_high(uint64_t key) { return (int32_t)(key >> 32); }
INLINE int32_t key_low(uint64_t key) { return (int32_t)(uint32_t)key; }

/// Bits that order as the floats do.
INLINE uint32_t float_rank(float value) {
  union {
    float value;
    uint32_t bits;
  } cast = {value + 0.0F}; // the sum turns -0 into 0
  return cast.bits >> 31 ? ~cast.bits : cast.bits | 0x80000000U;
}

/// Ascending, in place, in n log n time at worst.
void sort_keys(uint64_t *keys, int32_t count);

/// What decides between keys whose high halves are equal, from a low half.
typedef uint32_t TieBreak(const void *data, int32_t low);
/// Sorts by the high halves, and then by `second`. Afterwards only the low halves mean anything.
void sort_keys_then_by(uint64_t *keys, int32_t count, TieBreak *second, const void *data);

/// The place of the first of these sorted keys that is not less than `key`.
int32_t lower_bound(const KeyTable *keys, uint64_t key);

#endif
