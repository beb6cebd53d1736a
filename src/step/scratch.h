// Owns the memory of the folders' scratch, which a world keeps from step to step.
#ifndef CAROM_STEP_SCRATCH_H
#define CAROM_STEP_SCRATCH_H

#include "character/casts.h"
#include "forces/forcing.h"
#include "impacts/scratch.h"
#include "islands/echoes.h"
#include "mechanisms/mechanisms.h"

typedef struct StepScratch {
  StepContext context;
  Search search;
  Echoes echoes;
  Contacts contacts;
  Direct direct;
  Mechanisms mechanisms;
  Impacts impacts;
  Forcing forcing;
  Neighbours neighbours;
} StepScratch;

/// The world's scratch, with every table empty. Null if memory cannot grow.
StepScratch *scratch_begin(World *world);
void scratch_free(World *world);
uint64_t scratch_bytes(const World *world);

#endif
