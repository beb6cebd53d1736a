#include "base/sort.h"

#define SHORT_RUN 16

static void sift_down(uint64_t *heap, int32_t count, int32_t hole, uint64_t key) {
  for (int32_t child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
    child += child + 1 < count && heap[child + 1] < heap[child];
    if (key <= heap[child]) {
      break;
    }
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = key;
}

int32_t lower_bound(const KeyTable *keys, uint64_t key) {
  int32_t low = 0;
  for (int32_t high = keys->count; low < high;) {
    int32_t middle = low + (high - low) / 2;
    if (keys->at[middle] < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// The heap gives up its least key first, so it sorts the keys' complements.
static void heap_sort(uint64_t *keys, int32_t count) {
  for (int32_t i = count - 1; i >= 0; i--) {
    sift_down(keys, count, i, ~keys[i]);
  }
  for (int32_t last = count - 1; last >= 0; last--) {
    uint64_t top = keys[0];
    sift_down(keys, last, 0, keys[last]);
    keys[last] = ~top;
  }
}

static void insertion_sort(uint64_t *keys, int32_t count) {
  for (int32_t i = 1; i < count; i++) {
    uint64_t key = keys[i];
    int32_t hole = i;
    for (; hole > 0 && key < keys[hole - 1]; hole--) {
      keys[hole] = keys[hole - 1];
    }
    keys[hole] = key;
  }
}

static uint64_t median(uint64_t a, uint64_t b, uint64_t c) {
  uint64_t low = a < b ? a : b;
  uint64_t high = a < b ? b : a;
  return c < low ? low : (c > high ? high : c);
}

// Moves the keys under the pivot to the front, with no branch on the data.
static int32_t partition(uint64_t *keys, int32_t count, uint64_t pivot) {
  int32_t under = 0;
  for (int32_t i = 0; i < count; i++) {
    uint64_t key = keys[i];
    keys[i] = keys[under];
    keys[under] = key;
    under += key < pivot;
  }
  return under;
}

// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it
static void quick_sort(uint64_t *keys, int32_t count, int32_t depth) {
  for (; count > SHORT_RUN; depth--) {
    if (depth == 0) {
      heap_sort(keys, count);
      return;
    }
    uint64_t pivot = median(keys[count / 4], keys[count / 2], keys[count - count / 4]);
    int32_t under = partition(keys, count, pivot);
    quick_sort(keys, under, depth - 1);
    keys += under;
    count -= under;
  }
  insertion_sort(keys, count);
}

void sort_keys(uint64_t *keys, int32_t count) {
  quick_sort(keys, count, 2 * (32 - __builtin_clz((uint32_t)count | 1U)));
}

void sort_keys_then_by(uint64_t *keys, int32_t count, TieBreak *second, const void *data) {
  sort_keys(keys, count);
  for (int32_t first = 0, end = 1; first < count; first = end++) {
    while (end < count && key_high(keys[end]) == key_high(keys[first])) {
      end++;
    }
    if (end - first > 1) {
      for (int32_t i = first; i < end; i++) {
        keys[i] = make_key(second(data, key_low(keys[i])), (uint32_t)key_low(keys[i]));
      }
      sort_keys(&keys[first], end - first);
    }
  }
}
