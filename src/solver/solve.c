// Solves a system: Gauss-Seidel for what is local, and Newton's method on an active set for the
// rest.
#include "solver/newton.h"

// A row may outweigh its own bodies by this much before a double loses them.
#define MOST_CONDITION 1e11
// Only rounding is left below this.
#define LEAST_SPEED 1e-12
// Newton's steps have stalled when one leaves this share of what the last one left.
#define STALLED 0.9
// After this many the active set is given up, since with friction it can cycle.
#define MOST_NEWTON_STEPS 10
#define HASTY_NEWTON_STEPS 6
// Sliding friction follows the pressure a step late, and so gains only a digit or so in each. After
// this many steps the tolerance is eased by a factor in each, up to a share of the speed.
#define PATIENT_STEPS 2
#define EASING 6.0
#define LOOSEST_TOLERANCE 3e-3
// Iterations of Gauss-Seidel: that may settle a body or two, that guess the first active set of
// more, and that stand in if all else fails.
#define SETTLING_ITERATIONS 4
#define GUESSING_ITERATIONS 2
#define LAST_ITERATIONS 16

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

INLINE void follow_partners(const Row *rows, Row *row) {
  if (row->bounds != BOUNDS_FIXED) {
    row->high = dependent_bound(rows, row);
    row->low = -row->high;
  }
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

INLINE void measure_rows(System *system) {
  for (int32_t i = 0; i < system->rows.count; i++) {
    system->rows.at[i].velocity = row_velocity_now(system->bodies.at, &system->rows.at[i]);
  }
}

// Projected Gauss-Seidel from the rows' impulses. It settles what is local, such as which contacts
// stick, at little cost. Returns whether an iteration changed no velocity by more than `allowed`.
static NOINLINE bool iterate(System *system, int32_t most, double allowed) {
  SystemBody *bodies = system->bodies.at;
  Row *rows = system->rows.at;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    bodies[i].velocity = bodies[i].before;
  }
  for (int32_t i = 0; i < system->rows.count; i++) {
    if (rows[i].impulse != 0.0) {
      apply(bodies, &rows[i], rows[i].impulse);
    }
  }
  double largest = HUGE_FLOAT;
  for (; most > 0 && largest > allowed; most--) {
    largest = 0.0;
    for (Row *row = rows; row < rows + system->rows.count; row++) {
      row->velocity = row_velocity_now(bodies, row);
      follow_partners(rows, row);
      double shortfall = row->goal - row->velocity;
      double wanted = row->rigid ? shortfall * row->mass
                                 : (row->base + row->stiffness * shortfall - row->impulse) /
                                       (1.0 + row->stiffness * row->response);
      double impulse = clampd(row->impulse + wanted, row->low, row->high);
      if (impulse != row->impulse) {
        apply(bodies, row, impulse - row->impulse);
        largest = maxd(largest, absd(impulse - row->impulse) * row->response);
        row->impulse = impulse;
      }
    }
  }
  measure_rows(system);
  return largest <= allowed;
}

// The last resort. It may leave rows unmet, but each impulse that it gives lessens the energy.
static void iterate_from_rest(System *system, double allowed) {
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    row->impulse = 0.0;
    row->base *= !row->rigid;
  }
  iterate(system, LAST_ITERATIONS, allowed);
}

static void start_rows(System *system) {
  Row *rows = system->rows.at;
  for (Row *row = rows; row < rows + system->rows.count; row++) {
    if (row->response == 0.0) {
      row->low = row->high = row->stiffness = 0.0;
      row->bounds = BOUNDS_FIXED;
    }
    row->stiffness = mind(row->stiffness, MOST_CONDITION * row->mass);
    follow_partners(rows, row);
    row->impulse =
        clampd(row->rigid ? row->impulse : row->base + row->stiffness * (row->goal - row->velocity),
               row->low, row->high);
    double shortfall =
        clampd(row->goal - row->velocity, row->low * row->response, row->high * row->response);
    double firmness = row->rigid ? 1.0 : mind(row->stiffness * row->response, 1.0);
    system->speed = maxd(system->speed, absd(shortfall) * firmness);
  }
}

static void choose_active_set(System *system) {
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    // Rounding must not make a row that was at a bound look free.
    double margin = 1e-4 * absd(row->impulse);
    bool low = row->impulse - margin <= row->low;
    row->state = (int8_t)(low ? ROW_AT_LOW
                              : (row->impulse + margin >= row->high ? ROW_AT_HIGH : ROW_ACTIVE));
    row->impulse = row->state == ROW_ACTIVE ? row->impulse : (low ? row->low : row->high);
    row->base = row->rigid ? row->impulse : row->base;
  }
}

INLINE double stiffness_in_force(const Row *row) {
  return row->state == ROW_ACTIVE ? row->stiffness : 0.0;
}

static bool factor_fits(const System *system) {
  bool fits = system->has_factor;
  for (int32_t i = 0; fits && i < system->rows.count; i++) {
    fits = system->rows.at[i].factored == stiffness_in_force(&system->rows.at[i]);
  }
  for (int32_t i = 0; fits && i < system->bodies.count; i++) {
    fits = system->bodies.at[i].factored_drag == system->bodies.at[i].drag;
  }
  return fits;
}

