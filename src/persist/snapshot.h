// A world's state as runs of bytes: the header, the broad phase's roots, and each table but the
// scratch. The caller does the copying, so a snapshot costs the engine no memory.
#ifndef CAROM_PERSIST_SNAPSHOT_H
#define CAROM_PERSIST_SNAPSHOT_H

#include "state/world.h"

/// Returns how many there are.
int32_t list_sections(World *world, CaromSection *out);
/// Resizes the tables to take a snapshot back, and says where each section goes. Tables never
/// shrink, so this world's own snapshots always fit. False, with the world as it was, for others.
bool reopen_sections(World *world, CaromSection *sections, int32_t count);

#endif
