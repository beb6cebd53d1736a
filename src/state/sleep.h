// Keeps the list of awake bodies. Bodies that fell asleep together form a ring and wake together; a
// step never looks at them. Nothing here can fail.
#ifndef CAROM_STATE_SLEEP_H
#define CAROM_STATE_SLEEP_H

#include "state/world.h"

/// Gives a body the last slot.
void awake_add(World *world, int32_t index);
/// Moves the last awake body into the slot that this one leaves.
void awake_remove(World *world, Body *body);

/// Wakes the body and its ring, if it sleeps, and starts its count of still time again.
void wake(World *world, int32_t index);
/// Wakes the body and all that it touches or is joined to.
void wake_around(World *world, int32_t index);
/// Puts an awake body to sleep in the ring of `fellow`, which is asleep or the body itself.
void fall_asleep(World *world, int32_t index, int32_t fellow);
/// Puts a body to sleep with all the dynamic bodies that it touches or is joined to, in turn.
void put_island_to_sleep(World *world, int32_t first);

#endif
