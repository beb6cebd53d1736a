// The clock and the awake bodies of the step that is running: what every stage shares. It is filled
// afresh in each step, and only keeps its memory, so that a steady step allocates nothing.
#ifndef CAROM_MOTION_CONTEXT_H
#define CAROM_MOTION_CONTEXT_H

#include "state/world.h"

// Overlaps are undone by up to this many sizes in a usual step, which is quick and does not look
// like a jump.
#define PUSH_OUT_SPEED 0.2F

/// What free flight does to a body in some time: v' = v damping + kick.
typedef struct {
  F4 kick, damping;
} Drive;

typedef enum {
  SOLVER_DYNAMIC = 1,
  SOLVER_KINEMATIC = 2,
  SOLVER_CROWDED = 4, // it has lately had two dynamic neighbours at once
  SOLVER_JOINTED = 8,
  SOLVER_PUSHED = 16,              // by a constraint, in this step
  SOLVER_HELD = BODY_HELD,         // likewise in the last
  SOLVER_BURIED = BODY_BURIED,     // in the last step
  SOLVER_WAS_DIRECT = BODY_DIRECT, // likewise
  SOLVER_DEFLECTED = 1 << 8,       // by an impact
  SOLVER_ACCELERATING = 1 << 9,
  SOLVER_DRIVEN = 1 << 10,    // a joint may make it fast within the step
  SOLVER_BY_WALL = 1 << 11,   // it has a contact with what is a wall to it
  SOLVER_SHIFTED = 1 << 12,   // out of a deep overlap
  SOLVER_IN_TREE = 1 << 13,   // of hinges
  SOLVER_ASSEMBLED = 1 << 14, // its joints are rows of the direct solve
  SOLVER_DIRECT = 1 << 15,    // and so are its contacts, which otherwise have lanes
  SOLVER_EXACT = SOLVER_IN_TREE | SOLVER_ASSEMBLED,
  SOLVER_STEADIED = 1 << 16,  // it is in a net, whose tension has raised its inertia
  SOLVER_UNDAMPED = 1 << 17,  // as BODY_UNDAMPED
  SOLVER_BY_CROWD = 1 << 18,  // it or a neighbour is in one
  SOLVER_IN_HEAP = 1 << 19,   // as BODY_IN_HEAP
  SOLVER_FLAILING = 1 << 20,  // it tumbles in a loose tree of many links, as a rag doll's limb does
  SOLVER_NEIGHBOUR = 1 << 21, // from here up, counts the dynamic bodies that it deals with
} SolverFlags;

/// An awake body in this step. Slot 0 stands for all that does not move.
typedef struct {
  F4 sweep; // its expected (x, y) travel, its turn, and how far forces may bend its path
  float inverse_mass, inverse_inertia; // as the lanes have them
  uint32_t flags;
  int32_t verlet; // 1 + its place in StepContext.verlet, or 0
} SolverBody;

/// A body that is integrated by velocity Verlet: half of its forces, the move, and the other half.
typedef struct {
  F4 start;   // its travel when the sub-step began, before any impact
  F4 earlier; // its velocity before the last half of the forces, plus what impacts gave since
  F4 support; // half of what the lanes gave it in the last sub-step
  Drive half; // over half a sub-step
  int32_t slot;
} VerletBody;

/// The steps that a copy of a world takes to find its forces.
typedef enum { PROBE_NONE, PROBE_SETTLES, PROBE_MEASURES } Probe;

typedef struct {
  float dt;
  int32_t substeps;
  float h, inverse_h; // the length of a sub-step
  float usual_step;
  float spring_rate;        // the inverse of the time that the lanes' stiffness refers to
  float trust;              // 1, or less for a step that is far shorter than usual
  float substep_start, now; // from the start of the step
  Probe probe;
  uint32_t kept_flags; // of the bodies: all but the BODY_REFUSALS that lapse in this step
  bool ticks; // a tenth of a second of the world's clock ends in it, which is the time for searches
  bool solved; // the velocities are the sub-step's means, with its forces in them
  bool failed; // a table could not grow before anything moved

  // By slot. Motion is kept as (x, y, angle, 0).
  TABLE(F4) velocity;
  TABLE(F4) travel; // since the step began
  // The velocity without the lanes' impulses of this sub-step. The difference starts the next one.
  TABLE(F4) baseline;
  TABLE(Drive) drives; // over a sub-step
  TABLE(SolverBody) bodies;

  // Each awake body is in one of these.
  IndexTable kinematic;
  IndexTable euler; // these take all their forces before the move
  TABLE(VerletBody) verlet;
} StepContext;

INLINE Body *body_in_slot(const World *world, int32_t slot) {
  return &world->bodies.at[world->awake.at[slot]];
}

INLINE bool has_flags(const StepContext *context, int32_t slot, uint32_t any) {
  return context->bodies.at[slot].flags & any;
}

INLINE bool is_direct(const StepContext *context, int32_t slot) {
  return has_flags(context, slot, SOLVER_DIRECT);
}

/// Null for a body that is not integrated that way.
INLINE VerletBody *verlet_body(const StepContext *context, int32_t slot) {
  int32_t place = context->bodies.at[slot].verlet;
  return place ? &context->verlet.at[place - 1] : NULL;
}

/// A change of velocity that is no lane's, and so stays out of the next sub-step's warm start.
INLINE void add_velocity(StepContext *context, int32_t slot, F4 change) {
  context->velocity.at[slot] += change;
  context->baseline.at[slot] += change;
}

/// The same for a velocity that is given whole.
INLINE void set_velocity(StepContext *context, int32_t slot, F4 velocity) {
  context->baseline.at[slot] = velocity - (context->velocity.at[slot] - context->baseline.at[slot]);
  context->velocity.at[slot] = velocity;
}

/// The speed that least speeds, such as LEAST_HIT_SPEED, are shares of: a size in a usual step. A
/// short step leaves less unrest to allow for, not more, so it stops growing where gravity on Earth
/// would give a body of that size the pace of 60 steps a second to one of a metre.
INLINE F4 speed_units(const StepContext *context, F4 size) {
  return min4(size / context->usual_step, root4(size) / LONGEST_USUAL_STEP);
}
INLINE float least_speed(const StepContext *context, float share, float size) {
  return share * speed_units(context, splat(size))[0];
}

/// How far an overlap or an error may be undone in this step, for a pair of that size.
INLINE float most_push_out(const StepContext *context, float size) {
  return PUSH_OUT_SPEED * size * context->dt / context->usual_step;
}

/// What is kept of a force that this step found.
INLINE F4 learned(const StepContext *context, F4 old, F4 found) {
  return finite_or_zero4(context->trust < 1.0F ? old + (found - old) * context->trust : found);
}

/// Sets the clock, and makes room for every body that could wake. False if memory cannot grow.
bool context_begin(World *world, StepContext *context, float dt, Probe probe);

#endif
