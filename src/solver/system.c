#include "solver/system.h"

#include "solver/newton.h"
#include "step/tuning.h"

// A row may outweigh its own bodies by this much before a double loses them.
#define MOST_CONDITION 1e11
// Only rounding is left below this.
#define LEAST_SPEED 1e-12

// What the work costs, in the budget's units.
#define ROW_WORK 0.15F
#define BLOCK_WORK 0.12F

INLINE Triple triple_of(F4 motion) { return (Triple){motion[0], motion[1], motion[2]}; }

void system_begin(System *system) {
  system->bodies.count = system->rows.count = system->iterations = 0;
  system->span = 0.0F;
  system->speed = 0.0;
  system->most_work = HUGE_FLOAT;
  system->started = system->factored = system->failed = false;
}

int32_t system_add_body(System *system, float mass, float inertia, F4 velocity) {
  assert(system->bodies.count < mini(MOST_SYSTEM_BODIES, system->bodies.capacity));
  SystemBody *body = &system->bodies.at[system->bodies.count];
  body->turns = inertia > 0.0F;
  body->mass = (Triple){mass, mass, body->turns ? inertia : 1.0};
  body->inverse = (Triple){1.0 / mass, 1.0 / mass, 1.0 / body->mass.z};
  body->before = body->velocity = triple_of(velocity);
  body->drag = 0.0;
  return system->bodies.count++;
}

void system_extend_row(const System *system, Row *row, const int32_t place[2], const F4 jacobian[2],
                       const F4 velocity[2]) {
  int32_t ends = row->ends;
  double outside = 0.0;
  double inside = 0.0;
  for (int32_t side = 0; side < 2; side++) {
    if (place[side] == FIXED_PLACE) {
      outside += motion_dot(jacobian[side], velocity[side]);
      continue;
    }
    const SystemBody *body = &system->bodies.at[place[side]];
    Triple own = triple_of(jacobian[side]);
    own.z = body->turns ? own.z : 0.0;
    inside += triple_dot(own, body->velocity);
    row->jacobian[ends] = own;
    row->place[ends++] = place[side];
  }
  row->ends = ends;
  row->outside += outside;
  row->velocity += outside + inside;
}

Row *system_add_row(System *system, const int32_t place[2], const F4 jacobian[2],
                    const F4 velocity[2]) {
  assert(system->rows.count < system->rows.capacity);
  Row *row = &system->rows.at[system->rows.count++];
  row->ends = 0;
  row->outside = row->velocity = row->stiffness = 0.0;
  system_extend_row(system, row, place, jacobian, velocity);
  row->goal = row->base = row->impulse = 0.0;
  row->low = -HUGE_FLOAT;
  row->high = HUGE_FLOAT;
  row->bounds = BOUNDS_FIXED;
  row->rigid = true;
  return row;
}

// The size of the bounds that follow from other rows.
INLINE double dependent_bound(const Row *rows, const Row *row) {
  if (row->bounds == BOUNDS_FRICTION) {
    return friction_bound(rows, row);
  }
  const Row *partner = &rows[row->partner];
  double own = row->base + row->stiffness * (row->goal - row->velocity);
  double other = partner->base + partner->stiffness * (partner->goal - partner->velocity);
  double size = __builtin_sqrt(own * own + other * other);
  return size > row->limit ? row->limit * absd(own) / size : row->limit;
}

static void weigh_row(const System *system, Row *row, double mass) {
  double response = 0.0;
  double linear = 0.0;
  double angular = 0.0;
  for (int32_t end = 0; end < row->ends; end++) {
    Triple j = row->jacobian[end];
    Triple own = system->bodies.at[row->place[end]].inverse;
    double along = j.x * j.x + j.y * j.y;
    response += along * own.x + j.z * j.z * own.z;
    linear = maxd(linear, along);
    angular = maxd(angular, j.z * j.z);
  }
  row->response = response;
  row->mass = response > 0.0 ? 1.0 / response : 0.0;
  if (response == 0.0) {
    row->low = row->high = row->stiffness = 0.0;
    row->bounds = BOUNDS_FIXED;
  } else if (row->rigid) {
    double span = system->span;
    row->stiffness = RIGID_MASS * (linear > 0.0 ? mass / linear : mass * span * span / angular);
  }
  if (row->stiffness * response > MOST_CONDITION) {
    row->stiffness = MOST_CONDITION / response;
  }
}

