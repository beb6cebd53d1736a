#include "dynamics/swept_joints.h"

#include "dynamics/motion.h"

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

void add_swept_joint(const World *world, StepContext *context, int32_t index) {
  if (!RESERVE_MORE(context->graph.joints, 1)) {
    context->failed = true;
    return;
  }
  const Joint *joint = &world->joints.at[index];
  SweptJoint *swept = &context->graph.joints.at[context->graph.joints.count++];
  swept->index = index;
  for (int32_t side = 0; side < 2; side++) {
    swept->slot[side] = world->bodies.at[joint->body[side]].slot;
    swept->response[side] = body_response(&world->bodies.at[joint->body[side]]);
  }
  joint_axes_now(world, context, joint, swept->axes);
  swept->count = joint_constraints(joint, swept->axes, swept->response, swept->constraints);
  float strain = 0.0F;
  for (int32_t i = 0; i < swept->count; i++) {
    const JointConstraint *constraint = &swept->constraints[i];
    const JointAxis *axis = &swept->axes[constraint->axis];
    swept->impulses[i] = joint->forces[constraint->axis][constraint->part] * context->params.h;
    if (constraint->part < PART_MOTOR) {
      float sag = swept->impulses[i] *
                  row_coupling(axis->jacobian, axis->jacobian, swept->response) *
                  sag_time(context->params.joint);
      float error = maxf(absf(sag), absf(constraint_error(constraint, axis->value)));
      strain = maxf(strain, error / error_scale(world, joint, axis));
    }
  }
  if (strain > LEAST_STRAIN / HYSTERESIS) {
    note_strain(context, swept->slot[swept->response[1][0] > 0.0F], strain);
  }
}

static void apply(const SweptJoint *swept, F4 *rows, int32_t i, float impulse) {
  for (int32_t side = 0; side < 2; side++) {
    if (swept->response[side][0] > 0.0F) {
      rows[swept->slot[side]] +=
          swept->response[side] * swept->axes[swept->constraints[i].axis].jacobian[side] * impulse;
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
  F4 velocity[2] = {context->velocity.at[swept->slot[0]], context->velocity.at[swept->slot[1]]};
  float speed = row_velocity(axis->jacobian, velocity);
  float response = row_coupling(axis->jacobian, axis->jacobian, swept->response);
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
  bool shares_force = joint_kinds[world->joints.at[swept->index].kind]->pulls;
  for (int32_t i = 0; i < swept->count; i++) {
    const JointConstraint *constraint = &swept->constraints[i];
    float impulse = wanted_impulse(world, context, swept, i, pushing);
    impulse = shares_force ? impulse
                           : clampf(impulse, h * constraint->min_force, h * constraint->max_force);
    apply(swept, context->velocity.at, i, impulse - swept->impulses[i]);
    swept->impulses[i] = impulse;
  }
  if (shares_force) {
    float pull = length(vec(swept->impulses[0], swept->impulses[1]));
    float kept = minf(1.0F, h * swept->constraints[0].max_force * inverse_or_zero(pull));
    apply_all(swept, context->velocity.at, kept - 1.0F);
    swept->impulses[0] *= kept;
    swept->impulses[1] *= kept;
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
