#include "dynamics/swept_joints.h"

#include "dynamics/motion.h"
#include "state/couplings.h"

float error_scale(const World *world, const Joint *joint, const JointAxis *axis) {
  if (is_zero(linear_part(axis->jacobian[0])) && is_zero(linear_part(axis->jacobian[1]))) {
    return 1.0F;
  }
  float least = HUGE_FLOAT;
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[joint->body[side]];
    least = body->type == CAROM_DYNAMIC ? minf(least, body_length(body)) : least;
  }
  return least;
}

// A coupling has its carriers' Jacobians in the next axis.
INLINE F4 jacobian_at(const JointAxis *axis, int32_t end) {
  return axis[end / 2].jacobian[end % 2];
}

static float response_of(const SweptJoint *swept, const JointAxis *axis) {
  float response = row_coupling(axis->jacobian, axis->jacobian, swept->response);
  return swept->ends > 2
             ? response + row_coupling(axis[1].jacobian, axis[1].jacobian, swept->response + 2)
             : response;
}

void add_swept_joint(const World *world, StepContext *context, int32_t index) {
  if (!RESERVE_MORE(context->graph.joints, 1)) {
    context->failed = true;
    return;
  }
  const Joint *joint = &world->joints.at[index];
  SweptJoint *swept = &context->graph.joints.at[context->graph.joints.count++];
  swept->index = index;
  int32_t bodies[4] = {joint->body[0], joint->body[1]};
  swept->ends = joint->kind == CAROM_COUPLING ? 4 : 2;
  if (swept->ends > 2) {
    coupling_carriers(world, joint, bodies + 2);
  }
  for (int32_t end = 0; end < swept->ends; end++) {
    swept->slot[end] = world->bodies.at[bodies[end]].slot;
    swept->response[end] = body_response(&world->bodies.at[bodies[end]]);
  }
  joint_axes_now(world, context, joint, swept->axes);
  swept->count = joint_constraints(joint, swept->axes, swept->response, swept->constraints);
  float strain = 0.0F;
  float opening = 0.0F;
  for (int32_t i = 0; i < swept->count; i++) {
    const JointConstraint *constraint = &swept->constraints[i];
    const JointAxis *axis = &swept->axes[constraint->axis];
    swept->impulses[i] = joint->forces[constraint->axis][constraint->part] * context->params.h;
    if (constraint->part < PART_MOTOR) {
      float sag = swept->impulses[i] * response_of(swept, axis) * sag_time(context->params.joint);
      float scale = error_scale(world, joint, axis);
      opening = maxf(opening, absf(constraint_error(constraint, axis->value)) / scale);
      strain = maxf(strain, maxf(opening, absf(sag) / scale));
    }
  }
  int32_t slot = swept->slot[swept->response[1][0] > 0.0F];
  if (opening > TORN_JOINT) {
    note_unstable(context, slot);
  }
  if (strain > LEAST_STRAIN / HYSTERESIS) {
    note_strain(context, slot, strain);
  }
}

static void apply(const SweptJoint *swept, F4 *rows, int32_t i, float impulse) {
  const JointAxis *axis = &swept->axes[swept->constraints[i].axis];
  for (int32_t end = 0; end < swept->ends; end++) {
    if (swept->response[end][0] > 0.0F) {
      rows[swept->slot[end]] += swept->response[end] * jacobian_at(axis, end) * impulse;
    }
  }
}

static void apply_all(const SweptJoint *swept, F4 *rows, float sign) {
  for (int32_t i = 0; i < swept->count; i++) {
    apply(swept, rows, i, sign * swept->impulses[i]);
  }
}

void prepare_swept_joints(StepContext *context) {
  int32_t count = 0;
  for (int32_t i = 0; i < context->graph.joints.count; i++) {
    const SweptJoint *swept = &context->graph.joints.at[i];
    if (!is_direct(context, swept->slot[0]) && !is_direct(context, swept->slot[1])) {
      apply_all(swept, context->unbound.at, -1.0F);
      context->graph.joints.at[count++] = *swept;
    }
  }
  context->graph.joints.count = count;
}

