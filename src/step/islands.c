#include "step/islands.h"

#include "base/sort.h"
#include "state/sleep.h"
#include "step/batches.h"
#include "step/movers.h"

INLINE int32_t root_of(Mover *movers, int32_t slot) {
  while (movers[slot].island != slot) {
    slot = movers[slot].island = movers[movers[slot].island].island;
  }
  return slot;
}

static void join_by(Stage *stage, const Batches *batches) {
  Mover *movers = stage->movers.at;
  for (int32_t i = 0; i < batches->rows.count; i++) {
    const BatchHead *head = batch_at(batches, i);
    uint32_t lanes = lane_bits((head->inverse_mass[0] > 0.0F) & (head->inverse_mass[1] > 0.0F));
    for (; lanes; lanes &= lanes - 1) {
      int32_t a = root_of(movers, batch_slot(head, 0, first_lane(lanes)));
      int32_t b = root_of(movers, batch_slot(head, 1, first_lane(lanes)));
      movers[maxi(a, b)].island = mini(a, b);
    }
  }
}

bool find_islands(Stage *stage) {
  Mover *movers = stage->movers.at;
  for (int32_t slot = 0; slot < stage->movers.count; slot++) {
    movers[slot].island = slot;
  }
  join_by(stage, &stage->contacts);
  join_by(stage, &stage->pins);
  join_by(stage, &stage->joints);
  // A slot's link is to a lower one, which has its island's number by now.
  stage->islands.count = 0;
  for (int32_t slot = 0; slot < stage->movers.count; slot++) {
    if (movers[slot].island != slot) {
      movers[slot].island = movers[movers[slot].island].island;
    } else if (RESERVE_MORE(stage->islands, 1)) {
      Island *island = &stage->islands.at[stage->islands.count];
      clear_row(island, sizeof *island);
      island->first_slot = slot;
      movers[slot].island = stage->islands.count++;
    } else {
      return false;
    }
  }
  stage->has_islands = true;
  return true;
}

NOINLINE void put_still_islands_to_sleep(World *world, Stage *stage) {
  if (!stage->has_islands && !find_islands(stage)) {
    world->out_of_memory = true;
    return;
  }
  int32_t count = stage->movers.count;
  for (int32_t slot = 1; slot < count; slot++) {
    const Body *body = &world->bodies.at[world->awake.at[slot]];
    island_of(stage, slot)->restless |= body->still_time < TIME_TO_SLEEP;
  }
  // Falling asleep changes the slots, so the sleepers are listed first, each after its root.
  KeyTable *sleepers = &world->keys;
  sleepers->count = 0;
  for (int32_t slot = 1; slot < count; slot++) {
    int32_t root = world->awake.at[island_of(stage, slot)->first_slot];
    if (!island_of(stage, slot)->restless &&
        !PUSH(*sleepers, make_key((uint32_t)root, (uint32_t)world->awake.at[slot]))) {
      world->out_of_memory = true;
      return;
    }
  }
  for (int32_t i = 0; i < sleepers->count; i++) {
    fall_asleep(world, key_low(sleepers->at[i]), key_high(sleepers->at[i]));
  }
}
