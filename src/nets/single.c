// Solves a net's joints that are not hinges, one constraint at a time.
#include "motion/present.h"
#include "motion/ratings.h"
#include "nets/parts.h"
#include "state/couplings.h"

// A coupling has its carriers' Jacobians in the next axis.
INLINE F4 jacobian_at(const JointAxis *axis, int32_t end) {
  return axis[end / 2].jacobian[end % 2];
}

static float response_of(const SingleJoint *single, const JointAxis *axis) {
  float response = row_coupling(axis->jacobian, axis->jacobian, single->response);
  return single->ends > 2
             ? response + row_coupling(axis[1].jacobian, axis[1].jacobian, single->response + 2)
             : response;
}

void add_single(const World *world, Nets *nets, int32_t index) {
  StepContext *context = nets->context;
  if (!RESERVE_MORE(nets->singles, 1)) {
    context->failed = true;
    return;
  }
  const Joint *joint = &world->joints.at[index];
  SingleJoint *single = &nets->singles.at[nets->singles.count++];
  single->index = index;
  int32_t bodies[4] = {joint->body[0], joint->body[1]};
  single->ends = joint->kind == CAROM_COUPLING ? 4 : 2;
  if (single->ends > 2) {
    coupling_carriers(world, joint, bodies + 2);
  }
  for (int32_t end = 0; end < single->ends; end++) {
    single->slot[end] = world->bodies.at[bodies[end]].slot;
    single->response[end] = body_response(&world->bodies.at[bodies[end]]);
  }
  joint_axes_now(world, context, joint, single->axes);
  single->count = joint_constraints(joint, single->axes, single->response, single->constraints);
  for (int32_t i = 0; i < single->count; i++) {
    const JointConstraint *constraint = &single->constraints[i];
    single->impulses[i] = joint->forces[constraint->axis][constraint->part] * context->h;
  }
}

static void apply(const SingleJoint *single, F4 *rows, int32_t i, float impulse) {
  const JointAxis *axis = &single->axes[single->constraints[i].axis];
  for (int32_t end = 0; end < single->ends; end++) {
    if (single->response[end][0] > 0.0F) {
      rows[single->slot[end]] += single->response[end] * jacobian_at(axis, end) * impulse;
    }
  }
}

static void apply_all(const SingleJoint *single, F4 *rows, float sign) {
  for (int32_t i = 0; i < single->count; i++) {
    apply(single, rows, i, sign * single->impulses[i]);
  }
}

void prepare_singles(Nets *nets) {
  for (int32_t i = 0; i < nets->singles.count; i++) {
    apply_all(&nets->singles.at[i], nets->context->baseline.at, -1.0F);
  }
}

// The speed that a lock or a limit allows: all the room that is left, or a share of its error.
static float goal_of(const JointConstraint *constraint, float value, float scale, bool reached,
                     const Nets *nets, bool pushing) {
  float error = constraint_error(constraint, value);
  if (error != 0.0F || (reached && !pushing)) {
    return pushing ? -clampf(error, -scale, scale) * nets->softness.rate : 0.0F;
  }
  return clampf(constraint->target - value, -CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE) *
         nets->context->inverse_h;
}

static float wanted_impulse(const World *world, const Nets *nets, const SingleJoint *single,
                            int32_t i, bool pushing) {
  const StepContext *context = nets->context;
  const JointConstraint *constraint = &single->constraints[i];
  const JointAxis *axis = &single->axes[constraint->axis];
  float speed = 0.0F;
  for (int32_t end = 0; end < single->ends; end++) {
    speed += motion_dot(jacobian_at(axis, end), context->velocity.at[single->slot[end]]);
  }
  float response = response_of(single, axis);
  float old = single->impulses[i];
  if (constraint->part == PART_MOTOR) {
    return old + (constraint->target - speed) * inverse_or_zero(response);
  }
  if (constraint->part == PART_SPRING) {
    float drag = net_spring_drag(splat(constraint->stiffness), splat(constraint->damping),
                                 splat(response), context->h)[0];
    float pull = context->h * constraint->stiffness * (axis->value - constraint->target) +
                 drag * (speed - old * response);
    return pushing ? -pull / (1.0F + drag * response) : old;
  }
  float scale = joint_error_scale(world, &world->joints.at[single->index], axis);
  float goal = goal_of(constraint, axis->value, scale, old != 0.0F, nets, pushing);
  return (pushing ? nets->softness.scale : 1.0F) *
         (old + (goal - speed) * inverse_or_zero(response));
}

