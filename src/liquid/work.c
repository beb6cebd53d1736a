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

Vec way_to_segment(Vec point, Vec from, Vec to) {
  Vec along = sub(to, from);
  Vec way = sub(from, point);
  return add_scaled(way, along,
                    clampf(-dot(way, along) * inverse_or_zero(dot(along, along)), 0.0F, 1.0F));
}

Vec grid_point(const LiquidStep *step, Vec cells) {
  return add_scaled(step->corner, cells, step->width);
}

Vec node_center(const LiquidStep *step, const GridNode *node) {
  return grid_point(step, add(node->cell, vec(0.5F, 0.5F)));
}

Vec wall_point(const LiquidStep *step, const Wall *wall) {
  return add_scaled(node_center(step, &step->work->nodes.at[wall->node]), wall->middle,
                    step->width);
}

Box tile_box(const LiquidStep *step, const Tile *tile) {
  Vec low = scale(vec((float)tile->x, (float)tile->y), TILE_CELLS);
  return box_between(grid_point(step, low),
                     grid_point(step, add(low, vec(TILE_CELLS, TILE_CELLS))));
}

int32_t find_root(int32_t *parents, size_t stride, int32_t index) {
  for (;;) {
    int32_t *parent = (int32_t *)((char *)parents + (size_t)index * stride);
    if (*parent == index) {
      return index;
    }
    index = *parent = *(int32_t *)((char *)parents + (size_t)*parent * stride);
  }
}

void join_roots(int32_t *parents, size_t stride, int32_t a, int32_t b) {
  a = find_root(parents, stride, a);
  b = find_root(parents, stride, b);
  *(int32_t *)((char *)parents + (size_t)maxi(a, b) * stride) = mini(a, b);
}
