#include "liquid/pressure.h"

#include "liquid/basins.h"
#include "liquid/coupling.h"
#include "liquid/seepage.h"

// Over the root of a cell's width, as twins under one gravity have it: 1 mm/s for cells of 8 cm.
#define SPEED_TOLERANCE 3.5e-3F
// In cells.
#define SHIFT_TOLERANCE 1.25e-3F
// The surface is taken to be no nearer to a wet node's centre than 1 over this, in cells.
#define STEEPEST_SURFACE 50.0F
// No more of a cell's surplus or want is mended at once.
#define MOST_SURPLUS 0.5F
// In cells: nor are particles shifted further at once, as they would be through a narrow opening.
#define MOST_SHIFT 0.25F
// A dry node and its dry neighbours must have this much room before liquid can flow in, and twice
// this before it does so freely. Less is a crack, such as round a piston, that no particle could
// enter.
#define CRACK_ROOM 0.25F
// Likewise for the wet node that it would flow from.
#define CRACK_OWN_ROOM 0.04F
// Of a face whose flow goes by a bypass.
#define LEAST_FACE_WEIGHT 0.01F
// Liquid lets go of a wall where it pulls by more than this many cells of head. Without that it
// would hang from ceilings, and with none a wall's rounding would stir it.
#define MOST_SUCTION 2.0F
// Added to a row's diagonal, this holds its pressure at 0.
#define RELEASED 1e3
// Keeps a sealed basin's matrix definite.
#define COMPLIANCE 1e-9

float speed_tolerance(const LiquidStep *step) { return SPEED_TOLERANCE * rootf(step->width); }

// The change in a face's velocity for a unit of pressure in its wet node. At the surface the
// pressure is 0 where the fullness passes WET_FULLNESS: the ghost fluid method.
static float slope_between(const GridNode *wet, const GridNode *other) {
  if (other->row) {
    return 2.0F / (wet->density + other->density);
  }
  float fullness = minf(wet->fullness, 1.0F);
  float steepness = (fullness - other->fullness) / (fullness - WET_FULLNESS);
  return clampf(steepness, 1.0F, STEEPEST_SURFACE) / wet->density;
}

static float share_admitted(const GridNode *nodes, const GridNode *wet, const GridNode *dry) {
  if (dry->trapped) {
    return 0.0F;
  }
  float share = wet->walled ? clampf(wet->room / CRACK_OWN_ROOM - 1.0F, 0.0F, 1.0F) : 1.0F;
  if (!dry->walled) {
    return share;
  }
  float room = dry->room;
#pragma GCC unroll 1
  for (int32_t side = 0; side < 4; side++) {
    const GridNode *other = &nodes[dry->links[side]];
    room += other->row ? 0.0F : (dry->links[side] == NODE_UNBUILT ? dry->room : other->room);
  }
  return share * clampf(room / CRACK_ROOM - 1.0F, 0.0F, 1.0F);
}

static void add_rows(LiquidStep *step, bool again) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  const GridNode *nodes = work->nodes.at;
  Basin *basins = work->basins.at;
  for (int32_t i = 1; i < system->rows.count; i++) {
    const GridNode *node = &nodes[work->wet.at[i]];
    const GridNode *others[4] = {&nodes[node->links[EAST]], &nodes[node->links[WEST]],
                                 &nodes[node->links[NORTH]], &nodes[node->links[SOUTH]]};
    I4 rows = {others[0]->row, others[1]->row, others[2]->row, others[3]->row};
    F4 open = node->open;
    F4 weights = open;
    I4 inner = (rows != 0) & (open > 0.0F);
    bool surface = false;
    if (step->mixed || !all_lanes(inner)) {
      for (int32_t side = 0; side < 4; side++) {
        if (open[side] > 0.0F) {
          open[side] *= rows[side] ? 1.0F : share_admitted(nodes, node, others[side]);
          weights[side] = open[side] * slope_between(node, others[side]);
          surface |= !rows[side] && open[side] > 0.0F;
        }
      }
    }
    F4 outflow =
        open * (F4){node->flow[0], -others[WEST]->flow[0], node->flow[1], -others[SOUTH]->flow[1]};
    F4 shared = keep(inner, weights);
    GridRow *row = &system->rows.at[i];
    row->neighbours = rows & inner;
    for (int32_t side = 0; side < 4; side++) {
      row->weights[side] = shared[side];
    }
    row->diagonal = COMPLIANCE + weights[0] + weights[1] + weights[2] + weights[3];
    // A node at the surface is short of particles by right.
    float surplus = clampf(node->amount - node->room, surface ? 0.0F : -MOST_SURPLUS * node->room,
                           MOST_SURPLUS);
    system->sources.at[i] = (D2){-((double)outflow[0] + outflow[1] + outflow[2] + outflow[3]),
                                 surplus * step->width * step->relaxation};
    system->unknowns.at[i] = (D2){again ? 0.0F : node->pressure, 0.0};
    basins[basins[i].parent].vented |= surface;
    basins[i].sums[0] = basins[i].sums[1] = 0.0;
  }
}

