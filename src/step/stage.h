// The scratch that the stages of a step share. It is filled afresh in each step, so it is no part
// of the state; it only keeps its memory, so that a steady step allocates nothing.
#ifndef CAROM_STEP_STAGE_H
#define CAROM_STEP_STAGE_H

#include "solver/contact.h"
#include "solver/pin.h"
#include "state/world.h"

// `substeps` counts the sub-steps in a step of this length. A longer step takes more of them.
#define USUAL_STEP (1.0F / 60.0F)
// Constraints are springs that turn through these angles of their cycle in one sub-step. Much
// stiffer ones would outrun the two passes that a sub-step makes.
#define CONTACT_PHASE (0.3F * PI)
#define FIRM_PHASE (0.5F * PI)

/// A body this many times heavier than its neighbour is expected to strain it.
#define HEAVY_RATIO 8.0F
#define EARTH_GRAVITY 9.81F

/// This many impacts can be solved together.
#define ROUND_SIZE 32

/// An island takes up to 2^(LEVELS - 1) times the sub-steps.
#define LEVELS 9
/// The next level's springs have this much of a level's period. The first levels gain less than
/// their sub-steps allow, or long chains would ring and heavy bodies rebound.
INLINE float period_ratio(int32_t level, bool joints) {
  return level < (joints ? 2 : 5) ? 0.65F : 0.5F;
}

#define MOST_GROUPS ((CAROM_GEAR + 1) * JOINT_COLORS)

/// Batches of one kind.
typedef struct {
  Table rows;
  IndexTable order; // by level, then by group
  int32_t row_bytes, groups;
  int32_t run; // a group takes this many batches at a time, so that it is read in long stretches
  int32_t level_starts[LEVELS + 1];
  int32_t open[MOST_GROUPS]; // 1 + the batch that each group is filling
} Batches;

/// What free flight does to a body in one sub-step: v' = v damping + kick. It is read twice in
/// each, so it is kept to half a cache line.
typedef struct {
  F4 kick;
  float linear_damping, angular_damping;
  Vec lag; // gravity's kick, if its island has joints and hangs from nothing: it falls as one
} Drive;

INLINE F4 damping_of(const Drive *drive) {
  F4 row = *(const F4 *)&drive->linear_damping;
  return SHUFFLE(row, row, 0, 0, 1, 1);
}

typedef enum {
  MOVER_PRESSED = 1, // by a contact, in this step
  MOVER_JOINED = 2,
  MOVER_KINEMATIC = 4,
  MOVER_SHIFTED = 8, // out of a deep overlap
} MoverFlags;

/// An awake body in this step. Slot 0 stands for all that does not move.
typedef struct {
  F4 sweep; // its expected (x, y) travel, its turn, and how far forces may bend its path
  F4 bend;  // (x, y, angle) of its travel at its last impact, and the time of that
  uint32_t colors, joint_colors; // the groups in which it has a lane
  int32_t overflow;              // the first place in Stage.overflow that it may use
  int32_t island;                // its place in `islands`
  uint32_t flags;
  int32_t level;
  float shock; // the force that a much heavier body is about to put on it
} Mover;

/// Sums over bodies that may stand as a tower.
typedef struct {
  float bodies;
  float thickness, breadth; // along gravity, and across it
} Column;

/// Sums over an island's bodies and lanes.
typedef struct {
  _Alignas(F4) int32_t first_slot;
  float weight, heaviest;
  float size, length;
  float top, bottom;          // of the centres, along gravity
  Column columns[2];          // the whole, and the part above its foot
  float sag[2];               // of contacts, and of joints
  float burden, worst_strain; // of what is under a much heavier body
  float stiffening;
  int32_t level;
  int32_t bodies, lanes[2], watches;
  bool anchored, restless;
} Island;

/// Where an active contact is being dealt with.
typedef struct {
  int32_t lane;  // 1 + (4 batch + lane), or 0
  int32_t watch; // 1 + its place in `watches`, or 0
} Role;

/// A pair that the impact stage looks after.
typedef struct {
  int32_t contact;
  float time;    // of its next impact, from the start of the step; HUGE_FLOAT for none
  int32_t round; // the last round of impacts that looked at it

  int16_t repeats; // its impacts in this sub-step
  bool certain;    // both bodies fly freely, so `time` holds for later sub-steps
  bool stuck;      // it met without a bounce in this sub-step
  bool struck;     // it had an impact in this step
} Watch;

typedef struct Stage {
  float dt;
  int32_t substeps;
  Pace paces[LEVELS];
  float substep_start, now; // from the start of the step
  bool failed;              // a table could not grow, so the step is given up
  bool has_islands, has_shock;
  bool overrun; // there were too many impacts, so those that rest no longer bounce
  int32_t top_level;
  int32_t round;

  // By slot.
  TABLE(F4) velocity, travel, unbound;
  TABLE(Drive) drives;
  TABLE(Mover) movers;

  IndexTable by_level; // slots, the highest level first
  int32_t level_counts[LEVELS];
  IndexTable kinematic;

  TABLE(Island) islands;
  Batches contacts, pins, joints;
  IndexTable overflow; // contact batches for bodies that have run out of colours
  IndexTable late;     // contact batches that impacts added
  TABLE(Role) roles;   // by contact
  TABLE(Watch) watches;
  KeyTable queue;
  IndexTable afterwards; // contacts to look at when the bodies have moved
  IndexTable deep;       // contact batches with a deep overlap
  IndexTable broken;     // joints
} Stage;

/// The world's stage, ready for a step of `dt`; null if memory cannot grow.
Stage *stage_begin(World *world, float dt);
void stage_free(World *world);
uint64_t stage_bytes(const World *world);

INLINE Motions stage_motions(const Stage *stage) {
  return (Motions){stage->velocity.at, stage->travel.at, stage->unbound.at};
}

#endif
