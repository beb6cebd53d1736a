// Deals constraints into batches. They are coloured greedily, afresh in each step, so that no two
// of one colour share a dynamic body.
#ifndef CAROM_STEP_BATCHES_H
#define CAROM_STEP_BATCHES_H

#include "step/stage.h"

// Contacts with what cannot move come last, so that they have the last word.
#define FREE_COLORS 20
#define FREE_COLOR_BITS ((1U << FREE_COLORS) - 1)
#define OVERFLOW_GROUP FREE_COLORS
#define CONTACT_GROUPS 32

typedef struct {
  BatchHead *head; // null if memory cannot grow
  int32_t batch, lane;
} Seat;

#define LANE(field, seat) (((float *)&(field))[(seat).lane])
#define INT_LANE(field, seat) (((int32_t *)&(field))[(seat).lane])

INLINE BatchHead *batch_at(const Batches *batches, int32_t index) {
  return (BatchHead *)((char *)batches->rows.at + (size_t)index * (size_t)batches->row_bytes);
}

/// `expected` is a rough count of the constraints.
void batches_begin(Batches *batches, int32_t row_bytes, int32_t groups, int32_t expected);
/// Adds a batch of zeros and returns its index, or -1 if memory cannot grow.
int32_t batch_add(Batches *batches, int32_t group);

/// The same for the next batch that a group fills.
int32_t open_batch(Batches *batches, int32_t group);

INLINE Seat seat_in_batch(const Batches *batches, int32_t index) {
  if (index < 0) {
    return (Seat){0};
  }
  BatchHead *head = batch_at(batches, index);
  return (Seat){head, index, head->used++};
}

INLINE Seat seat_in_group(Batches *batches, int32_t group) {
  int32_t index = batches->open[group] - 1;
  if (index < 0 || batch_at(batches, index)->used == LANES) {
    index = open_batch(batches, group);
  }
  return seat_in_batch(batches, index);
}

INLINE void seat_bodies(Seat seat, int32_t owner, const Body *a, const Body *b) {
  BatchHead *head = seat.head;
  INT_LANE(head->owner, seat) = owner + 1;
  INT_LANE(head->offset[0], seat) = a->slot * (int32_t)sizeof(F4);
  INT_LANE(head->offset[1], seat) = b->slot * (int32_t)sizeof(F4);
  LANE(head->inverse_mass[0], seat) = a->inverse_mass;
  LANE(head->inverse_mass[1], seat) = b->inverse_mass;
  LANE(head->inverse_inertia[0], seat) = a->inverse_inertia;
  LANE(head->inverse_inertia[1], seat) = b->inverse_inertia;
}

/// A lane for a contact whose bodies have no colour left in common.
Seat overflow_seat(Stage *stage, Mover *a, Mover *b);

/// The level of a lane's dynamic bodies.
int32_t lane_level(const Stage *stage, const BatchHead *head, int32_t lane);
/// Splits batches that mix levels, and sets the order. False if memory cannot grow.
bool batches_schedule(const Stage *stage, Batches *batches);

#endif
