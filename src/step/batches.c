#include "step/batches.h"

#include <string.h>

#define OVERFLOW_PROBES 32
#define CONSTRAINTS_PER_RUN 1024
#define LONGEST_RUN 32

void batches_begin(Batches *batches, int32_t row_bytes, int32_t groups, int32_t expected) {
  batches->run = mini(1 + expected / CONSTRAINTS_PER_RUN, LONGEST_RUN);
  batches->row_bytes = row_bytes;
  batches->groups = groups;
  memset(batches->open, 0, (size_t)groups * sizeof *batches->open);
}

int32_t batch_add(Batches *batches, int32_t group) {
  if (!table_reserve(&batches->rows, batches->rows.count + 1, (size_t)batches->row_bytes)) {
    return -1;
  }
  BatchHead *head = batch_at(batches, batches->rows.count);
  clear_row(head, (uint32_t)batches->row_bytes);
  head->group = group;
  return batches->rows.count++;
}

int32_t open_batch(Batches *batches, int32_t group) {
  int32_t index = batches->open[group];
  const BatchHead *next =
      index > 0 && index < batches->rows.count ? batch_at(batches, index) : NULL;
  if (!next || next->used > 0 || next->group != group) {
    index = batch_add(batches, group);
    for (int32_t i = 1; i < batches->run; i++) {
      batch_add(batches, group);
    }
  }
  batches->open[group] = index + 1;
  return index;
}

// Each body takes overflow batches in ascending order, so it is never twice in one.
Seat overflow_seat(Stage *stage, Mover *a, Mover *b) {
  IndexTable *overflow = &stage->overflow;
  int32_t place = maxi(a->overflow, b->overflow);
  for (int32_t probes = 0; place < overflow->count; place++) {
    if (batch_at(&stage->contacts, overflow->at[place])->used < LANES) {
      break;
    }
    place = ++probes < OVERFLOW_PROBES ? place : maxi(place, overflow->count - OVERFLOW_PROBES);
  }
  if (place == overflow->count) {
    int32_t index = batch_add(&stage->contacts, OVERFLOW_GROUP);
    if (index < 0 || !PUSH(*overflow, index)) {
      return (Seat){0};
    }
  }
  a->overflow = b->overflow = place + 1;
  return seat_in_batch(&stage->contacts, overflow->at[place]);
}

int32_t lane_level(const Stage *stage, const BatchHead *head, int32_t lane) {
  return maxi(stage->movers.at[batch_slot(head, 0, lane)].level,
              stage->movers.at[batch_slot(head, 1, lane)].level);
}

// Moves the lanes of one level to a batch of their own, and leaves zeros where they were.
static bool split_off(Batches *batches, int32_t from, I4 lanes, int32_t level) {
  int32_t to = batch_add(batches, 0);
  if (to < 0) {
    return false;
  }
  I4 *source = (I4 *)batch_at(batches, from);
  I4 *copy = (I4 *)batch_at(batches, to);
  copy[0] = source[0];
  batch_at(batches, to)->level = level;
  for (int32_t i = 1; i < batches->row_bytes / (int32_t)sizeof(I4); i++) {
    copy[i] = source[i] & lanes;
    source[i] &= ~lanes;
  }
  return true;
}

static bool split_by_level(const Stage *stage, Batches *batches) {
  for (int32_t index = batches->rows.count - 1; index >= 0; index--) {
    BatchHead *head = batch_at(batches, index);
    I4 levels = {0};
    for (int32_t lane = 0; lane < LANES; lane++) {
      levels[lane] = lane_level(stage, head, lane < head->used ? lane : 0);
    }
    head->level = levels[0];
    for (uint32_t left = lane_bits(levels != levels[0]); left;) {
      int32_t level = levels[first_lane(left)];
      if (!split_off(batches, index, levels == level, level)) {
        return false;
      }
      left &= ~lane_bits(levels == level);
    }
  }
  return true;
}

// Long runs are solved in the order of their memory, which is the order of their bodies.
INLINE int32_t order_key(const Batches *batches, const BatchHead *head) {
  bool streamed = batches->run > 2 && head->group < OVERFLOW_GROUP;
  return head->level * batches->groups + (streamed ? 0 : head->group);
}

bool batches_schedule(const Stage *stage, Batches *batches) {
  memset(batches->level_starts, 0, sizeof batches->level_starts);
  if (batches->rows.count == 0) {
    return true;
  }
  if ((stage->top_level > 0 && !split_by_level(stage, batches)) ||
      !RESERVE(batches->order, batches->rows.count)) {
    return false;
  }
  int32_t starts[LEVELS * MOST_GROUPS + 1];
  int32_t groups = batches->groups;
  int32_t keys = (stage->top_level + 1) * groups;
  memset(starts, 0, (size_t)(keys + 1) * sizeof *starts);
  for (int32_t i = 0; i < batches->rows.count; i++) {
    starts[order_key(batches, batch_at(batches, i)) + 1] += batch_at(batches, i)->used > 0;
  }
  for (int32_t key = 0; key < keys; key++) {
    starts[key + 1] += starts[key];
  }
  for (int32_t level = 0; level <= stage->top_level + 1; level++) {
    int32_t key = level * groups;
    batches->level_starts[level] = starts[key];
  }
  for (int32_t i = 0; i < batches->rows.count; i++) {
    int32_t key = order_key(batches, batch_at(batches, i));
    if (batch_at(batches, i)->used > 0) {
      batches->order.at[starts[key]++] = i;
    }
  }
  return true;
}
