#include "step/scratch.h"

#include "base/memory.h"
#include "liquid/stage.h"
#include "soft/stage.h"

#include <string.h>

#define SCRATCH(name) OWNED_TABLE(StepScratch, name)

static const OwnedTable tables[] = {
    SCRATCH(context.velocity),
    SCRATCH(context.travel),
    SCRATCH(context.baseline),
    SCRATCH(context.drives),
    SCRATCH(context.bodies),
    SCRATCH(context.kinematic),
    SCRATCH(context.euler),
    SCRATCH(context.verlet),
    SCRATCH(search.members),
    SCRATCH(search.marks),
    SCRATCH(echoes),
    SCRATCH(contacts.slots),
    SCRATCH(contacts.by_sleepers),
    SCRATCH(contacts.watched),
    SCRATCH(contacts.deferred),
    SCRATCH(contacts.batches[0]),
    SCRATCH(contacts.batches[1]),
    SCRATCH(contacts.surfaces),
    SCRATCH(contacts.bouncing),
    SCRATCH(contacts.overlaps),
    SCRATCH(contacts.jolted),
    SCRATCH(contacts.shifts),
    SCRATCH(contacts.slips),
    SCRATCH(contacts.coloring.items),
    SCRATCH(contacts.coloring.sorted),
    SCRATCH(contacts.coloring.bodies),
    SCRATCH(contacts.coloring.ends),
    SCRATCH(contacts.coloring.newcomers),
    SCRATCH(direct.islands),
    SCRATCH(direct.slots),
    SCRATCH(direct.island_of),
    SCRATCH(direct.placements),
    SCRATCH(direct.tensions),
    SCRATCH(direct.needs),
    SCRATCH(direct.needy),
    SCRATCH(direct.store.members),
    SCRATCH(direct.store.groups),
    SCRATCH(direct.store.sources),
    SCRATCH(direct.store.places),
    SCRATCH(direct.store.systems.bodies),
    SCRATCH(direct.store.systems.rows),
    SCRATCH(direct.store.systems.barriers),
    SCRATCH(direct.store.systems.matrices.pivots),
    SCRATCH(direct.store.systems.matrices.blocks),
    SCRATCH(direct.store.systems.matrices.couplings),
    SCRATCH(direct.trial.pivots),
    SCRATCH(direct.trial.blocks),
    SCRATCH(direct.trial.couplings),
    SCRATCH(mechanisms.joints),
    SCRATCH(mechanisms.broken),
    SCRATCH(mechanisms.trees.link_plans),
    SCRATCH(mechanisms.trees.plans),
    SCRATCH(mechanisms.trees.shapes),
    SCRATCH(mechanisms.trees.batches),
    SCRATCH(mechanisms.trees.links),
    SCRATCH(mechanisms.trees.angles),
    SCRATCH(mechanisms.nets.hinges),
    SCRATCH(mechanisms.nets.angles),
    SCRATCH(mechanisms.nets.singles),
    SCRATCH(mechanisms.nets.coloring.items),
    SCRATCH(mechanisms.nets.coloring.sorted),
    SCRATCH(mechanisms.nets.coloring.bodies),
    SCRATCH(mechanisms.nets.coloring.ends),
    SCRATCH(mechanisms.nets.coloring.newcomers),
    SCRATCH(impacts.candidates),
    SCRATCH(impacts.queue),
    SCRATCH(impacts.deflections),
    SCRATCH(impacts.cascades),
    SCRATCH(impacts.driven),
    SCRATCH(impacts.strayed),
    SCRATCH(impacts.rebounding),
    SCRATCH(impacts.breaking),
    SCRATCH(impacts.loads),
    SCRATCH(impacts.held),
    SCRATCH(neighbours.list),
};
#define TABLE_COUNT ((int32_t)(sizeof tables / sizeof *tables))

// Each part reaches those below it.
static void link_parts(StepScratch *step) {
  step->contacts.context = step->direct.context = step->mechanisms.context = &step->context;
  step->mechanisms.trees.context = step->mechanisms.nets.context = &step->context;
  step->impacts.context = &step->context;
  step->direct.contacts = step->impacts.contacts = &step->contacts;
  step->impacts.direct = &step->direct;
}

StepScratch *scratch_begin(World *world) {
  if (!world->scratch) {
    world->scratch = memory_take(sizeof(StepScratch));
    if (!world->scratch) {
      return NULL;
    }
    memset(world->scratch, 0, sizeof(StepScratch));
    link_parts(world->scratch);
  }
  for (int32_t i = 0; i < TABLE_COUNT; i++) {
    owned_table(world->scratch, tables[i])->count = 0;
  }
  return world->scratch;
}

void scratch_free(World *world) {
  liquid_work_free(world);
  soft_scratch_free(world);
  tables_free(world->scratch, tables, TABLE_COUNT);
  if (world->scratch) {
    forcing_free(&world->scratch->forcing);
  }
  memory_give(world->scratch);
  world->scratch = NULL;
}

uint64_t scratch_bytes(const World *world) {
  uint64_t bytes =
      world->scratch ? sizeof(StepScratch) + forcing_bytes(&world->scratch->forcing) : 0;
  bytes += tables_bytes(world->scratch, tables, TABLE_COUNT);
  return bytes + soft_scratch_bytes(world) + liquid_work_bytes(world);
}
