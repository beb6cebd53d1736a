#include "liquid/transfer.h"

#include "liquid/cut_cell.h"

// A node with less room than this has too few particles to judge by, so its neighbours count too.
#define CRAMPED_ROOM 0.4F
#define LEAST_ROOM 0.02F
// A face with less weight has no velocity of its own.
#define LEAST_WEIGHT 1e-4F
// Below the first fullness a particle is spray, and flies freely. Above the second it follows the
// grid.
#define SPRAY_FULLNESS 0.25F
#define BULK_FULLNESS 0.45F
// Ratios of density beyond this change nothing that can be seen, and would only slow the solve.
#define MOST_DENSITY_RATIO 1e3F

INLINE F4 lane0(F4 a) { return SHUFFLE(a, a, 0, 0, 0, 0); }
INLINE F4 lane1(F4 a) { return SHUFFLE(a, a, 1, 1, 1, 1); }
INLINE F4 lane2(F4 a) { return SHUFFLE(a, a, 2, 2, 2, 2); }

// Where a particle is in its node's cell, from 0 to 1, in the first two lanes.
INLINE F4 place_in_cell(F4 motion, F4 corner, F4 per_width, F4 cell) {
  return clamp4((motion - corner) * per_width - cell, splat(0.0F), splat(1.0F));
}
// The weights of the cell before, the particle's own, and the one after.
INLINE F4 weights_at(F4 place) {
  return max4(1.0F - abs4(place - (F4){-0.5F, 0.5F, 1.5F, 9.0F}), splat(0.0F));
}

static float relative_density(const LiquidStep *step, const Particle *particle) {
  return clampf(step->world->liquids.at[particle->tag.liquid].def.density / step->density,
                1.0F / MOST_DENSITY_RATIO, MOST_DENSITY_RATIO);
}

static void scatter(LiquidStep *step) {
  LiquidWork *work = step->work;
  const Particle *particles = work->sorted.at;
  NodeSums *sums = work->sums.at;
  F4 corner = pair_of(step->corner, step->corner);
  F4 per_width = splat(step->per_width);
  const F4 flip = {1.0F, 1.0F, -1.0F, -1.0F};
  const F4 base = {0.0F, 0.0F, 1.0F, 1.0F};
  bool mixed = step->mixed;
  for (int32_t index = FIRST_NODE; index < work->nodes.count; index++) {
    GridNode *node = &work->nodes.at[index];
    if (node->first_particle == node->end_particle) {
      continue;
    }
    F4 cell = pair_of(node->cell, node->cell);
    NodeSums *south = &sums[node->links[SOUTH]];
    NodeSums *north = &sums[node->links[NORTH]];
    F4 us[3] = {south->east_west, sums[index].east_west, north->east_west};
    F4 amounts[3] = {south->amounts, sums[index].amounts, north->amounts};
    F4 vs[3] = {sums[node->links[WEST]].north_south, sums[index].north_south,
                sums[node->links[EAST]].north_south};
    float pressure = 0.0F;
    for (int32_t i = node->first_particle; i < node->end_particle; i++) {
      F4 motion = particles[i].motion;
      F4 place = place_in_cell(motion, corner, per_width, cell);
      F4 across = weights_at(lane0(place));
      F4 up = weights_at(lane1(place));
      F4 both = SHUFFLE(motion, splat(1.0F), 2, 6, 3, 7);
      if (mixed) {
        both *= relative_density(step, &particles[i]);
      }
      F4 u = SHUFFLE(both, both, 0, 1, 0, 1) * (base + flip * lane0(place));
      F4 v = SHUFFLE(both, both, 2, 3, 2, 3) * (base + flip * lane1(place));
      us[0] += u * lane0(up);
      amounts[0] += across * lane0(up);
      us[1] += u * lane1(up);
      amounts[1] += across * lane1(up);
      us[2] += u * lane2(up);
      amounts[2] += across * lane2(up);
      vs[0] += v * lane0(across);
      vs[1] += v * lane1(across);
      vs[2] += v * lane2(across);
      pressure += particles[i].pressure;
    }
    south->east_west = us[0];
    south->amounts = amounts[0];
    north->east_west = us[2];
    north->amounts = amounts[2];
    sums[index].east_west = us[1];
    sums[index].amounts = amounts[1];
    sums[node->links[WEST]].north_south = vs[0];
    sums[node->links[EAST]].north_south = vs[2];
    sums[index].north_south = vs[1];
    node->boiling = pressure < 0.5F * BOILING;
    node->pressure = node->boiling
                         ? 0.0F
                         : pressure * step->dt /
                               (step->density * (float)(node->end_particle - node->first_particle));
  }
  clear_row(sums, FIRST_NODE * sizeof *sums);
  sums[NODE_UNBUILT].rooms = FULL_SPREAD;
}

