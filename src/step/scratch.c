#include "step/scratch.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
  uint16_t offset, row_bytes;
} ScratchTable;

#define SCRATCH(name)                                                                              \
  { offsetof(StepScratch, name), sizeof(*((StepScratch *)0)->name.at) }

static const ScratchTable tables[] = {
    SCRATCH(context.velocity),
    SCRATCH(context.travel),
    SCRATCH(context.unbound),
    SCRATCH(context.drives),
    SCRATCH(context.bodies),
    SCRATCH(context.kinematic),
    SCRATCH(context.strained),
    SCRATCH(context.joints),
    SCRATCH(context.broken),
    SCRATCH(context.slots),
    SCRATCH(context.candidates),
    SCRATCH(context.deferred),
    SCRATCH(context.parents),
    SCRATCH(context.slips),
    SCRATCH(context.loads),
    SCRATCH(context.graph.contacts[0]),
    SCRATCH(context.graph.contacts[1]),
    SCRATCH(context.graph.surfaces),
    SCRATCH(context.graph.hinges),
    SCRATCH(context.graph.angles),
    SCRATCH(context.graph.joints),
    SCRATCH(context.graph.bouncing),
    SCRATCH(context.graph.overlaps),
    SCRATCH(context.graph.shifts),
    SCRATCH(context.graph.items),
    SCRATCH(context.graph.sorted),
    SCRATCH(context.graph.slots),
    SCRATCH(context.direct.islands),
    SCRATCH(context.direct.bodies),
    SCRATCH(context.direct.placements),
    SCRATCH(context.direct.tensions),
    SCRATCH(context.direct.covered),
    SCRATCH(context.assembly.members),
    SCRATCH(context.assembly.groups),
    SCRATCH(context.assembly.sources),
    SCRATCH(context.assembly.system.bodies),
    SCRATCH(context.assembly.system.rows),
    SCRATCH(context.assembly.system.steps),
    SCRATCH(context.assembly.system.barriers),
    SCRATCH(context.assembly.system.matrix.pivots),
    SCRATCH(context.assembly.system.matrix.blocks),
    SCRATCH(continuous.candidates),
    SCRATCH(continuous.queue),
    SCRATCH(continuous.deflections),
    SCRATCH(continuous.driven),
    SCRATCH(neighbours.list),
};
#define TABLE_COUNT ((int32_t)(sizeof tables / sizeof *tables))

INLINE Table *table_of(const World *world, int32_t i) {
  return (Table *)((char *)world->scratch + tables[i].offset);
}

StepScratch *scratch_begin(World *world) {
  if (!world->scratch) {
    world->scratch = memory_take(sizeof(StepScratch));
    if (!world->scratch) {
      return NULL;
    }
    memset(world->scratch, 0, sizeof(StepScratch));
  }
  for (int32_t i = 0; i < TABLE_COUNT; i++) {
    table_of(world, i)->count = 0;
  }
  return world->scratch;
}

void scratch_free(World *world) {
  for (int32_t i = 0; world->scratch && i < TABLE_COUNT; i++) {
    table_free(table_of(world, i));
  }
  if (world->scratch) {
    forcing_free(&world->scratch->forcing);
  }
  memory_give(world->scratch);
  world->scratch = NULL;
}

uint64_t scratch_bytes(const World *world) {
  uint64_t bytes =
      world->scratch ? sizeof(StepScratch) + forcing_bytes(&world->scratch->forcing) : 0;
  for (int32_t i = 0; world->scratch && i < TABLE_COUNT; i++) {
    bytes += (uint64_t)table_of(world, i)->capacity * tables[i].row_bytes;
  }
  return bytes;
}
