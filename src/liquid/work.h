// The scratch of the liquids' step, which is made afresh from the particles each time, and the
// stages that fill it. docs/liquids.md describes the method.
//
// Space is divided into square cells, two spacings wide, and those into tiles of 8 by 8. A cell is
// active if it or a neighbour holds a particle. A pool is a connected set of tiles, and is solved
// on its own. Within it, a node is a connected open region of an active cell: most cells are one
// node, a cell that a thin wall divides has several, and one inside a solid has none.
#ifndef CAROM_LIQUID_WORK_H
#define CAROM_LIQUID_WORK_H

#include "base/motion.h"
#include "base/sort.h"
#include "liquid/system.h"
#include "state/world.h"

#define CELL_SPACINGS 2.0F
#define TILE_CELLS 8
/// The surface is where the fullness falls to this.
#define WET_FULLNESS 0.5F
/// Particles keep this many cells from a wall: half as far as those of a lattice that fits it.
#define WALL_CLEARANCE 0.125F

/// As a particle's pressure: a blast has made its cell a bubble for one sub-step.
#define BOILING (-HUGE_FLOAT)
#define MOTION_LIMITS                                                                              \
  ((F4){CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE, CAROM_MAX_SPEED, CAROM_MAX_SPEED})

typedef struct {
  uint64_t occupied, active; // a bit for each cell, row by row
  int32_t x, y;
  int32_t pool; // the parent in a union-find, until the pools are numbered
  int32_t first_cell;
} Tile;

/// An active cell. The next one's numbers end its ranges.
typedef struct {
  int32_t first_particle, first_node;
  int32_t first_opening; // only a cell that an edge passes through has any
} Cell;

typedef struct {
  int32_t first_tile, end_tile; // in `tile_order`
  int32_t first_particle, end_particle;
  int32_t first_touched, end_touched; // in `touched`
  int32_t calm;
} LiquidPool;

typedef enum { EAST, WEST, NORTH, SOUTH } Side;

/// Two nodes stand for what is not a node. Neither is ever wet, nor has a velocity.
typedef enum { NODE_WALL, NODE_UNBUILT, FIRST_NODE } NodeIndex;

typedef struct {
  I4 links; // by Side: the neighbour with which it shares the longest opening
  F4 open;  // the lengths of those openings, in cells
  F4 flow;  // the velocity through its east and north faces, then what the step has added to each
  Vec cell; // its cell's low corner, in cells
  int32_t first_particle, end_particle;
  int32_t row;        // in the pressure's system, or 0 if it is dry
  float fullness;     // its particles' volume, over the volume that they could fill
  float density;      // relative to the pool's
  float pressure;     // as the change of speed that it gives across one cell
  float amount, room; // the two volumes, weighted by nearness, in cells
  float viscosity;
  bool walled; // a wall passes through its cell
  bool boiling;
  bool trapped;  // it is dry, in a pocket under the liquid, and admits none
  bool known[2]; // particles have given each of those faces a velocity
} GridNode;

/// What particles give to the faces of a node's cell, and to the nodes in its row.
typedef struct {
  F4 east_west;   // weighted velocity and weight at the east face, then at the west one
  F4 north_south; // likewise
  F4 amounts;     // for the node to the west, itself and the one to the east
  F4 rooms;       // likewise, as if the cells were full
} NodeSums;

/// A node's east face, then its north face: the velocity through it, the change that this step made
/// to that, the shift that evens out the particles, and 1. All are multiplied by the face's
/// weight, which is 0 if it is shut or not known.
typedef struct {
  F4 along[2];
} Faces;

/// A part of a cell's side that a node reaches.
typedef struct {
  float low, high;
  int32_t node, side;
} Opening;

/// An opening between two nodes that are not each other's links, as at the tip of a thin wall.
typedef struct {
  int32_t low, high; // `high` is to the east or the north
  int32_t axis;
  float open;
} Bypass;

