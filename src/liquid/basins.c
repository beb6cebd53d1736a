#include "liquid/basins.h"

// A piston makes up this share of a sealed basin's error in volume that the shift would have. More
// would ring, since its load is known a step late.
#define PISTON_SHARE 0.05
// It makes up less for a pocket of about this few nodes, whose error is mostly noise.
#define POCKET_ROWS 32.0
// In cells. A body that lies wholly in a basin is no piston, but for rounding. One that is narrower
// than a cell makes up less, since it would have to fly to do so.
#define LEAST_PISTON 0.01F

NOINLINE void find_basins(LiquidWork *work) {
  const GridNode *nodes = work->nodes.at;
  Basin *basins = work->basins.at;
  for (int32_t i = 1; i < work->wet.count; i++) {
    const GridNode *node = &nodes[work->wet.at[i]];
    int32_t west = node->open[WEST] > 0.0F ? nodes[node->links[WEST]].row : 0;
    int32_t south = node->open[SOUTH] > 0.0F ? nodes[node->links[SOUTH]].row : 0;
    basins[i] = (Basin){.parent = west ? basins[west].parent : i};
    if (south && basins[south].parent != basins[i].parent) {
      join_roots(&basins->parent, sizeof *basins, i, south);
    }
  }
  for (int32_t i = 0; i < work->bypasses.count; i++) {
    int32_t low = nodes[work->bypasses.at[i].low].row;
    int32_t high = nodes[work->bypasses.at[i].high].row;
    if (low && high) {
      join_roots(&basins->parent, sizeof *basins, low, high);
    }
  }
  // A parent comes before its children, so its own is the root by now.
  for (int32_t i = 1; i < work->wet.count; i++) {
    basins[basins[i].parent = basins[basins[i].parent].parent].rows++;
  }
}

void measure_piston(LiquidWork *work, const uint64_t *keys, int32_t count, int32_t first_added) {
  for (int32_t pass = 0; pass < 2; pass++) {
    for (int32_t i = -count; i < work->walls.count - first_added; i++) {
      const Wall *wall = &work->walls.at[i < 0 ? key_low(keys[i + count]) : first_added + i];
      Basin *basin = &work->basins.at[basin_of(work, wall->node)];
      basin->piston += pass ? length(basin->normal) : 0.0F;
      basin->normal = pass ? vec(0.0F, 0.0F) : add(basin->normal, wall->normal);
    }
  }
}

NOINLINE bool balance_sealed_basins(LiquidStep *step) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  Basin *basins = work->basins.at;
  bool sealed = false;
  for (int32_t i = 1; i < system->rows.count; i++) {
    Basin *root = &basins[basins[i].parent];
    if (!root->vented) {
      root->sums[0] += system->sources.at[i][0];
      root->sums[1] += system->sources.at[i][1];
      sealed = true;
    }
  }
  for (int32_t i = 1; sealed && i < system->rows.count; i++) {
    const Basin *root = &basins[basins[i].parent];
    if (!root->vented) {
      double share = PISTON_SHARE * root->rows / (root->rows + POCKET_ROWS);
      share *= minf(root->piston * root->piston, 1.0F);
      double lost = root->piston > LEAST_PISTON ? -share * root->sums[1] / step->dt : root->sums[0];
      system->sources.at[i] -= (D2){lost, root->sums[1]} / (double)root->rows;
    }
  }
  return sealed;
}

NOINLINE void level_sealed_basins(LiquidWork *work) {
  GridSystem *system = &work->system;
  Basin *basins = work->basins.at;
  for (int32_t i = 1; i < system->rows.count; i++) {
    Basin *root = &basins[basins[i].parent];
    double pressure = system->unknowns.at[i][0];
    root->least = root == &basins[i] || pressure < root->least ? pressure : root->least;
  }
  for (int32_t i = 1; i < system->rows.count; i++) {
    const Basin *root = &basins[basins[i].parent];
    system->unknowns.at[i][0] -= root->vented || root->piston > LEAST_PISTON ? 0.0 : root->least;
  }
}
