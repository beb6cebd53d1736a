#include "liquid/work.h"

#include "base/memory.h"
#include "liquid/stage.h"

#include <string.h>

#define ROW(name) sizeof(*((LiquidWork *)0)->name.at)

// In the order of LiquidWork, which holds nothing but tables.
static const uint16_t row_bytes[] = {
    ROW(tiles),
    ROW(tile_slots),
    ROW(tile_order),
    ROW(cells),
    ROW(pools),
    ROW(homes),
    ROW(sorted),
    ROW(nudges),
    ROW(movers),
    ROW(mover_of),
    ROW(touched),
    ROW(solids),
    ROW(solid_of),
    ROW(edges),
    ROW(found),
    ROW(tile_edges),
    ROW(cell_edges),
    ROW(planes),
    ROW(events),
    ROW(stack),
    ROW(trapezoids),
    ROW(openings),
    ROW(bypasses),
    ROW(walls),
    ROW(nodes),
    ROW(sums),
    ROW(faces),
    ROW(wet),
    ROW(buckets),
    ROW(basins),
    ROW(regions),
    ROW(mouths),
    ROW(barriers),
    ROW(near_barriers),
    ROW(patches),
    ROW(system.rows),
    ROW(system.sources),
    ROW(system.unknowns),
    ROW(system.iterates),
    ROW(system.bridges),
    ROW(system.couplings),
    ROW(system.terms),
};
#define TABLE_COUNT (sizeof row_bytes / sizeof *row_bytes)
static_assert(TABLE_COUNT * sizeof(Table) == sizeof(LiquidWork), "each table is listed");

LiquidWork *liquid_work(World *world) {
  if (!world->liquid_work) {
    world->liquid_work = memory_take(sizeof(LiquidWork));
    if (world->liquid_work) {
      memset(world->liquid_work, 0, sizeof(LiquidWork));
    }
  }
  return world->liquid_work;
}

void liquid_work_free(World *world) {
  for (size_t i = 0; world->liquid_work && i < TABLE_COUNT; i++) {
    table_free((Table *)world->liquid_work + i);
  }
  memory_give(world->liquid_work);
  world->liquid_work = NULL;
}

uint64_t liquid_work_bytes(const World *world) {
  uint64_t bytes = world->liquid_work ? sizeof(LiquidWork) : 0;
  for (size_t i = 0; world->liquid_work && i < TABLE_COUNT; i++) {
    bytes += (uint64_t)((const Table *)world->liquid_work)[i].capacity * row_bytes[i];
  }
  return bytes;
}
