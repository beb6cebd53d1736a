// A fingerprint of a world's state, for telling that two copies have drifted apart. It is no
// defence against a forger.
#ifndef CAROM_PERSIST_HASH_H
#define CAROM_PERSIST_HASH_H

#include "state/world.h"

/// Covers the time, the def and the `hashed_bytes` of every row.
uint64_t world_hash(World *world);

#endif
