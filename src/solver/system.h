// The direct solve: finds the velocities of some bodies at which each row reaches its goal, or its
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
/// A solve is trusted if what it leaves open is less than this share of the kinetic energy.
#define MOST_DOUBT 1e-3

typedef struct {
  Triple mass; // (m, m, I)
  Triple inverse;
  Triple before; // its velocity without the rows' impulses
  Triple velocity;
  double drag; // against its spin: an angular impulse for each unit of it
  double factored_drag;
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
  int32_t ends;   // the bodies that the system can move
  double outside; // what the other bodies add to its velocity
  double velocity, goal;
  double base, impulse;
  double stiffness; // set by the solve if it is rigid
  double factored;  // the stiffness that it has in the factor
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

/// The memory of any number of systems. Only the last one can grow.
typedef struct {
  TABLE(SystemBody) bodies;
  TABLE(Row) rows;
  TABLE(Barrier) barriers; // for the system that is being solved
  CholeskyStore matrices;
} SystemStore;

typedef struct {
  SLICE(SystemBody) bodies;
  SLICE(Row) rows;
  Barrier *barriers;
  Cholesky matrix;
  float span;         // about how far the bodies and their anchors spread
  float reach;        // how far from them the positions lie that its rows were found from
  double mass;        // of all its bodies
  double rigid_share; // what a rigid row weighs, over that
  double speed;       // the greatest that a row has had to undo, which scales the tolerance
  int32_t iterations;
  bool hasty; // where the active set does not settle, Gauss-Seidel will do
  bool rubs;  // some row is of friction
  bool started, has_factor;
} System;

INLINE double absd(double a) { return __builtin_fabs(a); }
INLINE double mind(double a, double b) { return b < a ? b : a; }
INLINE double maxd(double a, double b) { return a < b ? b : a; }
INLINE double clampd(double a, double low, double high) { return mind(maxd(a, low), high); }
INLINE Triple triple_of(F4 motion) { return (Triple){motion[0], motion[1], motion[2]}; }

void system_begin(System *system, const SystemStore *store);
/// Makes room for more bodies and rows. False if memory cannot grow.
bool system_reserve(System *system, SystemStore *store, int32_t bodies, int32_t rows);
/// Returns its place. Add bodies outwards from the first. An inertia of 0 does not turn.
int32_t system_add_body(System *system, SystemStore *store, float mass, float inertia, F4 velocity);
/// Adds a rigid row with no bounds and a goal of 0. `velocity` counts only at FIXED_PLACE.
Row *system_add_row(System *system, SystemStore *store, const int32_t place[2],
                    const F4 jacobian[2], const F4 velocity[2]);
/// Gives a row of two bodies two more, which differ from those.
void system_extend_row(const System *system, Row *row, const int32_t place[2], const F4 jacobian[2],
                       const F4 velocity[2]);
/// Once it has all its bodies and rows. False if memory cannot grow.
bool system_close(System *system, SystemStore *store);
/// Finds its rows again, which move when a later system grows.
void system_bind(System *system, const SystemStore *store);
/// Gives the last system's memory back to the store.
void system_end(const System *system, SystemStore *store);

/// Has the next solve start afresh from the bodies' `before` and the rows' impulses. It keeps the
/// factor for as long as that fits.
void system_restart(System *system);
/// Returns whether the active set settled. It may be called again after goals or bounds have
/// changed.
bool system_solve(System *system, float tolerance);
/// The bodies' kinetic energy, before the rows' impulses or with them.
double system_energy(const System *system, bool before);

INLINE double row_velocity_now(const SystemBody *bodies, const Row *row) {
  double velocity = row->outside;
  for (int32_t end = 0; end < row->ends; end++) {
    velocity += triple_dot(row->jacobian[end], bodies[row->place[end]].velocity);
  }
  return velocity;
}

/// The length that turns a row's velocity into a speed.
INLINE double row_arm(const System *system, const Row *row) {
  return row->ends > 0 && (row->jacobian[0].x != 0.0 || row->jacobian[0].y != 0.0) ? 1.0
                                                                                   : system->span;
}

/// Twice the kinetic energy of the change in its velocity.
INLINE double change_in_motion(const SystemBody *body) {
  Triple change = body->velocity;
  add_multiple(&change, body->before, -1.0);
  return body->mass.x * (change.x * change.x + change.y * change.y) +
         body->mass.z * change.z * change.z;
}

INLINE F4 motion_from(Triple triple) {
  return finite_or_zero4((F4){(float)triple.x, (float)triple.y, (float)triple.z, 0.0F});
}

INLINE F4 system_velocity(const System *system, int32_t place) {
  return motion_from(system->bodies.at[place].velocity);
}

#endif
