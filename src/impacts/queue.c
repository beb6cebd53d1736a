#include "impacts/queue.h"

#include "state/contacts.h"

INLINE bool is_before(const World *world, Appointment a, Appointment b) {
  return a.time != b.time ? a.time < b.time
                          : contact_age(world, &world->contacts.at[a.contact]) <
                                contact_age(world, &world->contacts.at[b.contact]);
}

void queue_impact(World *world, Impacts *impacts, Appointment impact) {
  if (!RESERVE_MORE(impacts->queue, 1)) {
    world->out_of_memory = true;
    return;
  }
  Appointment *heap = impacts->queue.at;
  int32_t hole = impacts->queue.count++;
  for (; hole > 0 && is_before(world, impact, heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
    heap[hole] = heap[(hole - 1) / 2];
  }
  heap[hole] = impact;
}

Appointment next_impact(const World *world, Impacts *impacts) {
  assert(impacts->queue.count > 0);
  Appointment *heap = impacts->queue.at;
  Appointment first = heap[0];
  int32_t count = --impacts->queue.count;
  int32_t hole = 0;
  for (int32_t child = 1; child < count; child = 2 * hole + 1) {
    child += child + 1 < count && is_before(world, heap[child + 1], heap[child]);
    if (!is_before(world, heap[child], heap[count])) {
      break;
    }
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = heap[count];
  return first;
}