INLINE void follow_partners(const Row *rows, Row *row) {
  if (row->bounds != BOUNDS_FIXED) {
    row->high = dependent_bound(rows, row);
    row->low = -row->high;
  }
}

INLINE double velocity_of(const SystemBody *bodies, const Row *row) {
  double velocity = row->outside;
  for (int32_t end = 0; end < row->ends; end++) {
    velocity += triple_dot(row->jacobian[end], bodies[row->place[end]].velocity);
  }
  return velocity;
}

INLINE void apply(SystemBody *bodies, const Row *row, double impulse) {
  for (int32_t end = 0; end < row->ends; end++) {
    SystemBody *body = &bodies[row->place[end]];
    Triple j = row->jacobian[end];
    add_multiple(&body->velocity,
                 (Triple){j.x * body->inverse.x, j.y * body->inverse.y, j.z * body->inverse.z},
                 impulse);
  }
}

// Projected Gauss-Seidel. It settles what is local, such as which contacts stick, at little cost.
static NOINLINE void sweep(System *system, int32_t sweeps) {
  Row *rows = system->rows.at;
  for (int32_t i = 0; i < sweeps * system->rows.count; i++) {
    Row *row = &rows[i % system->rows.count];
    row->velocity = velocity_of(system->bodies.at, row);
    follow_partners(rows, row);
    double shortfall = row->goal - row->velocity;
    double change = row->rigid ? shortfall * row->mass
                               : (row->base + row->stiffness * shortfall - row->impulse) /
                                     (1.0 + row->stiffness * row->response);
    double impulse = clampd(row->impulse + change, row->low, row->high);
    if (impulse != row->impulse) {
      apply(system->bodies.at, row, impulse - row->impulse);
      row->impulse = impulse;
    }
  }
  for (int32_t i = 0; i < system->rows.count; i++) {
    rows[i].velocity = velocity_of(system->bodies.at, &rows[i]);
  }
  system->work += ROW_WORK * (float)(sweeps * system->rows.count);
}

INLINE void reset_velocities(System *system) {
  for (int32_t i = 0; i < system->bodies.count; i++) {
    system->bodies.at[i].velocity = system->bodies.at[i].before;
  }
}

static void sweep_from_impulses(System *system) {
  reset_velocities(system);
  for (int32_t i = 0; i < system->rows.count; i++) {
    apply(system->bodies.at, &system->rows.at[i], system->rows.at[i].impulse);
  }
  sweep(system, FIRST_SWEEPS);
}

// The last resort. It may leave rows unmet, but each impulse that it gives lessens the energy.
static void sweep_from_rest(System *system) {
  reset_velocities(system);
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    row->impulse = 0.0;
    row->base *= !row->rigid;
  }
  sweep(system, LAST_SWEEPS);
}

double system_mass(const System *system) {
  double mass = 0.0;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    mass += system->bodies.at[i].mass.x;
  }
  return mass;
}

// The first active set comes from the last impulses, and a few sweeps.
static void start_rows(System *system) {
  double mass = system_mass(system);
  Row *rows = system->rows.at;
  bool rubs = false;
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &rows[i];
    weigh_row(system, row, mass);
    follow_partners(rows, row);
    row->impulse =
        clampd(row->rigid ? row->impulse : row->base + row->stiffness * (row->goal - row->velocity),
               row->low, row->high);
    double shortfall =
        clampd(row->goal - row->velocity, row->low * row->response, row->high * row->response);
    system->speed = maxd(system->speed, absd(shortfall));
    rubs |= row->bounds == BOUNDS_FRICTION;
  }
  if (rubs) {
    sweep_from_impulses(system);
  }
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &rows[i];
    // Rounding must not make a row that was at a bound look free.
    double margin = 1e-4 * absd(row->impulse);
    bool low = row->impulse - margin <= row->low;
    row->state = (int8_t)(low ? ROW_AT_LOW
                              : (row->impulse + margin >= row->high ? ROW_AT_HIGH : ROW_ACTIVE));
    row->impulse = row->state == ROW_ACTIVE ? row->impulse : (low ? row->low : row->high);
    row->base = row->rigid ? row->impulse : row->base;
  }
  system->started = true;
}