static bool add_bypasses(LiquidWork *work) {
  GridSystem *system = &work->system;
  const GridNode *nodes = work->nodes.at;
  for (int32_t i = 0; i < work->bypasses.count; i++) {
    const Bypass *bypass = &work->bypasses.at[i];
    const GridNode *ends[2] = {&nodes[bypass->low], &nodes[bypass->high]};
    double weight = 0.0;
#pragma GCC unroll 1
    for (int32_t end = 0; end < 2; end++) {
      int32_t row = ends[end]->row;
      if (row) {
        const GridNode *other = ends[!end];
        float open = bypass->open * (other->row ? 1.0F : share_admitted(nodes, ends[end], other));
        weight = open * slope_between(ends[end], other);
        system->rows.at[row].diagonal += weight;
        system->sources.at[row][0] += open * ends[0]->flow[bypass->axis] * (end ? 1.0F : -1.0F);
        work->basins.at[work->basins.at[row].parent].vented |= !other->row && open > 0.0F;
      }
    }
    if (ends[0]->row && ends[1]->row &&
        !PUSH(system->bridges, (GridBridge){{ends[0]->row, ends[1]->row}, weight})) {
      return false;
    }
  }
  return true;
}

static bool release_walls(LiquidStep *step) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  float least = -(MOST_SUCTION * step->fall + 10.0F * speed_tolerance(step));
  bool any = false;
  for (int32_t i = 0; i < work->walls.count; i++) {
    const GridNode *node = &work->nodes.at[work->walls.at[i].node];
    if (node->row && system->unknowns.at[node->row][0] < least * node->density) {
      system->rows.at[node->row].diagonal += RELEASED;
      system->unknowns.at[node->row] = (D2){0.0, 0.0};
      any = true;
    }
  }
  return any;
}

// For a face at the surface or between two liquids. Returns the share of it that lets liquid in.
static float adjust_drop(const GridNode *nodes, const GridNode *node, const GridNode *other,
                         D2 *drop) {
  const GridNode *wet = node->row ? node : other;
  const GridNode *second = node->row ? other : node;
  *drop *= (double)slope_between(wet, second);
  return second->row ? 1.0F : share_admitted(nodes, wet, second);
}

static void update_faces(LiquidStep *step, bool again) {
  LiquidWork *work = step->work;
  GridNode *nodes = work->nodes.at;
  const D2 *unknowns = work->system.unknowns.at;
  for (int32_t i = FIRST_NODE; i < work->nodes.count; i++) {
    GridNode *node = &nodes[i];
    node->pressure = again ? node->pressure : (float)unknowns[node->row][0];
    for (int32_t axis = 0; axis < 2; axis++) {
      int32_t beyond = node->links[2 * axis];
      const GridNode *other = &nodes[beyond];
      F4 face = splat(0.0F);
      if ((node->row || other->row) && beyond >= FIRST_NODE) {
        D2 drop = unknowns[node->row] - unknowns[other->row];
        // A narrow opening may have a high velocity, and must not give that to a whole cell.
        float weight = maxf(node->open[2 * axis], LEAST_FACE_WEIGHT);
        if (!node->row || !other->row || step->mixed) {
          weight *= adjust_drop(nodes, node, other, &drop);
        }
        float *flow = (float *)&node->flow + axis;
        flow[0] += (float)drop[0];
        flow[2] += (float)drop[0];
        float shift = clampf((float)drop[1], -MOST_SHIFT * step->width, MOST_SHIFT * step->width);
        face = (F4){flow[0], flow[2], shift, 1.0F} * weight;
      }
      work->faces.at[i].along[axis] = face;
    }
  }
}

NOINLINE bool apply_pressure(LiquidStep *step, bool again) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  if (!grid_system_begin(system, work->wet.count - 1) || !RESERVE(work->basins, work->wet.count)) {
    return false;
  }
  if (!again) {
    find_basins(work);
    add_seepage(step);
    add_heads(step);
  }
  add_rows(step, again);
  if (step->failed || !add_bypasses(work) || !add_bodies(step)) {
    return false;
  }
  D2 tolerance = {speed_tolerance(step), SHIFT_TOLERANCE * step->width};
  bool sealed = balance_sealed_basins(step);
  grid_system_solve(system, tolerance);
  if (sealed) {
    level_sealed_basins(work);
  }
  if (!again && release_walls(step)) {
    grid_system_solve(system, tolerance);
  }
  push_bodies(step);
  update_faces(step, again);
  if (!again) {
    measure_support(step);
  }
  return true;
}
