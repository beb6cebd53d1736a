#include "direct/direct.h"

#include "direct/crushing.h"
#include "direct/curvature.h"
#include "direct/direct_rows.h"
#include "dynamics/bodies.h"
#include "dynamics/contact_lanes.h"
#include "state/links.h"

#define MOST_PROJECTIONS 3

INLINE DirectBody *bodies_of(const StepContext *context, const DirectIsland *island) {
  return &context->direct.bodies.at[island->first];
}

// The present velocities stay as the first guess.
static void apply_half_forces(const World *world, StepContext *context,
                              const DirectIsland *island) {
  System *system = &context->assembly.system;
  for (int32_t i = 0; i < island->count; i++) {
    const DirectBody *body = &bodies_of(context, island)[i];
    F4 velocity = context->velocity.at[body->slot];
    F4 change = velocity * (body->half.damping - 1.0F) + body->half.kick;
    add_multiple(&system->bodies.at[i].before, (Triple){change[0], change[1], change[2]}, 1.0);
    float speed = furthest_move(change, body_length(body_in_slot(world, body->slot)));
    system->speed = speed > system->speed ? speed : system->speed;
  }
}

// With `averaged`, a contact keeps the mean of the sub-step's two halves.
static void keep_forces(World *world, StepContext *context, bool averaged) {
  const Assembly *assembly = &context->assembly;
  // The sweeps may start from these, so a very short step, with all its solves, counts for little.
  float trust =
      world->probing || context->trust == 1.0F ? 1.0F : context->trust / (float)context->substeps;
  float share = averaged ? 0.5F : trust;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    F4 forces = splat(0.0F);
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      const RowSource *source = &assembly->sources.at[i];
      float force = finite_or_zero((float)assembly->system.rows.at[i].impulse * 2.0F *
                                   context->params.inverse_h);
      if (!group->is_joint) {
        LANE(forces, source->axis) = force;
      } else if (source->part < JOINT_PARTS) {
        float *kept = &world->joints.at[group->index].forces[source->axis][source->part];
        *kept = source->part == PART_SPRING ? force : *kept * (1.0F - trust) + force * trust;
      }
    }
    if (!group->is_joint) {
      F4 *kept = &world->contacts.at[group->index].forces;
      *kept = *kept * (1.0F - share) + forces * share;
    }
    for (int32_t side = 0; side < 2 && any_lane(forces != 0.0F); side++) {
      if (group->place[side] != FIXED_PLACE) {
        context->bodies.at[assembly->members.at[group->place[side]]].flags |= SOLVER_PUSHED;
      }
    }
  }
}

static void keep_results(World *world, StepContext *context, bool averaged) {
  const Assembly *assembly = &context->assembly;
  for (int32_t i = 0; i < assembly->members.count; i++) {
    context->velocity.at[assembly->members.at[i]] = system_velocity(&assembly->system, i);
  }
  keep_forces(world, context, averaged);
  add_up_impulses(world, context);
  context->direct.work += assembly->system.work;
}

// Impacts are predicted with this. What a constraint stops at once is no acceleration, so it is
// held to what the forces could give.
static void note_accelerations(StepContext *context, const DirectIsland *island) {
  for (int32_t i = 0; i < island->count; i++) {
    DirectBody *body = &bodies_of(context, island)[i];
    F4 velocity = context->velocity.at[body->slot];
    F4 change = system_velocity(&context->assembly.system, i) - velocity;
    F4 free = velocity * (body->half.damping - 1.0F) + body->half.kick;
    float share = 2.0F * length(linear_part(free)) * inverse_or_zero(length(linear_part(change)));
    body->acceleration = change * (minf(share, 1.0F) * 2.0F * context->params.inverse_h);
  }
}

static bool assemble_within_budget(World *world, StepContext *context, DirectIsland *island,
                                   DirectSolve solve) {
  bool assembled = assemble_island(world, context, island, solve);
  if (island->optional) {
    context->assembly.system.most_work = context->direct.most_work - context->direct.work;
  }
  return assembled;
}

// Solves half a sub-step. False if memory cannot grow.
static bool solve_half(World *world, StepContext *context, DirectIsland *island,
                       DirectSolve solve) {
  while (assemble_within_budget(world, context, island, solve)) {
    apply_half_forces(world, context, island);
    double falling = context->assembly.system.speed;
    if (island->crushed) {
      limit_pushes(&context->assembly);
    }
    if (solve == SOLVE_POSITIONS) {
      solve_curved(world, context);
    } else {
      system_solve(&context->assembly.system, STAGE_TOLERANCE);
    }
    if (island->crushed || uncrushed_share(&context->assembly, falling) == 1.0) {
      return true;
    }
    island->crushed = true;
    assembly_end(world, context);
  }
  return false;
}

static void solve_velocities(World *world, StepContext *context, DirectIsland *island, bool kept) {
  if (solve_half(world, context, island, SOLVE_VELOCITIES)) {
    note_accelerations(context, island);
    if (kept) {
      keep_results(world, context, world->probing == PROBE_MEASURES);
    }
  }
  assembly_end(world, context);
}

