#include "direct/goals.h"

#include "motion/bodies.h"

// What impacts have added to a row's value in this sub-step.
INLINE float shift_of(const StepContext *context, const Assembly *assembly, const Row *row) {
  double shift = 0.0;
  for (int32_t end = 0; end < row->ends; end++) {
    int32_t slot = assembly->members.at[row->place[end]];
    if (has_flags(context, slot, SOLVER_DEFLECTED)) {
      F4 travel = context->travel.at[slot] - verlet_body(context, slot)->start;
      shift += triple_dot(row->jacobian[end], triple_of(travel));
    }
  }
  return (float)shift;
}

// A row's velocity before the last half of the forces.
static double earlier_velocity(const StepContext *context, const Assembly *assembly,
                               const Row *row) {
  double velocity = row->outside;
  for (int32_t end = 0; end < row->ends; end++) {
    F4 earlier = verlet_body(context, assembly->members.at[row->place[end]])->earlier;
    velocity += triple_dot(row->jacobian[end], triple_of(earlier));
  }
  return velocity;
}

// Only a point that has just pushed, or that has met and will not bounce, has a velocity to agree.
static bool is_closed(const Contact *contact, const RowSource *source, bool probing) {
  bool pushed = probing || contact_load(contact) > 0.0F;
  bool bears = probing || contact->forces[source->constraint.axis] > 0.0F;
  return (pushed || contact->restitution == 0.0F) &&
         source->value <= (bears ? LINEAR_SLOP : 2.0F * MEETING_SEPARATION) * contact->size;
}

INLINE void aim_contact_row(const StepContext *context, const Contact *contact, Row *row,
                            RowSource *source, DirectSolve solve) {
  int32_t force = source->constraint.axis;
  row->impulse = 0.5F * context->h * LANE(contact->forces, force);
  if (force >= FRICTION_FORCE) {
    row->limit = force == FRICTION_FORCE ? contact->friction : row->limit;
    row->limit = solve == SOLVE_ERRORS ? 0.0F : row->limit;
    return;
  }
  row->high =
      solve == SOLVE_VELOCITIES && !is_closed(contact, source, context->probe) ? 0.0 : HUGE_FLOAT;
  row->goal = 0.0;
  source->holds = solve == SOLVE_POSITIONS;
  // A probe is too short to close a gap, so it takes what touches as closed.
  bool touches = context->probe && source->value <= LINEAR_SLOP * contact->size;
  source->target = touches ? source->value : minf(source->value, 0.0F);
  if (solve == SOLVE_ERRORS) {
    float depth = -0.5F * TOUCH_SEPARATION * contact->size - source->value;
    row->goal = source->value > 0.0F ? -source->value
                                     : clampf(depth, 0.0F, most_push_out(context, contact->size));
  }
}

static void aim_spring(const StepContext *context, const Assembly *assembly, Row *row,
                       RowSource *source, DirectSolve solve) {
  const JointConstraint *spring = &source->constraint;
  SpringDrag drag = spring_drag(splat(spring->stiffness), splat(spring->damping),
                                splat(spring->mass), context->h);
  if (solve == SOLVE_POSITIONS) {
    row->stiffness = drag.first[0];
    row->base = -0.5 * context->h * spring->stiffness * (source->value - spring->target);
    source->target = source->value;
  } else {
    row->stiffness = drag.second[0];
    row->base = row->impulse;
    row->goal = earlier_velocity(context, assembly, row);
  }
}

INLINE void aim_joint_row(const World *world, const StepContext *context, const Assembly *assembly,
                          const Joint *joint, int32_t index, DirectSolve solve) {
  Row *row = &assembly->system.rows.at[index];
  RowSource *source = &assembly->sources.at[index];
  const JointConstraint *constraint = &source->constraint;
  if (constraint->part == JOINT_PARTS) {
    row->stiffness = row->impulse = 0.0;
    return;
  }
  float half = 0.5F * context->h;
  float force = joint->forces[constraint->axis][constraint->part];
  float room =
      clampf(constraint->target - source->value, -CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE);
  bool is_limit = constraint->part == PART_LOWER || constraint->part == PART_UPPER;
  bool idle = solve == SOLVE_ERRORS ? constraint->part >= PART_MOTOR
                                    : solve == SOLVE_VELOCITIES && is_limit && force == 0.0F;
  row->low = idle ? 0.0 : (double)constraint->min_force * half;
  row->high = idle ? 0.0 : (double)constraint->max_force * half;
  row->bounds = (int8_t)(idle ? BOUNDS_FIXED : row->bounds);
  row->impulse = half * force;
  row->goal = solve == SOLVE_ERRORS ? room : 0.0;
  source->holds = solve == SOLVE_POSITIONS && constraint->part != PART_MOTOR;
  if (constraint->part == PART_MOTOR) {
    row->goal = constraint->target;
  } else if (constraint->part == PART_SPRING) {
    aim_spring(context, assembly, row, source, solve);
  } else {
    // An error stays as it is. Closing it by a velocity would do work against the joint's tension.
    // A probe is too short to take up slack, so it takes a limit that is all but reached as
    // reached.
    bool stays = constraint_error(constraint, source->value) != 0.0F ||
                 (context->probe && absf(room) < TOUCH_SEPARATION * joint_size(world, joint));
    source->target = source->value + (stays ? 0.0F : room);
  }
}

NOINLINE void set_goals(const World *world, const Direct *direct, DirectIsland *island,
                        DirectSolve solve) {
  const StepContext *context = direct->context;
  Assembly *assembly = &island->assembly;
  System *system = &assembly->system;
  system_restart(system);
  bool moves = solve != SOLVE_ERRORS;
  for (int32_t i = 0; i < island->count; i++) {
    int32_t slot = assembly->members.at[i];
    SystemBody *body = &system->bodies.at[i];
    body->before = body->velocity = triple_of(moves ? context->velocity.at[slot] : splat(0.0F));
    body->drag = 0.0;
    const VerletBody *verlet = verlet_body(context, slot);
    F4 gain = moves ? drive_change(&verlet->half, verlet->earlier) : splat(0.0F);
    system->speed =
        maxd(system->speed, furthest_move(gain, body_length(body_in_slot(world, slot))));
  }
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      Row *row = &system->rows.at[i];
      RowSource *source = &assembly->sources.at[i];
      row->outside = moves ? row->outside : 0.0;
      row->velocity = row_velocity_now(system->bodies.at, row);
      row->base = 0.0;
      if (group->is_joint) {
        aim_joint_row(world, context, assembly, &world->joints.at[group->index], i, solve);
      } else {
        aim_contact_row(context, &world->contacts.at[group->index], row, source, solve);
      }
      row->impulse = moves ? row->impulse : 0.0;
      source->shift = source->holds ? shift_of(context, assembly, row) : 0.0F;
    }
  }
}