/// A body as the liquid sees it. Mover 0 stands for all that is static.
typedef struct {
  Transform frame, end; // of its centre of mass, at the start and the end of the sub-step
  Transform anchor;
  F4 velocity; // at the end of the sub-step, with all that has pushed it so far
  F4 start_velocity;
  F4 acceleration; // by all but the liquid
  F4 lag;          // how far `frame` is behind the body, which it makes up in the first sub-step
  F4 response;     // 0 if the liquid cannot move it
  F4 mobility[3];  // that as a matrix, with what holds it, once the liquid has touched it
  F4 applied;      // the force of all but the liquid, contacts and joints
  F4 reaction;     // what the last two are expected to add
  F4 last_acceleration; // in the last step, by everything
  F4 one_sided;         // the last force of the holds that can let go
  F4 mean_force;
  F4 impulse; // from the liquid, in this step
  Box box;    // of what the liquid touches
  Vec fall;   // what gravity and fields give the liquid there in a sub-step
  int32_t body;
  int32_t wet;      // its row in `wet_bodies` after the step, or -1
  int32_t pool;     // 1 + the last pool that touched it, or 0
  int32_t coupling; // in the system that is being solved, or -1
  float support;
  float support_sum, support_weight;
  bool moved; // it has left its anchor
  bool asleep, near, touched, settled, busy, resting;
} Mover;

/// A straight part of a solid's outline, in the world, with the inside to its left.
typedef struct {
  Vec from, to;
} Edge;
typedef TABLE(Edge) EdgeTable;

/// A piece that the liquid may meet, as a convex polygon or a line of edges.
typedef struct {
  Box box;
  int32_t piece, mover;
  int32_t first_edge, end_edge;
  uint64_t blocks; // a bit for each liquid that cannot pass
  bool thin;       // it is a line, and has two sides
  bool round;      // it is a circle, whose polygon does not turn with it
} Solid;

/// In place of an edge's index: it closes a gap between two solids.
#define SEAL (-1)

/// An edge in one tile or cell, in cells from its low corner.
typedef struct {
  Vec from, to;
  int32_t solid, edge;
  int32_t inside; // 1 if the solid is to its left, -1 if to its right, and 0 for a line
  uint64_t cells; // those of the tile that it passes through
} GridEdge;

/// A point is inside a solid if dot(normal, point) < offset for each of its planes in the tile.
typedef struct {
  Vec normal;
  float offset;
  int32_t solid;
} Plane;

typedef struct {
  float left, right;
  Vec bottom, top;      // the heights at the left and at the right
  int32_t below, above; // the edges that bound it, or -1 for the cell's own sides
  int32_t parent;       // in a union-find, or -1 inside a solid
  int32_t node;
} Trapezoid;

/// Sums over a connected set of trapezoids.
typedef struct {
  float open, area, wall;
  Vec normal;
} Region;

/// The part of a solid's outline that bounds a node.
typedef struct {
  Vec normal; // into the solid, and as long as the wall, in cells
  Vec middle; // in cells, from the cell's centre
  int32_t node, solid, edge;
} Wall;

/// A connected part of a pool's wet nodes. Its first row stands for it.
typedef struct {
  double sums[2]; // of the two sources
  double least;   // pressure
  int32_t parent, rows;
  Vec normal;   // scratch, for the sum over one body's walls
  float piston; // the width, in cells, over which dynamic bodies can change its volume
  bool vented;  // it has a free surface
} Basin;

/// Where the wet part of a body's outline ends.
typedef struct Mouth {
  Vec point, outward;
  float way;              // 1 if the dry part follows it counter-clockwise, and otherwise -1
  int32_t own_node, node; // where it is, and whose pressure it has
  int32_t wall, solid;
  int32_t basin, rows;        // its basin's first row, and how many that has
  const struct Mouth *passer; // the last from which seepage went past it
  bool done;
  bool leaks; // no liquid was found at the other end of its crack
} Mouth;

/// An edge that a tile's particles may meet, and how its solid moves in the sub-step.
typedef struct {
  Box box; // swept, and grown by the reach of the wall's drag
  Vec from, along;
  float length;
  int32_t solid;
  Vec pivot, shift, turn;
  bool thin, moves;
} Barrier;

/// A tile's samples of density, for the surface. It has a border of one, and room for a wide store.
typedef struct {
  float at[TILE_CELLS + 2][TILE_CELLS + 4];
} Patch;