// Leaves each face's weighted velocity and weight in `flow`.
static void sum_nodes(LiquidWork *work) {
  const NodeSums *sums = work->sums.at;
  for (int32_t i = FIRST_NODE; i < work->nodes.count; i++) {
    GridNode *node = &work->nodes.at[i];
    const NodeSums *east = &sums[node->links[EAST]];
    const NodeSums *west = &sums[node->links[WEST]];
    node->amount = (sums[i].amounts[1] + east->amounts[0] + west->amounts[2]) *
                   (1.0F / (CELL_SPACINGS * CELL_SPACINGS));
    node->room = sums[i].rooms[1] + east->rooms[0] + west->rooms[2];
    work->faces.at[i].along[0] =
        SHUFFLE(sums[i].east_west, sums[i].north_south, 0, 4, 1, 5) +
        SHUFFLE(east->east_west, sums[node->links[NORTH]].north_south, 2, 6, 3, 7);
  }
  clear_row(work->faces.at, FIRST_NODE * sizeof(Faces));
}

static float fullness_of(const GridNode *nodes, const GridNode *node) {
  float amount = node->amount;
  float room = node->room;
  if (room < CRAMPED_ROOM) {
    float share = 1.0F - room / CRAMPED_ROOM;
#pragma GCC unroll 1
    for (int32_t side = 0; side < 4; side++) {
      amount += share * nodes[node->links[side]].amount;
      room += share * nodes[node->links[side]].room;
    }
  }
  return room > LEAST_ROOM ? amount / room : 0.0F;
}

static void measure_nodes(LiquidWork *work) {
  GridNode *nodes = work->nodes.at;
  const Faces *faces = work->faces.at;
  int32_t rows = 1;
  for (int32_t i = FIRST_NODE; i < work->nodes.count; i++) {
    GridNode *node = &nodes[i];
    F4 totals = faces[i].along[0];
    I4 known = SHUFFLE(totals, totals, 2, 3, 2, 3) >= LEAST_WEIGHT;
    if (!all_lanes(known)) {
      F4 around = totals;
#pragma GCC unroll 1
      for (int32_t side = 0; side < 4; side++) {
        around += faces[node->links[side]].along[0];
      }
      totals = pick(known, totals, around);
    }
    node->flow = keep((I4){-1, -1, 0, 0}, totals) / (SHUFFLE(totals, totals, 2, 3, 2, 3) + 1e-20F);
    node->known[0] = known[0];
    node->known[1] = known[1];
    node->density = 1.0F;
    node->fullness = node->boiling ? 0.0F : fullness_of(nodes, node);
    if (node->fullness > WET_FULLNESS && !any_lane(node->links == NODE_UNBUILT)) {
      work->wet.at[rows] = i;
      node->row = rows++;
    }
  }
  work->wet.count = rows;
}

// Gives the nodes the mean density and viscosity of the liquids round them.
static void blend_liquids(LiquidStep *step) {
  LiquidWork *work = step->work;
  GridNode *nodes = work->nodes.at;
  Faces *totals = work->faces.at;
  clear_row(totals, (uint32_t)work->nodes.count * sizeof *totals);
  for (int32_t index = FIRST_NODE; index < work->nodes.count; index++) {
    const GridNode *node = &nodes[index];
    for (int32_t i = node->first_particle; i < node->end_particle; i++) {
      const Particle *particle = &work->sorted.at[i];
      F4 place = place_in_cell(particle->motion, pair_of(step->corner, step->corner),
                               splat(step->per_width), pair_of(node->cell, node->cell));
      F4 values = {1.0F, relative_density(step, particle),
                   step->world->liquids.at[particle->tag.liquid].def.viscosity, 0.0F};
      F4 off = abs4(place - 0.5F);
      int32_t beside = node->links[place[0] < 0.5F ? WEST : EAST];
      int32_t side = place[1] < 0.5F ? SOUTH : NORTH;
      totals[index].along[0] += values * ((1.0F - off[0]) * (1.0F - off[1]));
      totals[beside].along[0] += values * (off[0] * (1.0F - off[1]));
      totals[node->links[side]].along[0] += values * ((1.0F - off[0]) * off[1]);
      totals[nodes[beside].links[side]].along[0] += values * (off[0] * off[1]);
    }
  }
  clear_row(totals, FIRST_NODE * sizeof *totals);
  for (int32_t i = FIRST_NODE; i < work->nodes.count; i++) {
    F4 total = totals[i].along[0];
#pragma GCC unroll 1
    for (int32_t side = 0; side < 4; side++) {
      total += totals[nodes[i].links[side]].along[0] * LEAST_WEIGHT;
    }
    if (total[0] > 1.0F / HUGE_FLOAT) {
      nodes[i].density = total[1] / total[0];
      nodes[i].viscosity = total[2] / total[0];
    }
  }
}

