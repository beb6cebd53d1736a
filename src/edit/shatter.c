#include "edit/shatter.h"

#include "edit/shapes.h"

// A step that ran out of memory reports no events, so it removes nothing.
NOINLINE void remove_shattered(World *world) {
  for (int32_t i = 0; i < world->shattered.count && !world->out_of_memory; i++) {
    const Shattered *entry = &world->shattered.at[i];
    int32_t shape = pool_find(&world->shape_pool, entry->contact.a);
    CaromEvent event = {.kind = CAROM_EVENT_SHATTER, .contact = entry->contact};
    if (!world->shapes.at[shape].tile_map) {
      shape_remove(world, shape);
    } else {
      event.cell = entry->cell;
      world->out_of_memory |= shape_set_tile(world, shape, entry->cell, CAROM_TILE_EMPTY) < 0;
    }
    world->out_of_memory |= !world->out_of_memory && !PUSH(world->log, event);
  }
  world->shattered.count = 0;
}
