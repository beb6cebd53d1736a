// Builds a system. solve.c solves it.
#include "solver/system.h"

// A rigid row acts as a mass this many times its system's. More would turn constraints that cannot
// all be met into great speeds, and less would take more iterations.
#define RIGID_MASS 1e5
// A beam of more bodies than this is stiffened by the cube of its length, as its bending would
// otherwise outweigh that.
#define SHORT_BEAM 100.0

void system_begin(System *system, const SystemStore *store) {
  SLICE_BEGIN(system->bodies, store->bodies);
  SLICE_BEGIN(system->rows, store->rows);
  SLICE_BEGIN(system->matrix.pivots, store->matrices.pivots);
  SLICE_BEGIN(system->matrix.blocks, store->matrices.blocks);
  system->span = system->reach = 0.0F;
  system->mass = 0.0;
  system->hasty = system->rubs = system->has_factor = false;
  system_restart(system);
}

void system_restart(System *system) {
  system->speed = 0.0;
  system->iterations = 0;
  system->started = false;
}

bool system_reserve(System *system, SystemStore *store, int32_t bodies, int32_t rows) {
  assert(system->rows.first + system->rows.count == store->rows.count);
  bool fits = RESERVE_MORE(store->bodies, bodies + 1) && RESERVE_MORE(store->rows, rows + 1);
  if (store->bodies.at && store->rows.at) {
    SLICE_BIND(system->bodies, store->bodies);
    SLICE_BIND(system->rows, store->rows);
  }
  return fits;
}

void system_bind(System *system, const SystemStore *store) {
  SLICE_BIND(system->bodies, store->bodies);
  SLICE_BIND(system->rows, store->rows);
  cholesky_bind(&system->matrix, &store->matrices);
  system->barriers = store->barriers.at;
}

void system_end(const System *system, SystemStore *store) {
  assert(system->rows.first + system->rows.count == store->rows.count);
  store->bodies.count = system->bodies.first;
  store->rows.count = system->rows.first;
  cholesky_end(&system->matrix, &store->matrices);
}

int32_t system_add_body(System *system, SystemStore *store, float mass, float inertia,
                        F4 velocity) {
  assert(mass > 0.0F && store->bodies.count < store->bodies.capacity);
  SystemBody *body = &store->bodies.at[store->bodies.count++];
  body->turns = inertia > 0.0F;
  body->mass = (Triple){mass, mass, body->turns ? inertia : 1.0};
  body->inverse = (Triple){1.0 / mass, 1.0 / mass, 1.0 / body->mass.z};
  body->before = body->velocity = triple_of(velocity);
  body->drag = 0.0;
  system->mass += mass;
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
    assert(is_below(place[side], system->bodies.count) && ends < MOST_ROW_ENDS);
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

Row *system_add_row(System *system, SystemStore *store, const int32_t place[2],
                    const F4 jacobian[2], const F4 velocity[2]) {
  assert(store->rows.count < store->rows.capacity);
  Row *row = &store->rows.at[store->rows.count++];
  system->rows.count++;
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

static void weigh_row(const System *system, Row *row, double rigid_mass) {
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
  if (row->rigid && response > 0.0) {
    double span = system->span;
    row->stiffness = linear > 0.0 ? rigid_mass / linear : rigid_mass * span * span / angular;
  }
}

INLINE bool has_same_ends(const Row *a, const Row *b) {
  return a->ends == 2 && b->ends == 2 && a->place[0] == b->place[0] && a->place[1] == b->place[1];
}

bool system_close(System *system, SystemStore *store) {
  CholeskyStore *matrices = &store->matrices;
  const int32_t most_joins = MOST_ROW_ENDS * (MOST_ROW_ENDS - 1) / 2;
  if (!RESERVE(store->barriers, system->rows.count) ||
      !cholesky_begin(&system->matrix, matrices, system->bodies.count,
                      most_joins * system->rows.count)) {
    return false;
  }
  double length = maxd(system->bodies.count / SHORT_BEAM, 1.0);
  system->rigid_share = RIGID_MASS * length * length * length;
  system->barriers = store->barriers.at;
  for (int32_t i = 0; i < system->rows.count; i++) {
    Row *row = &system->rows.at[i];
    weigh_row(system, row, system->rigid_share * system->mass);
    system->rubs |= row->bounds == BOUNDS_FRICTION;
    for (int32_t end = i > 0 && has_same_ends(row - 1, row) ? row->ends : 1; end < row->ends;
         end++) {
      for (int32_t other = 0; other < end; other++) {
        cholesky_join(&system->matrix, matrices, row->place[other], row->place[end]);
      }
    }
  }
  return cholesky_lay_out(&system->matrix, matrices, INT32_MAX) == LAYOUT_DONE;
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
