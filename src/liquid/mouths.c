#include "liquid/mouths.h"

#include "liquid/basins.h"
#include "liquid/solids.h"

// In cells: walls that are nearer than this to each other count as joined.
#define SHORTEST_STRETCH 0.05F
// A node with less room is in a crack or a corner. One along a plain wall has at least an eighth.
#define MOUTH_ROOM 0.12F

// The mouth of a crack is wet, but so narrow that a body could hardly draw liquid through it. Its
// walls go to the roomiest wet node beside it.
static void widen_mouth(const GridNode *nodes, Wall *wall) {
  const GridNode *own = &nodes[wall->node];
  for (int32_t side = 0; side < 4 && own->room < MOUTH_ROOM; side++) {
    const GridNode *other = &nodes[own->links[side]];
    if (other->row && other->room > nodes[wall->node].room) {
      wall->node = own->links[side];
    }
  }
  wall->middle = add(wall->middle, sub(own->cell, nodes[wall->node].cell));
}

// From its cell's centre. A wall runs with its solid to the left, and `way` is 1 for where it stops
// and -1 for where it starts.
static Vec wall_end(const Wall *wall, float way) {
  return add_scaled(wall->middle, right_of(wall->normal), 0.5F * way);
}

// Where one wall stops and another of the same basin starts, there is no mouth. The two are made to
// meet exactly, since in deep liquid the least gap would outweigh a small body's buoyancy.
static void add_mouth(LiquidStep *step, Wall *wall, float way) {
  LiquidWork *work = step->work;
  const GridNode *node = &work->nodes.at[wall->node];
  int32_t basin = basin_of(work, wall->node);
  Vec end = wall_end(wall, way);
  for (int32_t i = work->mouths.count - 1; i >= 0; i--) {
    Mouth *other = &work->mouths.at[i];
    Vec gap = add(sub(work->nodes.at[other->node].cell, node->cell), sub(other->point, end));
    // The two sides of a line are not joined.
    if (other->way != way && other->basin == basin && length(gap) < SHORTEST_STRETCH &&
        dot(other->outward, wall->normal) < 0.99F * length(wall->normal)) {
      wall->normal = add_scaled(wall->normal, left_of(gap), way);
      wall->middle = add_scaled(wall->middle, gap, 0.5F);
      *other = work->mouths.at[--work->mouths.count];
      return;
    }
  }
  Mouth mouth = {end,
                 neg(unit(wall->normal)),
                 way,
                 wall->node,
                 wall->node,
                 (int32_t)(wall - work->walls.at),
                 wall->solid,
                 basin,
                 .rows = work->basins.at[basin].rows};
  step->failed |= !PUSH(work->mouths, mouth);
}

// Walls come cell by cell, so few ends wait for their partners at any time.
void find_mouths(LiquidStep *step, const uint64_t *keys, int32_t count) {
  LiquidWork *work = step->work;
  work->mouths.count = 0;
  for (int32_t i = 0; i < count; i++) {
    Wall *wall = &work->walls.at[key_low(keys[i])];
    if (wall->edge != SEAL) {
      add_mouth(step, wall, -1.0F);
      add_mouth(step, wall, 1.0F);
      widen_mouth(work->nodes.at, wall);
    }
  }
  for (int32_t i = 0; i < work->mouths.count; i++) {
    Mouth *mouth = &work->mouths.at[i];
    int32_t mover = work->solids.at[mouth->solid].mover;
    mouth->point =
        add_scaled(node_center(step, &work->nodes.at[mouth->node]), mouth->point, step->width);
    touch_mover(step, mover, mouth->point);
    mouth->node = work->walls.at[mouth->wall].node;
  }
}