static NOINLINE void factor(System *system) {
  Cholesky *matrix = &system->matrix;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    SystemBody *body = &system->bodies.at[i];
    body->factored_drag = body->drag;
    cholesky_start(matrix, i, (Triple){body->mass.x, body->mass.y, body->mass.z + body->drag});
  }
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    row->factored = stiffness_in_force(row);
    for (int32_t end = 0; end < row->ends && row->factored != 0.0; end++) {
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
  system->has_factor = true;
}

NOINLINE void take_newton_step(System *system) {
  if (!factor_fits(system)) {
    factor(system);
  }
  SystemBody *bodies = system->bodies.at;
  Pivot *pivots = system->matrix.pivots.at;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    const SystemBody *body = &bodies[i];
    pivots[i].value = (Triple){body->mass.x * (body->before.x - body->velocity.x),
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
      add_multiple(&pivots[row->place[end]].value, row->jacobian[end], row->impulse);
    }
  }
  cholesky_solve(&system->matrix);
  for (int32_t i = 0; i < system->bodies.count; i++) {
    add_multiple(&bodies[i].velocity, pivots[i].value, 1.0);
  }
  measure_rows(system);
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
static NOINLINE double engage_rows(System *system, double tolerance, bool *engaged) {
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
        *engaged = true;
      }
    }
    worst = maxd(worst, absd(row->impulse - old) * row->response);
    row->base = row->rigid ? row->impulse : row->base;
  }
  return worst;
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
static bool solve_by_newton(System *system, double allowed) {
  int32_t most = system->hasty ? HASTY_NEWTON_STEPS : MOST_NEWTON_STEPS;
  for (double last = HUGE_FLOAT; system->iterations < most; system->iterations++) {
    if (system->rubs && system->iterations >= PATIENT_STEPS) {
      allowed = maxd(allowed, mind(EASING * allowed, LOOSEST_TOLERANCE * system->speed));
    }
    take_newton_step(system);
    if (release_rows(system, allowed)) {
      last = HUGE_FLOAT;
      continue;
    }
    bool engaged = false;
    double left = engage_rows(system, allowed, &engaged);
    // Rows that cannot all be met leave a residual, and more steps only pile up stress.
    bool stalled = !engaged && left > STALLED * last;
    if (!(left > allowed) || (stalled && !drop_stress(system))) {
      return true;
    }
    last = engaged || stalled ? HUGE_FLOAT : left;
  }
  return false;
}

// Whether it is one point of contact with friction, as most impacts and most lone bodies are.
INLINE bool is_one_point(const System *system) {
  const Row *rows = system->rows.at;
  return system->rows.count == 2 && rows[1].bounds == BOUNDS_FRICTION && rows[0].response > 0.0 &&
         rows[1].response > 0.0;
}

// Such a point parts, sticks or slides, each of which has a formula. Returns whether one fits.
static bool solve_one_point(System *system) {
  Row *normal = &system->rows.at[0];
  Row *friction = &system->rows.at[1];
  SystemBody *bodies = system->bodies.at;
  double coupling = 0.0;
  for (int32_t end = 0; end < normal->ends; end++) {
    SystemBody *body = &bodies[normal->place[end]];
    body->velocity = body->before;
    coupling += normal->jacobian[end].z * friction->jacobian[end].z * body->inverse.z;
  }
  double closing = normal->goal - row_velocity_now(bodies, normal);
  double slip = friction->goal - row_velocity_now(bodies, friction);
  double push = 0.0;
  double grip = 0.0;
  if (closing > 0.0 && normal->high > 0.0) {
    double determinant = normal->response * friction->response - coupling * coupling;
    push = (friction->response * closing - coupling * slip) / determinant;
    grip = (normal->response * slip - coupling * closing) / determinant;
    if (!(absd(grip) <= friction->limit * push)) {
      double slope = grip < 0.0 ? -friction->limit : friction->limit;
      push = closing / (normal->response + slope * coupling);
      grip = slope * push;
    }
  }
  if (!(push >= 0.0 && push <= normal->high)) {
    measure_rows(system);
    return false;
  }
  apply(bodies, normal, normal->impulse = push);
  apply(bodies, friction, friction->impulse = grip);
  follow_partners(system->rows.at, friction);
  measure_rows(system);
  choose_active_set(system);
  return true;
}

static bool has_drag(const System *system) {
  bool drags = false;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    drags |= system->bodies.at[i].drag != 0.0;
  }
  return drags;
}

bool system_solve(System *system, float tolerance) {
  assert(system->matrix.pivots.count == system->bodies.count);
  bool fresh = !system->started;
  if (fresh) {
    start_rows(system);
    system->started = true;
  }
  if (is_one_point(system) && solve_one_point(system)) {
    return true;
  }
  double allowed = maxd(tolerance * system->speed, LEAST_SPEED);
  // What has not needed a factor so far, such as a lone body or a tower at rest, may not now.
  bool iterates = system->rubs && (fresh || !system->has_factor);
  int32_t most = system->bodies.count > 2 ? GUESSING_ITERATIONS : SETTLING_ITERATIONS;
  bool settled = iterates && iterate(system, most, allowed) && !has_drag(system);
  if (fresh || iterates) {
    choose_active_set(system);
  }
  if (settled || solve_by_newton(system, allowed)) {
    return true;
  }
  if (system->hasty || !solve_from_within(system)) {
    iterate_from_rest(system, allowed);
  }
  return false;
}
