#include "direct/projection.h"

#include "direct/beads.h"
#include "direct/curvature.h"
#include "direct/goals.h"
#include "direct/rows.h"

// Large errors in joints take several moves. What is left after these waits for the next step.
#define MOST_PROJECTIONS 3
// A move turns no body further than this, in radians, within which its rows still hold.
#define MOST_PROJECTED_TURN 0.4F

// Undoing errors cannot call for a longer move than all of them together, unless the constraints
// cannot all be met.
static float share_to_project(const System *system) {
  float errors = 0.0F;
  for (int32_t i = 0; i < system->rows.count; i++) {
    const Row *row = &system->rows.at[i];
    errors +=
        row->impulse * row->goal > 0.0 ? (float)(absd(row->goal) * row_arm(system, row)) : 0.0F;
  }
  float share = 1.0F;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    F4 move = abs4(system_velocity(system, i));
    share = minf(share, MOST_PROJECTED_TURN / maxf(move[2], MOST_PROJECTED_TURN));
    share = minf(share, 2.0F * errors / maxf(maxf(move[0], move[1]), maxf(2.0F * errors, 1e-30F)));
  }
  return share;
}

// A rope that is reeled in pulls along itself, which keeps angular momentum. So as its length goes
// from L to L', the speed across it grows by L / L'.
static void keep_swing(StepContext *context, const Assembly *assembly, const RowGroup *group,
                       float share) {
  const System *system = &assembly->system;
  const Row *rows = &system->rows.at[group->first];
  const Row *across = &rows[group->count - 1];
  double pull = 0.0;
  for (const Row *row = rows; row < across; row++) {
    pull += row->impulse * share;
  }
  double speed = 0.0;
  for (int32_t end = 0; end < across->ends; end++) {
    F4 velocity = context->velocity.at[assembly->members.at[across->place[end]]];
    speed += triple_dot(across->jacobian[end], triple_of(velocity));
  }
  double length = group->length + rows->velocity * share;
  if (rows == across || !(length > 0.0)) {
    return;
  }
  double most = absd(rows->velocity * share) * across->mass;
  double impulse = -clampd(pull, -most, most) * speed / length;
  for (int32_t end = 0; end < across->ends; end++) {
    Triple j = across->jacobian[end];
    Triple inverse = system->bodies.at[across->place[end]].inverse;
    add_velocity(context, assembly->members.at[across->place[end]],
                 motion_from((Triple){j.x * inverse.x * impulse, j.y * inverse.y * impulse,
                                      j.z * inverse.z * impulse}));
  }
}

// Returns whether the island has joints.
static bool project(World *world, Direct *direct, DirectIsland *island) {
  StepContext *context = direct->context;
  Assembly *assembly = &island->assembly;
  set_goals(world, direct, island, SOLVE_ERRORS);
  solve_steadied(direct, assembly, 1.0F);
  float share = context->trust * share_to_project(&assembly->system);
  for (int32_t i = 0; i < island->count; i++) {
    int32_t slot = assembly->members.at[i];
    verlet_body(context, slot)->start = context->travel.at[slot] +=
        system_velocity(&assembly->system, i) * share;
    context->bodies.at[slot].flags |= SOLVER_SHIFTED;
  }
  bool jointed = false;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    jointed |= group->is_joint;
    if (group->length > 0.0F && (world->joints.at[group->index].flags & JOINT_RETUNED)) {
      keep_swing(context, assembly, group, share);
    }
  }
  return jointed;
}

void project_errors(World *world, Direct *direct, DirectIsland *island) {
  if (island->assembly.failed) {
    return;
  }
  assembly_bind(&island->assembly);
  bool moved = island->has_beads && bring_beads_within_limits(world, direct, island);
  // The lanes have no say in this move, so a light link would be pulled into what it lies on.
  bool with_walls = island->torn;
  for (int32_t round = 0; round < MOST_PROJECTIONS; round++) {
    if (round > 0 || moved || with_walls || island->outdated) {
      collide_island(world, direct, island);
      assemble_island(world, direct, island, with_walls);
    }
    if (island->assembly.failed || !island->has_errors || !project(world, direct, island)) {
      return;
    }
  }
}