static NOINLINE bool factor(System *system) {
  Cholesky *matrix = &system->matrix;
  int32_t count = system->bodies.count;
  if (!RESERVE(matrix->pivots, count) || !RESERVE(system->steps, count)) {
    return false;
  }
  matrix->pivots.count = count;
  for (int32_t i = 0; i < count; i++) {
    const SystemBody *body = &system->bodies.at[i];
    cholesky_start(matrix, i, (Triple){body->mass.x, body->mass.y, body->mass.z + body->drag});
  }
  const Row *rows = system->rows.at;
  for (int32_t i = 0; i < system->rows.count; i++) {
    for (int32_t end = 1; rows[i].state == ROW_ACTIVE && end < rows[i].ends; end++) {
      for (int32_t other = 0; other < end; other++) {
        cholesky_join(matrix, rows[i].place[other], rows[i].place[end]);
      }
    }
  }
  if (!cholesky_analyse(matrix)) {
    return false;
  }
  for (int32_t i = 0; i < system->rows.count; i++) {
    const Row *row = &rows[i];
    if (row->state != ROW_ACTIVE) {
      continue;
    }
    for (int32_t end = 0; end < row->ends; end++) {
      cholesky_add_own(matrix, row->place[end], row->jacobian[end], row->stiffness);
      for (int32_t other = 0; other < end; other++) {
        int32_t later = row->place[end] > row->place[other] ? end : other;
        int32_t earlier = end + other - later;
        cholesky_add_coupling(matrix, row->place[earlier], row->jacobian[earlier],
                              row->place[later], row->jacobian[later], row->stiffness);
      }
    }
  }
  cholesky_factor(matrix);
  system->work +=
      ROW_WORK * (float)system->rows.count + BLOCK_WORK * (float)(matrix->products + 2 * count);
  return true;
}

static NOINLINE void take_step(System *system) {
  Triple *steps = system->steps.at;
  SystemBody *bodies = system->bodies.at;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    const SystemBody *body = &bodies[i];
    steps[i] = (Triple){body->mass.x * (body->before.x - body->velocity.x),
                        body->mass.y * (body->before.y - body->velocity.y),
                        body->mass.z * (body->before.z - body->velocity.z) -
                            body->drag * body->velocity.z};
  }
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    row->impulse = row->state == ROW_ACTIVE
                       ? row->base + row->stiffness * (row->goal - row->velocity)
                       : (row->state == ROW_AT_LOW ? row->low : row->high);
    for (int32_t end = 0; end < row->ends && row->impulse != 0.0; end++) {
      add_multiple(&steps[row->place[end]], row->jacobian[end], row->impulse);
    }
  }
  cholesky_solve(&system->matrix, steps);
  for (int32_t i = 0; i < system->bodies.count; i++) {
    add_multiple(&bodies[i].velocity, steps[i], 1.0);
  }
  for (int32_t i = 0; i < system->rows.count; i++) {
    system->rows.at[i].velocity = velocity_of(bodies, &system->rows.at[i]);
  }
  system->work += ROW_WORK * (float)system->rows.count +
                  BLOCK_WORK * (float)(system->matrix.blocks.count + system->bodies.count);
}

bool newton_step(System *system) {
  system->failed |= !system->factored && !factor(system);
  system->factored = !system->failed;
  if (system->factored) {
    take_step(system);
  }
  return system->factored;
}

// Returns whether some active row has passed a bound, and has been put there.
static NOINLINE bool release_rows(System *system, double tolerance) {
  bool released = false;
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    if (row->state != ROW_ACTIVE) {
      continue;
    }
    double wanted = row->base + row->stiffness * (row->goal - row->velocity);
    row->impulse = clampd(wanted, row->low, row->high);
    if (absd(wanted - row->impulse) * row->response > tolerance) {
      row->state = wanted < row->impulse ? ROW_AT_LOW : ROW_AT_HIGH;
      released = true;
    }
  }
  system->factored &= !released;
  return released;
}