static void solve(const World *world, const Nets *nets, SingleJoint *single, bool pushing) {
  StepContext *context = nets->context;
  float h = context->h;
  const JointKind *kind = joint_kinds[world->joints.at[single->index].kind];
  bool shares_force = kind->pulls || kind->drives;
  for (int32_t i = 0; i < single->count; i++) {
    const JointConstraint *constraint = &single->constraints[i];
    float impulse = wanted_impulse(world, nets, single, i, pushing);
    impulse = shares_force && i < 2
                  ? impulse
                  : clampf(impulse, h * constraint->min_force, h * constraint->max_force);
    apply(single, context->velocity.at, i, impulse - single->impulses[i]);
    single->impulses[i] = impulse;
  }
  if (shares_force) {
    float pull = length(vec(single->impulses[0], single->impulses[1]));
    float kept = minf(1.0F, h * single->constraints[0].max_force * inverse_or_zero(pull));
    for (int32_t i = 0; i < 2; i++) {
      apply(single, context->velocity.at, i, (kept - 1.0F) * single->impulses[i]);
      single->impulses[i] *= kept;
    }
  }
}

// Breaks it if it would give more than its rating in this sub-step, and takes the excess back.
static void keep_within_rating(World *world, StepContext *context, SingleJoint *single) {
  Joint *joint = &world->joints.at[single->index];
  float impulses[JOINT_AXES] = {0};
  for (int32_t i = 0; i < single->count; i++) {
    impulses[single->constraints[i].axis] += single->impulses[i];
  }
  float share =
      joint->flags & JOINT_BROKEN ? 0.0F : share_within_rating(world, context, joint, impulses);
  if (share < 1.0F) {
    apply_all(single, context->velocity.at, share - 1.0F);
    for (int32_t i = 0; i < single->count; i++) {
      single->impulses[i] *= share;
    }
    joint->flags |= JOINT_BROKEN;
  }
}

NOINLINE void solve_singles(World *world, Nets *nets, bool pushing) {
  StepContext *context = nets->context;
  for (int32_t i = 0; i < nets->singles.count; i++) {
    SingleJoint *single = &nets->singles.at[i];
    Joint *joint = &world->joints.at[single->index];
    if (!pushing) {
      // The axes turn with the bodies, so the next sub-step must start from their new directions.
      apply_all(single, context->baseline.at, 1.0F);
      joint_axes_now(world, context, joint, single->axes);
      apply_all(single, context->baseline.at, -1.0F);
    }
    solve(world, nets, single, pushing);
    if (is_breakable(joint) && (!pushing || (joint->flags & JOINT_BROKEN))) {
      keep_within_rating(world, context, single);
    }
    for (int32_t j = 0; !pushing && j < single->count; j++) {
      joint->impulses[single->constraints[j].axis] += single->impulses[j];
    }
  }
}

void store_singles(World *world, const Nets *nets) {
  const StepContext *context = nets->context;
  for (int32_t i = 0; i < nets->singles.count; i++) {
    const SingleJoint *single = &nets->singles.at[i];
    for (int32_t j = 0; j < single->count; j++) {
      const JointConstraint *constraint = &single->constraints[j];
      float *force = &world->joints.at[single->index].forces[constraint->axis][constraint->part];
      *force = learned(context, splat(*force), splat(single->impulses[j] * context->inverse_h))[0];
    }
  }
}
