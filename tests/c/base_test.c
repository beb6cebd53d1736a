// Memory, tables, pools, sorting and trigonometry, against the C library and plain loops.
#include "base/memory.h"
#include "base/pool.h"
#include "base/sort.h"
#include "base/trig.h"
#include "check.h"

#include <math.h>

#define MOST_KEYS 3000

static void test_memory_is_counted_and_limited(void) {
  char *block = memory_take(100);
  CHECK(block && (uintptr_t)block % 16 == 0 && memory_used() == 100);
  block[99] = 7;
  memory_set_limit(200);
  CHECK(!memory_resize(block, 201) && !memory_take(101) && memory_used() == 100);
  block = memory_resize(block, 200);
  CHECK(block && block[99] == 7 && memory_used() == 200);
  memory_set_limit(0);
  CHECK(!memory_take(UINT64_MAX) && !memory_take(1U << 31));
  memory_give(block);
  memory_give(NULL);
}

static void test_a_full_table_keeps_its_rows(void) {
  IndexTable table = {0};
  memory_set_limit(100000);
  while (RESERVE_MORE(table, 1)) {
    int32_t square = table.count * table.count;
    APPEND(table, square);
  }
  CHECK(table.count > 20000 && table.count == table.capacity && !PUSH(table, 0));
  memory_set_limit(0);
  CHECK(!RESERVE(table, INT32_MAX) && !RESERVE(table, 1 << 30));
  for (int32_t i = 0; i < table.count; i++) {
    CHECK(table.at[i] == i * i);
  }
  table_free(&table.raw);
  CHECK(table.count == 0 && !table.at);
}

static void test_a_pool_tells_live_handles_from_stale(void) {
  Pool pool = {0};
  IndexTable rows = {0};
  CaromHandle live[64] = {0};
  CaromHandle stale[64] = {0};
  for (int32_t round = 0; round < 50000; round++) {
    int32_t i = random_below(64);
    if (live[i]) {
      CHECK(rows.at[pool_find(&pool, live[i])] == i);
      pool_give(&pool, pool_find(&pool, live[i]));
      stale[i] = live[i];
      live[i] = 0;
    } else {
      CHECK(POOL_RESERVE(pool, rows, 1));
      int32_t slot = pool_take(&pool, &rows.raw);
      rows.at[slot] = i;
      live[i] = pool.at[slot].handle;
      CHECK(live[i] > 0 && pool_find(&pool, live[i]) == slot);
    }
    CHECK(!pool_find(&pool, stale[i]) && pool.count <= 65 && rows.count == pool.count);
  }
  CHECK(!pool_find(&pool, 0) && !pool_find(&pool, -1) && !pool_find(&pool, INT32_MIN + 1));
  CHECK(!POOL_RESERVE(pool, rows, SLOT_MASK));
  table_free(&pool.raw);
  table_free(&rows.raw);
}

static int compare_keys(const void *a, const void *b) {
  uint64_t first = *(const uint64_t *)a;
  uint64_t second = *(const uint64_t *)b;
  return (first > second) - (first < second);
}

// Random, rising, falling, peaked and much repeated. The last drives the sort to its heap.
static uint64_t key_in_pattern(int32_t pattern, int32_t i, int32_t count) {
  uint64_t keys[] = {make_key(random_bits(), random_bits()), i, UINT64_MAX - i, mini(i, count - i),
                     random_below(3)};
  return keys[pattern];
}

static void check_sorting(int32_t pattern, int32_t count) {
  static uint64_t keys[MOST_KEYS];
  static uint64_t wanted[MOST_KEYS];
  for (int32_t i = 0; i < count; i++) {
    keys[i] = wanted[i] = key_in_pattern(pattern, i, count);
  }
  qsort(wanted, count, sizeof *wanted, compare_keys);
  sort_keys(keys, count);
  for (int32_t i = 0; i < count; i++) {
    CHECK(keys[i] == wanted[i]);
  }
}

static void test_ranks_order_as_floats_do(void) {
  CHECK(float_rank(-0.0F) == float_rank(0.0F));
  for (int32_t i = 0; i < 10000; i++) {
    float a = ldexpf(random_between(-1, 1), random_below(270) - 145);
    float b = ldexpf(random_between(-1, 1), random_below(270) - 145);
    CHECK((a < b) == (float_rank(a) < float_rank(b)));
  }
}

static void test_turns_match_the_c_library(void) {
  CHECK(rotation_of(0.0F).x == 1.0F && rotation_of(0.0F).y == 0.0F);
  for (int32_t i = 0; i < 100000; i++) {
    float angle = random_between(-PI, PI) * (i % 2 ? 1.0F : 100.0F);
    Vec turn = rotation_of(angle);
    CHECK_NEAR(turn.x, cos((double)angle), 2e-7);
    CHECK_NEAR(turn.y, sin((double)angle), 2e-7);
    CHECK(rotation_of(-angle).x == turn.x && rotation_of(-angle).y == -turn.y);
  }
}

static void test_wrapping_keeps_the_direction(void) {
  for (int32_t i = 0; i < 100000; i++) {
    float angle = ldexpf(random_between(-1, 1), random_below(21));
    float wrapped = wrap_angle(angle);
    CHECK(bounded(wrapped, PI) && (wrapped == angle || absf(angle) > PI));
    CHECK_NEAR(cos((double)wrapped), cos((double)angle), 2e-7);
    CHECK_NEAR(sin((double)wrapped), sin((double)angle), 2e-7);
  }
  CHECK(bounded(wrap_angle(HUGE_FLOAT), PI));
}

int main(void) {
  test_memory_is_counted_and_limited();
  test_a_full_table_keeps_its_rows();
  test_a_pool_tells_live_handles_from_stale();
  for (int32_t count = 0; count < MOST_KEYS; count += 1 + count / 8) {
    for (int32_t pattern = 0; pattern < 5; pattern++) {
      check_sorting(pattern, count);
    }
  }
  test_ranks_order_as_floats_do();
  test_turns_match_the_c_library();
  test_wrapping_keeps_the_direction();
  CHECK(memory_used() == 0);
  return 0;
}
