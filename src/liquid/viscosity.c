#include "liquid/viscosity.h"

#include "liquid/coupling.h"
#include "liquid/pressure.h"
#include "liquid/solids.h"

// In cells: a wall counts as no nearer than this to a node's centre.
#define NEAREST_WALL 0.05F
// Spreading this many cells squared in a step is as good as rigid, and more would only slow the
// solve.
#define MOST_DIFFUSION 1e3F
// In cells: the least volume that a node is given.
#define LEAST_VOLUME 0.05F
// A thick liquid's motion is a small remainder, so it is solved this much more finely than
// pressure.
#define FINENESS 0.1F

static float diffusion_of(const LiquidStep *step, const GridNode *node) {
  return node->density *
         minf(node->viscosity * step->dt * step->per_width * step->per_width, MOST_DIFFUSION);
}

// The mean of the faces that have a velocity.
static D2 node_velocity(const LiquidWork *work, int32_t index) {
  const Faces *faces = work->faces.at;
  const GridNode *node = &work->nodes.at[index];
  F4 u = faces[index].along[0] + faces[node->links[WEST]].along[0];
  F4 v = faces[index].along[1] + faces[node->links[SOUTH]].along[1];
  return (D2){u[0] * inverse_or_zero(u[3]), v[0] * inverse_or_zero(v[3])};
}

static void add_rows(LiquidStep *step) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  for (int32_t i = 1; i < system->rows.count; i++) {
    const GridNode *node = &work->nodes.at[work->wet.at[i]];
    double mass = node->density * clampf(node->amount, LEAST_VOLUME, 1.0F);
    GridRow row = {.diagonal = mass};
    for (int32_t side = 0; side < 4; side++) {
      const GridNode *other = &work->nodes.at[node->links[side]];
      if (other->row && node->open[side] > 0.0F) {
        // As resistances in a row, so that a thin liquid slides over a thick one.
        double a = diffusion_of(step, node);
        double b = diffusion_of(step, other);
        row.neighbours[side] = other->row;
        row.weights[side] = a + b > 0.0 ? node->open[side] * (2.0 * (a * b) / (a + b)) : 0.0;
        row.diagonal += row.weights[side];
      }
    }
    system->rows.at[i] = row;
    system->unknowns.at[i] = node_velocity(work, work->wet.at[i]);
    system->sources.at[i] = system->unknowns.at[i] * mass;
  }
}

static double wall_grip(const LiquidStep *step, const Wall *wall) {
  float size = length(wall->normal);
  float distance = dot(wall->normal, wall->middle) * inverse_or_zero(size);
  return diffusion_of(step, &step->work->nodes.at[wall->node]) * size /
         maxf(distance, NEAREST_WALL);
}

static D2 wall_velocity(const LiquidStep *step, const Wall *wall) {
  const Mover *mover = &step->work->movers.at[step->work->solids.at[wall->solid].mover];
  Vec velocity = velocity_at(mover->velocity, wall_arm(step, wall));
  return (D2){velocity.x, velocity.y};
}

// A body's change of velocity is the grips' mean of the slip, counting its own mass as a grip with
// none. Putting that in the rows takes a term of low rank from the matrix. Until the solve, a
// coupling's sums hold its whole grip, and the whole of grip times wall velocity.
static bool add_walls(LiquidStep *step) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  for (int32_t i = 0; i < work->walls.count; i++) {
    const Wall *wall = &work->walls.at[i];
    int32_t row = work->nodes.at[wall->node].row;
    int32_t mover = work->solids.at[wall->solid].mover;
    if (!row) {
      continue;
    }
    double grip = wall_grip(step, wall);
    D2 drag = wall_velocity(step, wall) * grip;
    system->rows.at[row].diagonal += grip;
    system->sources.at[row] += drag;
    if (mover) {
      int32_t coupling = coupling_for(work, mover);
      if (coupling < 0 || !PUSH(system->terms, (CouplingTerm){{grip, 0.0, 0.0}, row, coupling})) {
        return false;
      }
      system->couplings.at[coupling].sum[0] += grip;
      system->couplings.at[coupling].sum[1] += drag;
    }
  }
  for (int32_t i = 0; i < system->couplings.count; i++) {
    Coupling *coupling = &system->couplings.at[i];
    const F4 *mobility = work->movers.at[coupling->owner].mobility;
    D2 lightness = (D2){mobility[0][0], mobility[1][1]} * (double)cell_mass(step);
    coupling->response[0][0] = -lightness / (1.0 + lightness * coupling->sum[0]);
  }
  for (int32_t i = 0; i < system->terms.count; i++) {
    const CouplingTerm *term = &system->terms.at[i];
    const Coupling *coupling = &system->couplings.at[term->coupling];
    system->sources.at[term->row] +=
        coupling->response[0][0] * coupling->sum[1] * term->jacobian[0];
  }
  return true;
}

