// Where the bodies are at Stage.now, which may lie inside a sub-step.
#ifndef CAROM_STEP_FLIGHTS_H
#define CAROM_STEP_FLIGHTS_H

#include "geometry/time_of_impact.h"
#include "step/stage.h"

/// No constraint pushed on it in the last sub-step.
INLINE bool flies_freely(const Stage *stage, int32_t slot) {
  return all_lanes(stage->velocity.at[slot] == stage->unbound.at[slot]);
}

typedef struct {
  F4 travel, velocity;
  Vec acceleration; // none for a body that constraints hold
} Progress;

Progress progress_now(const Stage *stage, int32_t slot);

/// Positions are taken from `origin`, which should be near, to keep their digits.
Sweep piece_sweep(const World *world, int32_t piece, Vec origin, Progress progress);

typedef struct {
  Vec origin;
  Sweep sides[2];
} Encounter;

Encounter encounter_now(const World *world, const Stage *stage, const Contact *contact);

#endif