// The speed that a lock or a limit allows: all the room that is left, or a share of its error.
static float goal_of(const JointConstraint *constraint, float value, float scale, bool reached,
                     const SubstepParams *params, bool pushing) {
  float error = constraint_error(constraint, value);
  if (error != 0.0F || (reached && !pushing)) {
    return pushing ? -clampf(error, -scale, scale) * params->joint.rate : 0.0F;
  }
  return clampf(constraint->target - value, -CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE) *
         params->inverse_h;
}

static float wanted_impulse(const World *world, const StepContext *context, const SweptJoint *swept,
                            int32_t i, bool pushing) {
  const SubstepParams *params = &context->params;
  const JointConstraint *constraint = &swept->constraints[i];
  const JointAxis *axis = &swept->axes[constraint->axis];
  float speed = 0.0F;
  for (int32_t end = 0; end < swept->ends; end++) {
    speed += motion_dot(jacobian_at(axis, end), context->velocity.at[swept->slot[end]]);
  }
  float response = response_of(swept, axis);
  float old = swept->impulses[i];
  if (constraint->part == PART_MOTOR) {
    return old + (constraint->target - speed) * inverse_or_zero(response);
  }
  if (constraint->part == PART_SPRING) {
    float drag = spring_drag(splat(constraint->stiffness), splat(constraint->damping),
                             splat(response), params->h)[0];
    float pull = params->h * constraint->stiffness * (axis->value - constraint->target) +
                 drag * (speed - old * response);
    return pushing ? -pull / (1.0F + drag * response) : old;
  }
  float scale = error_scale(world, &world->joints.at[swept->index], axis);
  float goal = goal_of(constraint, axis->value, scale, old != 0.0F, params, pushing);
  return (pushing ? params->joint.scale : 1.0F) *
         (old + (goal - speed) * inverse_or_zero(response));
}

static void solve(const World *world, StepContext *context, SweptJoint *swept, bool pushing) {
  float h = context->params.h;
  const JointKind *kind = joint_kinds[world->joints.at[swept->index].kind];
  bool shares_force = kind->pulls || kind->drives;
  for (int32_t i = 0; i < swept->count; i++) {
    const JointConstraint *constraint = &swept->constraints[i];
    float impulse = wanted_impulse(world, context, swept, i, pushing);
    impulse = shares_force && i < 2
                  ? impulse
                  : clampf(impulse, h * constraint->min_force, h * constraint->max_force);
    apply(swept, context->velocity.at, i, impulse - swept->impulses[i]);
    swept->impulses[i] = impulse;
  }
  if (shares_force) {
    float pull = length(vec(swept->impulses[0], swept->impulses[1]));
    float kept = minf(1.0F, h * swept->constraints[0].max_force * inverse_or_zero(pull));
    for (int32_t i = 0; i < 2; i++) {
      apply(swept, context->velocity.at, i, (kept - 1.0F) * swept->impulses[i]);
      swept->impulses[i] *= kept;
    }
  }
}

NOINLINE void sweep_joints(World *world, StepContext *context, bool pushing) {
  for (int32_t i = 0; i < context->graph.joints.count; i++) {
    SweptJoint *swept = &context->graph.joints.at[i];
    Joint *joint = &world->joints.at[swept->index];
    if (!pushing) {
      // The axes turn with the bodies, so the next sub-step must start from their new directions.
      apply_all(swept, context->unbound.at, 1.0F);
      joint_axes_now(world, context, joint, swept->axes);
      apply_all(swept, context->unbound.at, -1.0F);
    }
    solve(world, context, swept, pushing);
    for (int32_t j = 0; !pushing && j < swept->count; j++) {
      joint->impulses[swept->constraints[j].axis] += swept->impulses[j];
    }
  }
}

void store_swept_joints(World *world, const StepContext *context) {
  for (int32_t i = 0; i < context->graph.joints.count; i++) {
    const SweptJoint *swept = &context->graph.joints.at[i];
    for (int32_t j = 0; j < swept->count; j++) {
      const JointConstraint *constraint = &swept->constraints[j];
      float *force = &world->joints.at[swept->index].forces[constraint->axis][constraint->part];
      *force =
          learned(context, splat(*force), splat(swept->impulses[j] * context->params.inverse_h))[0];
    }
  }
}