// A wet node with no particle has no pressure to start from, and takes a neighbour's.
static void guess_pressures(LiquidStep *step) {
  LiquidWork *work = step->work;
  for (int32_t row = 1; row < work->wet.count; row++) {
    GridNode *node = &work->nodes.at[work->wet.at[row]];
    for (int32_t side = 0; side < 4 && node->first_particle == node->end_particle; side++) {
      const GridNode *other = &work->nodes.at[node->links[side]];
      if (other->first_particle < other->end_particle) {
        const F4 *fall = &work->nudges.at[other->first_particle];
        float head = other->density * lane_of(fall, 2 + side / 2);
        node->pressure = other->pressure + (side & 1 ? head : -head);
        break;
      }
    }
  }
}

NOINLINE void particles_to_grid(LiquidStep *step) {
  scatter(step);
  sum_nodes(step->work);
  measure_nodes(step->work);
  if (step->mixed || step->viscous) {
    blend_liquids(step);
  }
  guess_pressures(step);
}

// A face between dry nodes changes as the faces beside it that the pressure has reached.
static F4 extend_face(const LiquidWork *work, const GridNode *node, int32_t axis) {
  F4 sum = splat(0.0F);
#pragma GCC unroll 1
  for (int32_t side = 0; side < 4; side++) {
    const GridNode *other = &work->nodes.at[node->links[side]];
    if (other->row || work->nodes.at[other->links[2 * axis]].row) {
      sum += work->faces.at[node->links[side]].along[axis];
    }
  }
  sum = sum[3] > 0.0F ? sum / sum[3] : sum;
  return (F4){node->flow[axis] + sum[1], sum[1], sum[2], 1.0F} * node->open[2 * axis];
}

static void extend_faces(LiquidWork *work) {
  for (int32_t i = FIRST_NODE; i < work->nodes.count; i++) {
    const GridNode *node = &work->nodes.at[i];
    for (int32_t axis = 0; axis < 2 && !node->row; axis++) {
      int32_t beyond = node->links[2 * axis];
      if (node->known[axis] && beyond >= FIRST_NODE && !work->nodes.at[beyond].row) {
        work->faces.at[i].along[axis] = extend_face(work, node, axis);
      }
    }
  }
}

typedef struct {
  F4 dt, corner, per_width;
  float pressure; // of the node, as particles keep it
  bool first;
} Advection;

// `velocity` holds the one that it moves with, then the one that it keeps. `change` is the grid's.
INLINE void advect(const Advection *how, const Particle *from, Particle *to, F4 nudge, F4 velocity,
                   F4 shift, F4 change) {
  // The new velocity keeps a pool still, but would take a falling drop too far. So where nothing
  // holds the particle back, it goes by its mean velocity.
  F4 fall = SHUFFLE(nudge, nudge, 2, 3, 2, 3);
  F4 sizes = SHUFFLE(change, fall, 0, 1, 4, 5);
  sizes *= sizes;
  sizes += SHUFFLE(sizes, sizes, 1, 0, 3, 2);
  F4 freedom = max4(0.5F - 2.0F * sizes / (lane2(sizes) + 1e-20F), splat(0.0F));
  F4 position = from->motion + ((velocity - fall * freedom) * how->dt + shift + nudge);
  F4 motion = SHUFFLE(position, velocity, 0, 1, 6, 7);
  // What is not finite stays where it was, at rest.
  to->motion = pick(abs4(motion) <= MOTION_LIMITS, motion, keep((I4){-1, -1, 0, 0}, from->motion));
  to->before = how->first ? position_of(from) : from->before;
  to->pressure = how->pressure;
  to->tag = from->tag;
}

static void fly_freely(const LiquidStep *step, Advection how, int32_t first, int32_t end) {
  how.pressure = 0.0F;
  for (int32_t i = first; i < end; i++) {
    const Particle *from = &step->work->sorted.at[i];
    advect(&how, from, &step->particles[i], step->work->nudges.at[i],
           SHUFFLE(from->motion, from->motion, 2, 3, 2, 3), splat(0.0F), splat(0.0F));
  }
}