// Returns whether some contact may bounce.
static bool take_body(World *world, StepContext *context, DirectBody *direct) {
  Body *body = body_in_slot(world, direct->slot);
  direct->half = drive_over(world, body, 0.5F * context->params.h);
  direct->half.kick = keep(context->drives.at[direct->slot].kick != 0.0F, direct->half.kick);
  bool held = context->bodies.at[direct->slot].flags & (SOLVER_HELD | SOLVER_JOINTED);
  direct->acceleration = direct->half.kick * (held ? 0.0F : 2.0F * context->params.inverse_h);
  // What rounding took from the pose would show as an error in its joints.
  direct->start = context->travel.at[direct->slot] = body->carry;
  body->carry = splat(0.0F);
  bool bounces = false;
  EACH_CONTACT(end, world, body) {
    const Contact *contact = &world->contacts.at[end_owner(end)];
    if (context->slots.at[end_owner(end)].lane) {
      drop_lane(context, end_owner(end));
    }
    if (contact->flags & CONTACT_NEAR) {
      world->out_of_memory |= !watch_contact(context, end_owner(end));
      bounces |= held && contact->restitution > 0.0F;
    }
  }
  return bounces;
}

NOINLINE void direct_prepare(World *world, StepContext *context) {
  for (int32_t i = 0; i < context->direct.islands.count; i++) {
    DirectIsland *island = &context->direct.islands.at[i];
    bool bounces = context->rebounds;
    for (int32_t j = 0; j < island->count; j++) {
      bounces |= take_body(world, context, &bodies_of(context, island)[j]);
    }
    collide_island(world, context, island);
    if (bounces) {
      solve_velocities(world, context, island, false);
    }
  }
}

NOINLINE void direct_advance(World *world, StepContext *context) {
  for (int32_t i = 0; i < context->direct.islands.count; i++) {
    DirectIsland *island = &context->direct.islands.at[i];
    if (solve_half(world, context, island, SOLVE_POSITIONS)) {
      keep_results(world, context, false);
    }
    assembly_end(world, context);
  }
}

NOINLINE void direct_finish(World *world, StepContext *context) {
  for (int32_t i = 0; i < context->direct.bodies.count; i++) {
    DirectBody *body = &context->direct.bodies.at[i];
    body->start = context->travel.at[body->slot] +=
        context->velocity.at[body->slot] * context->params.h;
  }
  for (int32_t i = 0; i < context->direct.islands.count; i++) {
    collide_island(world, context, &context->direct.islands.at[i]);
    solve_velocities(world, context, &context->direct.islands.at[i], true);
  }
}

// The rows are straight lines, which hold only for a small turn. Nor can undoing errors call for a
// longer move than all of them together, unless the constraints cannot all be met.
static float share_to_project(const System *system) {
  float errors = 0.0F;
  for (int32_t i = 0; i < system->rows.count; i++) {
    const Row *row = &system->rows.at[i];
    errors +=
        row->impulse * row->goal > 0.0
            ? absf((float)row->goal) *
                  (row->jacobian[0].x != 0.0 || row->jacobian[0].y != 0.0 ? 1.0F : system->span)
            : 0.0F;
  }
  float share = 1.0F;
  for (int32_t i = 0; i < system->bodies.count; i++) {
    F4 move = abs4(system_velocity(system, i));
    share = minf(share, MOST_PROJECTED_TURN / maxf(move[2], MOST_PROJECTED_TURN));
    share = minf(share, 2.0F * errors / maxf(maxf(move[0], move[1]), maxf(2.0F * errors, 1e-30F)));
  }
  return share;
}

// Returns whether joints had errors, which need more than one move if they are large.
static bool project(World *world, StepContext *context, DirectIsland *island) {
  System *system = &context->assembly.system;
  bool has_errors =
      assemble_within_budget(world, context, island, SOLVE_ERRORS) && island->has_errors;
  bool jointed = false;
  if (has_errors) {
    solve_steadied(context, 1.0F);
    context->direct.work += system->work;
    float share = context->trust * share_to_project(system);
    for (int32_t i = 0; i < island->count; i++) {
      DirectBody *body = &bodies_of(context, island)[i];
      body->start = context->travel.at[body->slot] += system_velocity(system, i) * share;
      context->bodies.at[body->slot].flags |= SOLVER_SHIFTED;
    }
    for (int32_t i = 0; i < context->assembly.groups.count; i++) {
      jointed |= context->assembly.groups.at[i].is_joint;
    }
  }
  assembly_end(world, context);
  return jointed;
}

NOINLINE void direct_project(World *world, StepContext *context) {
  for (int32_t i = 0; i < context->direct.islands.count; i++) {
    DirectIsland *island = &context->direct.islands.at[i];
    for (int32_t round = 0; round < MOST_PROJECTIONS && island->has_errors && !island->crushed &&
                            project(world, context, island);
         round++) {
      collide_island(world, context, island);
    }
  }
}
