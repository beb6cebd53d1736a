// A primal-dual path-following method. Each bound pushes its impulse away with a barrier, which
// fades from step to step. Friction's bounds follow the pressure meanwhile, but stand still at the
// end, so that the last problem is convex and its friction can only take energy.
#include "solver/newton.h"

// A step goes this share of the way to the nearest bound, and aims at no less than this share of
// the gap.
#define SHORT_OF_BOUND 0.99
#define LEAST_CENTERING 0.05
// It starts at this gap, in the whole mass times the speed squared.
#define FIRST_GAP 0.03
// It ends at this one, in the lightest mass times that, which leaves about as much of the speed as
// the active set may. Friction follows the pressure until this many times that.
#define LAST_GAP 1e-5
#define FOLLOWED_GAP 1e2
#define MOST_INTERIOR_STEPS 32

INLINE double slack_of(const Row *row, int32_t side) {
  return maxd(side ? row->high - row->impulse : row->impulse - row->low, 1e-100);
}

INLINE double dual_change(const Row *row, const Barrier *barrier, int32_t side, double aim) {
  double dual = barrier->duals[side];
  return (aim + (side ? dual : -dual) * barrier->change) / slack_of(row, side) - dual;
}

static void start(System *system, double gap) {
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    Barrier *barrier = &system->barriers[i];
    if (row->bounds == BOUNDS_FRICTION) {
      row->high = friction_bound(system->rows.at, row);
      row->low = -row->high;
    }
    barrier->stiffness = row->stiffness;
    barrier->base = row->base;
    double inside = mind(__builtin_sqrt(gap * row->stiffness / system->rigid_share),
                         0.5 * (row->high - row->low));
    // A row that is far from its goal starts as near its bound as the gap puts it.
    double excess = row->rigid && row->bounds == BOUNDS_FIXED ? row->velocity - row->goal : 0.0;
    double above = excess * inside > gap ? gap / excess : inside;
    double below = -excess * inside > gap ? -gap / excess : inside;
    row->impulse = clampd(0.0, row->low + above, row->high - below);
    row->state = row->low < row->high ? ROW_ACTIVE : ROW_AT_LOW;
    barrier->inside = inside > 0.0;
    for (int32_t side = 0; side < 2; side++) {
      barrier->duals[side] = gap / slack_of(row, side);
    }
  }
}

// Turns each row, with its barriers, into the spring that Newton's method sees.
static void linearize(System *system, double aim) {
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    Barrier *barrier = &system->barriers[i];
    barrier->impulse = row->impulse;
    if (barrier->inside) {
      double low = 1.0 / slack_of(row, 0);
      double high = 1.0 / slack_of(row, 1);
      double wound = row->rigid ? 0.0 : (row->impulse - barrier->base) / barrier->stiffness;
      row->stiffness =
          1.0 / (1.0 / barrier->stiffness + barrier->duals[0] * low + barrier->duals[1] * high);
      row->base = row->impulse + row->stiffness * (aim * (low - high) - wound);
    }
    barrier->velocity = row->velocity;
  }
}

// The share of the step that keeps every slack and dual above 0.
static double longest_share(System *system, double aim) {
  double most = SHORT_OF_BOUND;
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    Barrier *barrier = &system->barriers[i];
    row->impulse = barrier->impulse;
    barrier->change = row->base + row->stiffness * (row->goal - row->velocity) - row->impulse;
    for (int32_t side = 0; side < 2 && barrier->inside; side++) {
      most = maxd(most, (side ? barrier->change : -barrier->change) / slack_of(row, side));
      most = maxd(most, -dual_change(row, barrier, side, aim) / barrier->duals[side]);
    }
  }
  return SHORT_OF_BOUND / most;
}

// Returns the mean gap that is left.
static double advance(System *system, double aim, double share, bool follows) {
  for (int32_t i = 0; i < system->bodies.count; i++) {
    add_multiple(&system->bodies.at[i].velocity, system->matrix.pivots.at[i].value, share - 1.0);
  }
  double sum = 0.0;
  double count = 1e-9;
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    Barrier *barrier = &system->barriers[i];
    row->velocity += (1.0 - share) * (barrier->velocity - row->velocity);
    if (!barrier->inside) {
      continue;
    }
    for (int32_t side = 0; side < 2; side++) {
      barrier->duals[side] += share * dual_change(row, barrier, side, aim);
    }
    row->impulse += share * barrier->change;
    if (follows && row->bounds == BOUNDS_FRICTION) {
      double bound = maxd(friction_bound(system->rows.at, row), 1e-100);
      row->impulse *= bound / row->high;
      row->high = bound;
      row->low = -bound;
    }
    sum += barrier->duals[0] * slack_of(row, 0) + barrier->duals[1] * slack_of(row, 1);
    count += 2.0;
  }
  return sum / count;
}

static void finish(System *system) {
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    const Barrier *barrier = &system->barriers[i];
    int32_t side = slack_of(row, 1) < slack_of(row, 0);
    if (barrier->inside && slack_of(row, side) < barrier->duals[side] * row->mass) {
      row->state = side ? ROW_AT_HIGH : ROW_AT_LOW;
      row->impulse = side ? row->high : row->low;
    }
    row->stiffness = barrier->stiffness;
    row->base = row->rigid ? row->impulse : barrier->base;
  }
}

bool solve_from_within(System *system) {
  double least = HUGE_FLOAT;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    least = mind(least, system->bodies.at[i].mass.x);
  }
  double square = maxd(system->speed * system->speed, 1e-24);
  double slip = 0.0;
  for (int32_t i = 0; i < system->rows.count; i++) {
    const Row *row = &system->rows.at[i];
    bool slides = row->bounds == BOUNDS_FRICTION && row->high > 0.0;
    slip = maxd(slip, slides ? absd(row->velocity - row->goal) : 0.0);
  }
  double gap = FIRST_GAP * system->mass * maxd(square, slip * slip);
  double enough = LAST_GAP * least * square;
  double share = 1.0;
  start(system, gap);
  for (int32_t step = 0; step < MOST_INTERIOR_STEPS && gap > enough; step++) {
    double aim = gap * clampd(1.0 - share, LEAST_CENTERING, 0.5);
    linearize(system, aim);
    take_newton_step(system);
    share = longest_share(system, aim);
    gap =
        advance(system, aim, share, gap > FOLLOWED_GAP * enough && step < MOST_INTERIOR_STEPS - 8);
    system->iterations++;
  }
  finish(system);
  return gap <= FOLLOWED_GAP * enough;
}