// A row at a bound that has overshot its goal drives where it should resist.
INLINE double overshoot_of(const Row *row) {
  double shortfall = row->goal - row->velocity;
  double bound = row->state == ROW_AT_LOW ? row->low : row->high;
  return -row->state * (row->rigid
                            ? shortfall
                            : (row->base + row->stiffness * shortfall - bound) * row->response);
}

INLINE int32_t wanted_bound(double shortfall) { return shortfall < 0.0 ? ROW_AT_LOW : ROW_AT_HIGH; }

// Moves the bounds that follow other rows, and takes in the rows that want to leave theirs. Returns
// the most by which a row is not settled, as a velocity.
static NOINLINE double engage_rows(System *system, double tolerance) {
  double worst = 0.0;
  Row *rows = system->rows.at;
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &rows[i];
    bool was_closed = row->low == row->high;
    follow_partners(rows, row);
    double shortfall = row->goal - row->velocity;
    double old = row->impulse;
    if (row->state == ROW_ACTIVE) {
      row->impulse = clampd(old, row->low, row->high);
      worst = maxd(worst, row->rigid ? absd(shortfall) : 0.0);
    } else {
      row->state = (int8_t)(was_closed ? wanted_bound(shortfall) : row->state);
      double bound = row->state == ROW_AT_LOW ? row->low : row->high;
      double overshoot = overshoot_of(row) + (was_closed ? absd(bound) * row->response : 0.0);
      bool engages = row->low < row->high && overshoot > tolerance;
      row->impulse = engages ? old : bound;
      if (engages) {
        row->state = ROW_ACTIVE;
        worst = maxd(worst, overshoot);
        system->factored = false;
      }
    }
    worst = maxd(worst, absd(row->impulse - old) * row->response);
    row->base = row->rigid ? row->impulse : row->base;
  }
  return worst;
}

double system_energy(const System *system, bool before) {
  double twice = 0.0;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    const SystemBody *body = &system->bodies.at[i];
    Triple v = before ? body->before : body->velocity;
    twice += body->mass.x * (v.x * v.x + v.y * v.y) + body->mass.z * v.z * v.z;
  }
  return 0.5 * twice;
}

// Where the rows are all but dependent, as in a straight rope, an impulse that was carried over is
// not taken back in time, and acts as a wound spring. Returns whether it did, and has been dropped.
static bool drop_stress(System *system) {
  double work = 0.0;
  for (int32_t i = 0; i < system->rows.count; i++) {
    const Row *row = &system->rows.at[i];
    work +=
        row->rigid && row->state == ROW_ACTIVE ? row->impulse * (row->velocity - row->goal) : 0.0;
  }
  bool wound = work > MOST_DOUBT * system_energy(system, true);
  for (int32_t i = 0; wound && i < system->rows.count; i++) {
    system->rows.at[i].base *= !system->rows.at[i].rigid;
  }
  return wound;
}

// Rows are released until all impulses are within their bounds, and only then are more engaged.
// From a good guess that takes a step or two, but among many rows with friction it can go on for
// ever.
bool system_solve(System *system, float tolerance) {
  if (!system->started) {
    start_rows(system);
  }
  if (system->work > system->most_work) {
    sweep_from_impulses(system);
    if (system_energy(system, false) > system_energy(system, true)) {
      sweep_from_rest(system);
    }
    return false;
  }
  int32_t most =
      maxi(mini(MOST_ITERATIONS, MOST_ROW_ITERATIONS / (system->rows.count + 1)), LEAST_ITERATIONS);
  double allowed = maxd(tolerance * system->speed, LEAST_SPEED);
  for (double last = HUGE_FLOAT; system->iterations < most; system->iterations++) {
    if (!newton_step(system)) {
      return false;
    }
    if (release_rows(system, allowed)) {
      last = HUGE_FLOAT;
      continue;
    }
    double left = engage_rows(system, allowed);
    // Rows that cannot all be met leave a residual, and more iterations only pile up stress.
    bool stalled = system->factored && left > STALLED * last;
    if (!(left > allowed) || (stalled && !drop_stress(system))) {
      return true;
    }
    last = system->factored && !stalled ? left : HUGE_FLOAT;
  }
  if (!solve_from_within(system)) {
    sweep_from_rest(system);
  }
  return false;
}
