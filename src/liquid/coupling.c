#include "liquid/coupling.h"

#include "liquid/solids.h"

int32_t coupling_for(LiquidWork *work, int32_t mover) {
  GridSystem *system = &work->system;
  int32_t *index = &work->movers.at[mover].coupling;
  if (!is_below(*index, system->couplings.count) || system->couplings.at[*index].owner != mover) {
    *index = PUSH(system->couplings, (Coupling){.owner = mover}) ? system->couplings.count - 1 : -1;
  }
  return *index;
}

Vec wall_arm(const LiquidStep *step, const Wall *wall) {
  const Solid *solid = &step->work->solids.at[wall->solid];
  return sub(wall_point(step, wall), step->work->movers.at[solid->mover].frame.position);
}

// Pressure on a circle acts through its centre, whatever the sides of its polygon.
static F4 wall_jacobian(const LiquidStep *step, const Wall *wall) {
  const Solid *solid = &step->work->solids.at[wall->solid];
  Vec arm = solid->round ? sub(lerp(box_low(solid->box), box_high(solid->box), 0.5F),
                               step->work->movers.at[solid->mover].frame.position)
                         : wall_arm(step, wall);
  return point_jacobian(arm, wall->normal);
}

// The pressure at a wall, less that of its node, which is the pressure at the cell's centre. Near
// the surface, fullness tells the centre's depth, and no part of a wall above it has any pressure.
static float head_at(const GridNode *node, const Wall *wall, Vec fall) {
  float weight = node->density * length(fall);
  float depth = (node->fullness - WET_FULLNESS) * weight;
  float head = node->density * dot(fall, wall->middle);
  return node->row ? maxf(head, -maxf(depth, node->pressure))
                   : clampf(depth + head, 0.0F, 2.0F * node->fullness * weight);
}

static bool is_at_liquid(const GridNode *nodes, const GridNode *node) {
  return node->row | nodes[node->links[EAST]].row | nodes[node->links[WEST]].row |
         nodes[node->links[NORTH]].row | nodes[node->links[SOUTH]].row;
}

NOINLINE void add_heads(LiquidStep *step) {
  LiquidWork *work = step->work;
  for (int32_t i = 0; i < work->walls.count; i++) {
    const Wall *wall = &work->walls.at[i];
    const GridNode *node = &work->nodes.at[wall->node];
    int32_t index = work->solids.at[wall->solid].mover;
    if (index && is_at_liquid(work->nodes.at, node)) {
      Mover *mover = &work->movers.at[index];
      touch_mover(step, index, node_center(step, node));
      push_mover(mover, wall_jacobian(step, wall) *
                            (head_at(node, wall, mover->fall) * mover->support * cell_mass(step)));
    }
  }
}

NOINLINE bool add_bodies(LiquidStep *step) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  for (int32_t i = 0; i < work->walls.count; i++) {
    const Wall *wall = &work->walls.at[i];
    int32_t row = work->nodes.at[wall->node].row;
    int32_t index = work->solids.at[wall->solid].mover;
    if (!index || !row || is_zero(wall->normal)) {
      continue;
    }
    const Mover *mover = &work->movers.at[index];
    int32_t coupling = coupling_for(work, index);
    int32_t last = system->terms.count - 1;
    bool same = last >= 0 && system->terms.at[last].row == row &&
                system->terms.at[last].coupling == coupling;
    if (coupling < 0 ||
        (!same && !PUSH(system->terms, (CouplingTerm){.row = row, .coupling = coupling}))) {
      return false;
    }
    F4 jacobian = wall_jacobian(step, wall);
    for (int32_t k = 0; k < 3; k++) {
      system->terms.at[system->terms.count - 1].jacobian[k] += jacobian[k];
      system->sources.at[row][0] -= (double)jacobian[k] * mover->velocity[k];
    }
  }
  // Bodies are only ever pushed, so for the shift they stand still. The matrix must be symmetric to
  // the last bit.
  for (int32_t i = 0; i < 9 * system->couplings.count; i++) {
    Coupling *coupling = &system->couplings.at[i / 9];
    int32_t row = i / 3 % 3;
    const F4 *mobility = work->movers.at[coupling->owner].mobility;
    coupling->response[row][i % 3] =
        (D2){(double)lane_of(&mobility[mini(row, i % 3)], maxi(row, i % 3)) * cell_mass(step), 0.0};
  }
  return true;
}

NOINLINE void push_bodies(LiquidStep *step) {
  LiquidWork *work = step->work;
  GridSystem *system = &work->system;
  // In doubles, since the pressures on two sides all but cancel.
  sum_couplings(system, true);
  for (int32_t i = 0; i < system->couplings.count; i++) {
    const Coupling *coupling = &system->couplings.at[i];
    F4 impulse = {(float)coupling->sum[0][0], (float)coupling->sum[1][0],
                  (float)coupling->sum[2][0]};
    push_mover(&work->movers.at[coupling->owner], finite_or_zero4(impulse * cell_mass(step)));
  }
}

// Half of the weight borne counts as all, so that a float at rest has a head that does not vary.
NOINLINE void measure_support(LiquidStep *step) {
  LiquidWork *work = step->work;
  for (int32_t i = 0; i < work->system.terms.count; i++) {
    const CouplingTerm *term = &work->system.terms.at[i];
    Mover *mover = &work->movers.at[work->system.couplings.at[term->coupling].owner];
    int32_t index = work->wet.at[term->row];
    for (int32_t side = 0; side < 4; side++) {
      int32_t axis = side / 2;
      F4 face = work->faces.at[side & 1 ? work->nodes.at[index].links[side] : index].along[axis];
      float fall = axis ? mover->fall.y : mover->fall.x;
      mover->support_sum -= 2.0F * face[1] * fall;
      mover->support_weight += face[3] * fall * fall;
    }
  }
}
