// The direct solve: finds the velocities of a few bodies at which each row reaches its goal, or its
// impulse is at a bound. It serves sub-steps, projections and impacts alike.
//
// It is Newton's method in the bodies' velocities, with an augmented Lagrangian for the rigid rows,
// so neither mass ratios nor redundant rows slow it. An active set handles the bounds, and where
// that does not settle, an interior point method does. Both keep momentum.
#ifndef CAROM_SOLVER_SYSTEM_H
#define CAROM_SOLVER_SYSTEM_H

#include "base/motion.h"
#include "solver/cholesky.h"

/// The place of a body that the system cannot move.
#define FIXED_PLACE (-1)
/// A first impulse for a row that is expected to push, by an amount that is not known.
#define STARTS_ACTIVE 1e-30
#define MOST_ROW_ENDS 4

typedef struct {
  Triple mass; // (m, m, I)
  Triple inverse;
  Triple before; // its velocity without the rows' impulses
  Triple velocity;
  double drag; // against its spin: an angular impulse for each unit of it
  bool turns;
} SystemBody;

typedef enum {
  BOUNDS_FIXED,
  BOUNDS_FRICTION, // `limit` times the impulses of the `partners` rows from `partner` on
  BOUNDS_DISC,     // with the row at `partner`, it is a vector no longer than `limit`
} RowBounds;

typedef enum { ROW_AT_LOW = -1, ROW_ACTIVE = 0, ROW_AT_HIGH = 1 } RowState;

/// impulse = base + stiffness (goal - velocity), between `low` and `high`.
typedef struct {
  int32_t ends;   // those that the system can move come first
  double outside; // what the other bodies add to its velocity
  double velocity, goal;
  double base, impulse;
  double stiffness; // set by the solve if it is rigid
  double low, high;
  double response, mass; // of its own bodies alone
  float limit;
  int32_t partner;
  int8_t partners, bounds, state;
  bool rigid;
  // Last, since few rows have more than two.
  int32_t place[MOST_ROW_ENDS];
  Triple jacobian[MOST_ROW_ENDS];
} Row;

/// What the interior point method keeps of a row.
typedef struct {
  double stiffness, base;   // the row's own
  double impulse, velocity; // before a step
  double change;            // of the impulse, in a whole step
  double duals[2];          // the speeds with which its bounds hold it
  bool inside;              // it has room between its bounds, and some stiffness
} Barrier;

typedef struct {
  TABLE(SystemBody) bodies;
  TABLE(Row) rows;
  TABLE(Triple) steps;
  TABLE(Barrier) barriers;
  Cholesky matrix;
  float span;   // about how far the bodies and their anchors spread
  double speed; // the greatest that a row has had to undo, which scales the tolerance
  int32_t iterations;
  bool started;
  bool factored;   // clear it after changing a drag or a stiffness
  bool failed;     // memory could not grow
  float work;      // since it was last cleared, in the budget's units
  float most_work; // past this, a solve is only a few sweeps
} System;

void system_begin(System *system);
/// Returns its place. Add bodies outwards from the first. An inertia of 0 does not turn.
int32_t system_add_body(System *system, float mass, float inertia, F4 velocity);
/// Adds a rigid row with no bounds and a goal of 0, in room that the caller has reserved.
/// `velocity` counts only for a body at FIXED_PLACE.
Row *system_add_row(System *system, const int32_t place[2], const F4 jacobian[2],
                    const F4 velocity[2]);
/// Gives a row of two bodies two more, which differ from those.
void system_extend_row(const System *system, Row *row, const int32_t place[2], const F4 jacobian[2],
                       const F4 velocity[2]);
/// Starts from the rows' impulses, and returns whether the active set settled. It may be called
/// again after goals have changed.
bool system_solve(System *system, float tolerance);
/// The bodies' kinetic energy, before the rows' impulses or with them.
double system_energy(const System *system, bool before);
double system_mass(const System *system);

/// Twice the kinetic energy of the change in its velocity.
INLINE double change_in_motion(const SystemBody *body) {
  Triple change = body->velocity;
  add_multiple(&change, body->before, -1.0);
  return body->mass.x * (change.x * change.x + change.y * change.y) +
         body->mass.z * change.z * change.z;
}

INLINE F4 system_velocity(const System *system, int32_t place) {
  Triple velocity = system->bodies.at[place].velocity;
  return finite_or_zero4((F4){(float)velocity.x, (float)velocity.y, (float)velocity.z, 0.0F});
}

#endif
