// Owns the memory of the folders' scratch, which a world keeps from step to step.
#ifndef CAROM_STEP_SCRATCH_H
#define CAROM_STEP_SCRATCH_H

#include "character/casts.h"
#include "continuous/continuous.h"
#include "forces/forcing.h"

typedef struct StepScratch {
  StepContext context;
  Continuous continuous;
  Forcing forcing;
  Neighbours neighbours;
} StepScratch;

/// The world's scratch, with every table empty. Null if memory cannot grow.
StepScratch *scratch_begin(World *world);
void scratch_free(World *world);
uint64_t scratch_bytes(const World *world);

#endif
