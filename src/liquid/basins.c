#include "liquid/basins.h"

// A piston makes up this share of a sealed basin's error in volume that the shift would have. More
// would ring, since its load is known a step late.
#define PISTON_SHARE 0.05
// It makes up less for a pocket of about this few nodes, whose error is mostly noise.
#define POCKET_ROWS 32.0

static void join_rows(LiquidWork *work) {
  const GridSystem *system = &work->system;
  Basin *basins = work->basins.at;
  for (int32_t i = 1; i < system->rows.count; i++) {
    int32_t west = system->rows.at[i].neighbours[WEST];
    int32_t south = system->rows.at[i].neighbours[SOUTH];
    basins[i].parent = west ? basins[west].parent : i;
    if (south && basins[south].parent != basins[i].parent) {
      join_roots(&basins->parent, sizeof *basins, i, south);
    }
  }
  for (int32_t i = 0; i < system->bridges.count; i++) {
    const int32_t *rows = system->bridges.at[i].rows;
    join_roots(&basins->parent, sizeof *basins, rows[0], rows[1]);
  }
}

bool balance_sealed_basins(LiquidStep *step) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  Basin *basins = work->basins.at;
  join_rows(work);
  int32_t sealed = 0;
  for (int32_t i = 1; i < system->rows.count; i++) {
    // A parent comes before its children, so its own is the root by now.
    Basin *root = &basins[basins[i].parent = basins[basins[i].parent].parent];
    sealed += root == &basins[i] ? !root->vented : -(basins[i].vented && !root->vented);
    root->vented |= basins[i].vented;
  }
  for (int32_t i = 1; sealed && i < system->rows.count; i++) {
    Basin *root = &basins[basins[i].parent];
    root->yields |= basins[i].yields;
    root->sums[0] += system->sources.at[i][0];
    root->sums[1] += system->sources.at[i][1];
    root->rows++;
  }
  for (int32_t i = 1; sealed && i < system->rows.count; i++) {
    const Basin *root = &basins[basins[i].parent];
    if (!root->vented) {
      double share = PISTON_SHARE * root->rows / (root->rows + POCKET_ROWS);
      double lost = root->yields ? -share * root->sums[1] / step->dt : root->sums[0];
      system->sources.at[i] -= (D2){lost, root->sums[1]} / (double)root->rows;
    }
  }
  return sealed > 0;
}

void level_sealed_basins(LiquidWork *work) {
  GridSystem *system = &work->system;
  Basin *basins = work->basins.at;
  for (int32_t i = 1; i < system->rows.count; i++) {
    Basin *root = &basins[basins[i].parent];
    double pressure = system->unknowns.at[i][0];
    root->least = root == &basins[i] || pressure < root->least ? pressure : root->least;
  }
  for (int32_t i = 1; i < system->rows.count; i++) {
    const Basin *root = &basins[basins[i].parent];
    system->unknowns.at[i][0] -= root->vented || root->yields ? 0.0 : root->least;
  }
}