// Gives each body the impulse along x, along y or of spin that its grips would, implicitly. These
// come in turn, since each takes up some of the slip that the next would see.
static void drag_bodies(LiquidStep *step, int32_t axis) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  for (int32_t i = 0; i < system->couplings.count; i++) {
    system->couplings.at[i].sum[0] = (D2){0.0, 0.0};
  }
  for (int32_t i = 0; i < work->walls.count; i++) {
    const Wall *wall = &work->walls.at[i];
    int32_t row = work->nodes.at[wall->node].row;
    const Mover *mover = &work->movers.at[work->solids.at[wall->solid].mover];
    if (row && mover->body) {
      D2 slip = system->unknowns.at[row] - wall_velocity(step, wall);
      Vec yield = velocity_at(mover->mobility[axis], wall_arm(step, wall));
      system->couplings.at[mover->coupling].sum[0] +=
          (D2){yield.x * slip[0] + yield.y * slip[1], dot(yield, yield)} * wall_grip(step, wall);
    }
  }
  for (int32_t i = 0; i < system->couplings.count; i++) {
    D2 sum = system->couplings.at[i].sum[0] * (double)cell_mass(step);
    Mover *mover = &work->movers.at[system->couplings.at[i].owner];
    double impulse = sum[0] / (lane_of(&mover->mobility[axis], axis) + sum[1] + 1e-100);
    push_mover(mover, keep((I4){0, 1, 2, 3} == axis, finite_or_zero4(splat((float)impulse))));
  }
}

// A face changes as the nodes on its two sides do. What it has beyond their mean is finer than the
// solve can see, and dies away at the rate of the finest ripple.
static void update_flow(LiquidStep *step) {
  LiquidWork *work = step->work;
  const D2 *after = work->system.unknowns.at;
  D2 *before = work->system.sources.at;
  for (int32_t i = 1; i < work->system.rows.count; i++) {
    before[i] = node_velocity(work, work->wet.at[i]);
  }
  for (int32_t i = FIRST_NODE; i < work->nodes.count; i++) {
    GridNode *node = &work->nodes.at[i];
    for (int32_t axis = 0; axis < 2; axis++) {
      const GridNode *other = &work->nodes.at[node->links[2 * axis]];
      if (node->row || other->row) {
        double share = node->row && other->row ? 0.5 : 1.0;
        float old = (float)(share * (before[node->row][axis] + before[other->row][axis]));
        float mean = (float)(share * (after[node->row][axis] + after[other->row][axis]));
        float damping = ripple_damping(step, node->row ? node : other);
        float change = mean - old - (node->flow[axis] - old) * damping / (1.0F + damping);
        node->flow[axis] += change;
        node->flow[2 + axis] += change;
      }
    }
  }
}

NOINLINE bool apply_viscosity(LiquidStep *step) {
  GridSystem *system = &step->work->system;
  if (!grid_system_begin(system, step->work->wet.count - 1)) {
    return false;
  }
  add_rows(step);
  if (!add_walls(step)) {
    return false;
  }
  double tolerance = FINENESS * speed_tolerance(step);
  grid_system_solve(system, (D2){tolerance, tolerance});
  for (int32_t axis = 0; axis < 3; axis++) {
    drag_bodies(step, axis);
  }
  update_flow(step);
  return true;
}