// How far the particle follows the grid, from 0 for spray to 1.
INLINE float bulk_share(const GridNode *node, const float *around, F4 off, uint32_t low) {
  float fullness = node->fullness + off[0] * (around[low & 1] - node->fullness) +
                   off[1] * (around[2 + (low >> 1)] - node->fullness);
  return clampf((fullness - SPRAY_FULLNESS) / (BULK_FULLNESS - SPRAY_FULLNESS), 0.0F, 1.0F);
}

INLINE void gather_node(const LiquidStep *step, const Advection *how, int32_t index) {
  const LiquidWork *work = step->work;
  const GridNode *nodes = work->nodes.at;
  const GridNode *node = &nodes[index];
  const Faces *faces = work->faces.at;
  // For each Side's neighbour, the far face across that side's axis, and the near one.
  F4 highs[4];
  F4 lows[4];
  float around[4];
  for (int32_t side = 0; side < 4; side++) {
    int32_t other = node->links[side];
    int32_t axis = side < NORTH;
    highs[side] = faces[other].along[axis];
    lows[side] = faces[nodes[other].links[2 * axis + 1]].along[axis];
    around[side] = other >= FIRST_NODE ? nodes[other].fullness : node->fullness;
  }
  F4 west = faces[node->links[WEST]].along[0];
  F4 south = faces[node->links[SOUTH]].along[1];
  F4 eastward = faces[index].along[0] - west;
  F4 northward = faces[index].along[1] - south;
  bool bulk = node->fullness >= BULK_FULLNESS &&
              all_lanes((F4){around[0], around[1], around[2], around[3]} >= BULK_FULLNESS);
  // Viscosity takes out what is finer than the grid, too.
  float damping = ripple_damping(step, node);
  float taken = (step->relaxation + damping) / (1.0F + damping);
  F4 blend = {1.0F, 1.0F, taken, taken};
  F4 cell = pair_of(node->cell, node->cell);
  for (int32_t i = node->first_particle; i < node->end_particle; i++) {
    const Particle *from = &work->sorted.at[i];
    F4 place = place_in_cell(from->motion, how->corner, how->per_width, cell);
    uint32_t low = lane_bits(place < 0.5F) & 3;
    uint32_t beside = low & 1;
    uint32_t over = 2 + (low >> 1);
    F4 off = abs4(place - 0.5F);
    F4 u = west + eastward * lane0(place);
    F4 v = south + northward * lane1(place);
    u += (lows[over] + (highs[over] - lows[over]) * lane0(place) - u) * lane1(off);
    v += (lows[beside] + (highs[beside] - lows[beside]) * lane1(place) - v) * lane0(off);
    // Faces that are not known have no weight, and with none at all the particle keeps its own.
    F4 own = SHUFFLE(from->motion, from->motion, 2, 3, 2, 3);
    F4 rest = SHUFFLE(u, v, 2, 6, 3, 7);
    F4 per_weight = 1.0F / (SHUFFLE(rest, rest, 2, 3, 2, 3) + 1e-6F);
    F4 flow = (SHUFFLE(u, v, 0, 4, 1, 5) + own * (F4){1e-6F, 1e-6F, 0.0F, 0.0F}) * per_weight;
    F4 change = SHUFFLE(flow, flow, 2, 3, 2, 3);
    F4 pull = blend;
    if (!bulk) {
      float share = bulk_share(node, around, off, low);
      change *= share;
      pull *= share;
    }
    own += change;
    F4 velocity = own + (SHUFFLE(flow, flow, 0, 1, 0, 1) - own) * pull;
    advect(how, from, &step->particles[i], work->nudges.at[i], velocity, rest * per_weight, change);
  }
}

NOINLINE void grid_to_particles(LiquidStep *step) {
  LiquidWork *work = step->work;
  extend_faces(work);
  Advection how = {splat(step->dt), pair_of(step->corner, step->corner), splat(step->per_width),
                   0.0F, step->first};
  float unit_pressure = step->density / step->dt;
  int32_t next = step->pool->first_particle;
  for (int32_t i = FIRST_NODE; i < work->nodes.count; i++) {
    const GridNode *node = &work->nodes.at[i];
    if (node->first_particle < node->end_particle) {
      if (next < node->first_particle) {
        fly_freely(step, how, next, node->first_particle);
      }
      how.pressure = node->row ? finite_or_zero(node->pressure * unit_pressure) : 0.0F;
      gather_node(step, &how, i);
      next = node->end_particle;
    }
  }
  fly_freely(step, how, next, step->pool->end_particle);
}
