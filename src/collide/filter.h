// Decides whether two pieces may touch. Pairs, sweeps, characters and queries for contacts all ask
// here, so they agree. Whatever changes an answer must refresh the pairs of the bodies concerned.
#ifndef CAROM_COLLIDE_FILTER_H
#define CAROM_COLLIDE_FILTER_H

#include "state/world.h"

typedef enum {
  PAIR_NONE,   // they pass through each other unnoticed
  PAIR_SENSOR, // their overlap is reported
  PAIR_SOLID,  // they push, or stop a character
  PAIR_SOFT,   // likewise, but one is a soft body's, so they have no contact here
} PairKind;

/// By their bodies, categories, masks, groups, joints and ignored pairs. Where they are plays no
/// part.
PairKind pair_kind(const World *world, int32_t piece_a, int32_t piece_b);
INLINE bool has_contact(PairKind kind) { return kind == PAIR_SOLID || kind == PAIR_SENSOR; }
/// Whether a one-way surface is solid to something that lies along `outward` from it.
bool one_way_blocks(const CaromSurface *surface, Vec body_rotation, Vec outward);

#endif