typedef struct LiquidWork {
  TABLE(Tile) tiles;
  IndexTable tile_slots; // a hash table of 1 + each tile's index
  KeyTable tile_order;   // pool by pool, then row by row; a key's low half is the tile
  TABLE(Cell) cells;
  TABLE(LiquidPool) pools;
  IndexTable homes;       // each particle's tile and cell
  TABLE(Particle) sorted; // the awake ones by cell
  TABLE(F4) nudges;       // the shift that parts each from its neighbours, then its fall
  TABLE(Mover) movers;
  IndexTable mover_of; // by body
  IndexTable touched;  // movers, pool by pool
  TABLE(Solid) solids;
  IndexTable solid_of; // 1 + its index, by piece
  EdgeTable edges;
  KeyTable found; // the solids near a tile
  TABLE(GridEdge) tile_edges, cell_edges;
  TABLE(Plane) planes;
  KeyTable events, stack; // a cut cell's slabs, and the edges across one
  TABLE(Trapezoid) trapezoids;
  TABLE(Opening) openings;
  TABLE(Bypass) bypasses;
  TABLE(Wall) walls;
  TABLE(GridNode) nodes;
  TABLE(NodeSums) sums;
  TABLE(Faces) faces;
  IndexTable wet;        // the node of each row of the system
  IndexTable buckets;    // the last particle in each, by node
  TABLE(Basin) basins;   // by row
  TABLE(Region) regions; // by trapezoid
  TABLE(Mouth) mouths;   // of one body
  TABLE(Barrier) barriers, near_barriers;
  TABLE(Patch) patches; // by tile
  GridSystem system;
} LiquidWork;

/// One sub-step of the liquids, and the pool that it has come to.
typedef struct {
  World *world;
  LiquidWork *work;
  Particle *particles; // the awake ones
  int32_t count;
  Vec corner;
  float width, per_width; // of a cell
  float dt;
  float relaxation; // the share of noise in velocity and density that a sub-step removes
  float reach;      // how far a mover may be from its proxies
  uint32_t round;
  bool first; // of the step's sub-steps

  LiquidPool *pool;
  uint64_t liquids;  // a bit for each that is in the pool
  int32_t commonest; // of those
  float density;     // its density, which the pool's pressures are relative to
  float fall;        // the most speed that gravity and fields give a particle in the sub-step
  bool mixed, viscous;
  bool failed;   // memory could not grow, so the pool will stay as it was
  bool any_calm; // some particle has been still for a tick
} LiquidStep;

INLINE Vec position_of(const Particle *particle) { return linear_part(particle->motion); }
INLINE Vec velocity_of(const Particle *particle) {
  return vec(particle->motion[2], particle->motion[3]);
}
INLINE Vec blended_position(const Particle *particle, float blend) {
  return blend == 1.0F ? position_of(particle)
                       : lerp(particle->before, position_of(particle), blend);
}
INLINE F4 pair_of(Vec a, Vec b) { return (F4){a.x, a.y, b.x, b.y}; }
Vec way_to_segment(Vec point, Vec from, Vec to);
INLINE Vec velocity_at(F4 velocity, Vec arm) {
  return add_scaled(linear_part(velocity), left_of(arm), velocity[2]);
}
INLINE float cell_mass(const LiquidStep *step) { return step->density * step->width * step->width; }
/// How fast viscosity takes out a ripple of two cells, times the sub-step.
INLINE float ripple_damping(const LiquidStep *step, const GridNode *node) {
  return minf(4.0F * node->viscosity * step->dt * step->per_width * step->per_width, 1e6F);
}
/// The world's position of a point that is given in cells.
Vec grid_point(const LiquidStep *step, Vec cells);
Vec node_center(const LiquidStep *step, const GridNode *node);
Vec wall_point(const LiquidStep *step, const Wall *wall);
/// A particle's position in cells, in the first two lanes.
INLINE F4 in_cells(const LiquidStep *step, F4 motion) {
  return (motion - pair_of(step->corner, vec(0.0F, 0.0F))) * step->per_width;
}
INLINE Tile *ordered_tile(const LiquidWork *work, int32_t place) {
  return &work->tiles.at[key_low(work->tile_order.at[place])];
}
INLINE int32_t cell_index(const Tile *tile, int32_t bit) {
  return tile->first_cell + __builtin_popcountll(tile->active & (((uint64_t)1 << bit) - 1));
}
Box tile_box(const LiquidStep *step, const Tile *tile);
/// The root of a union-find whose parents are `stride` bytes apart.
int32_t find_root(int32_t *parents, size_t stride, int32_t index);
/// The lower root becomes the root of both.
void join_roots(int32_t *parents, size_t stride, int32_t a, int32_t b);

#endif
