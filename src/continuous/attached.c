#include "continuous/attached.h"

#include "continuous/candidates.h"
#include "continuous/paths.h"
#include "direct/assembly.h"
#include "dynamics/bodies.h"
#include "dynamics/budget.h"
#include "dynamics/motion.h"
#include "dynamics/swept_joints.h"
#include "state/couplings.h"
#include "state/links.h"

bool take_body(World *world, Continuous *continuous, int32_t index) {
  StepContext *context = continuous->context;
  const Body *body = &world->bodies.at[index];
  if (body->type != CAROM_DYNAMIC || place_of(context, body) != FIXED_PLACE) {
    return true;
  }
  if (!body->slot) {
    wake_in_mid_step(world, continuous, index);
  }
  return add_member(world, context, body, progress_now(context, body->slot).velocity);
}

static void velocities_now(const World *world, const StepContext *context, const int32_t bodies[2],
                           F4 velocity[2]) {
  for (int32_t side = 0; side < 2; side++) {
    velocity[side] = progress_now(context, world->bodies.at[bodies[side]].slot).velocity;
  }
}

RowGroup *add_touch(World *world, StepContext *context, int32_t index, const Touch *touch,
                    uint32_t points, const Vec centers[2]) {
  const int32_t *bodies = world->contacts.at[index].body;
  RowGroup *group = add_group(world, context, index, false, bodies);
  if (!group) {
    return NULL;
  }
  F4 velocity[2];
  velocities_now(world, context, bodies, velocity);
  add_contact_rows(world, context, touch, points, centers, velocity, true);
  for (int32_t i = group->first; i < group->first + group->count; i++) {
    const Row *row = &context->assembly.system.rows.at[i];
    context->assembly.sources.at[i].before = (float)(row->velocity - row->goal);
  }
  return group;
}

// A member that came earlier has dealt with all that it shares with later ones.
INLINE bool is_dealt_with(const StepContext *context, const Body *other, int32_t place) {
  return place_of(context, other) != FIXED_PLACE && place_of(context, other) < place;
}

static bool reach(World *world, Continuous *continuous, int32_t index) {
  const StepContext *context = continuous->context;
  const Body *body = &world->bodies.at[index];
  bool is_new = body->type == CAROM_DYNAMIC && place_of(context, body) == FIXED_PLACE;
  return !is_new || ((float)context->assembly.members.count * REACHED_BODY_WORK < context->credit &&
                     take_body(world, continuous, index));
}

static float weight_of(const World *world, const Body *body) {
  return body->type == CAROM_DYNAMIC ? length(linear_part(applied_acceleration(world, body)))
                                     : 0.0F;
}

// A pair that bounces passes a blow on by an impact of its own, as in Newton's cradle, unless it
// bears a load.
void attach_contact(World *world, Continuous *continuous, End end, int32_t place) {
  StepContext *context = continuous->context;
  int32_t index = end_owner(end);
  const Contact *contact = &world->contacts.at[index];
  if ((contact->flags & (CONTACT_TOUCHING | CONTACT_PASSIVE)) != CONTACT_TOUCHING) {
    return;
  }
  const Body *own = &world->bodies.at[contact->body[end_side(end)]];
  int32_t other = contact->body[!end_side(end)];
  const Candidate *candidate = candidate_of(continuous, index);
  bool bears = load_of(world, contact) > BEARING_LOAD * weight_of(world, own) &&
               weight_of(world, own) > 0.0F;
  bool rests = bears || (candidate && candidate->stuck) ||
               (contact->restitution == 0.0F && has_constraint(&context->slots.at[index]));
  if (!rests || is_dealt_with(context, &world->bodies.at[other], place)) {
    return;
  }
  SweepPair pair = sweeps_now(world, context, contact);
  Touch touch = sweeps_touch(&pair.sides[0], &pair.sides[1]);
  float closed = (bears ? LINEAR_SLOP : TOUCH_SEPARATION) * contact->size;
  uint32_t points =
      (touch.separations[0] <= closed) | (touch.count > 1 && touch.separations[1] <= closed) << 1;
  // Beyond the budget's reach, what bears a body's weight stands for the ground.
  float downwards = dot(linear_part(applied_acceleration(world, own)), touch.normal);
  bool supports =
      bears && (end_side(end) ? -downwards : downwards) > SUPPORT_COSINE * weight_of(world, own);
  if (!points || !(reach(world, continuous, other) || supports)) {
    return;
  }
  Vec centers[2] = {pair.sides[0].frame.position, pair.sides[1].frame.position};
  const RowGroup *group = add_touch(world, context, index, &touch, points, centers);
  for (int32_t i = 0; group && i < group->count; i++) {
    Row *row = &context->assembly.system.rows.at[group->first + i];
    RowSource *source = &context->assembly.sources.at[group->first + i];
    if (is_normal_row(group, source)) {
      row->goal = minf(source->before, 0.0F);
      source->before = maxf(source->before, 0.0F);
      row->impulse = bears ? STARTS_ACTIVE : 0.0;
    }
  }
}

// The rows are those of the sub-step's start, to which the new velocities are carried back.
void attach_joint(World *world, Continuous *continuous, End end, int32_t place) {
  StepContext *context = continuous->context;
  const Joint *joint = &world->joints.at[end_owner(end)];
  const Body *other = &world->bodies.at[joint->body[!end_side(end)]];
  if ((other->flags & BODY_DISABLED) || is_dealt_with(context, other, place)) {
    return;
  }
  JointAxis axes[JOINT_AXES];
  JointPose pose = joint_axes_now(world, context, joint, axes);
  F4 response[2] = {body_response(&world->bodies.at[joint->body[0]]),
                    body_response(&world->bodies.at[joint->body[1]])};
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  int32_t count = 0;
  for (int32_t i = 0, all = joint_constraints(joint, axes, response, constraints); i < all; i++) {
    const JointConstraint *constraint = &constraints[i];
    const JointAxis *axis = &axes[constraint->axis];
    bool slack =
        (constraint->part == PART_LOWER || constraint->part == PART_UPPER) &&
        constraint_error(constraint, axis->value) == 0.0F &&
        absf(axis->value - constraint->target) > TOUCH_SEPARATION * error_scale(world, joint, axis);
    if (constraint->part != PART_SPRING && !slack) {
      constraints[count++] = *constraint;
    }
  }
  int32_t carriers[2] = {0};
  if (joint->kind == CAROM_COUPLING) {
    coupling_carriers(world, joint, carriers);
  }
  // A coupling with a disabled carrier has no Jacobians.
  bool idle =
      (world->bodies.at[carriers[0]].flags | world->bodies.at[carriers[1]].flags) & BODY_DISABLED;
  if (count == 0 || idle || !reach(world, continuous, joint->body[!end_side(end)]) ||
      !reach(world, continuous, carriers[0]) || !reach(world, continuous, carriers[1]) ||
      !add_group(world, context, end_owner(end), true, joint->body)) {
    return;
  }
  System *system = &context->assembly.system;
  system->span = maxf(system->span, rough_length(pose.arm[end_side(end)]));
  F4 velocity[2];
  velocities_now(world, context, joint->body, velocity);
  for (int32_t i = 0; i < count; i++) {
    Row *row = add_joint_row(context, axes, &constraints[i], velocity, 0.5F * context->params.h);
    if (joint->kind == CAROM_COUPLING) {
      velocities_now(world, context, carriers, velocity);
      add_carriers(world, context, carriers, axes, velocity);
    }
    // A limit that is being left takes nothing until the blow has turned that round.
    bool leaving =
        (row->low == 0.0 && row->velocity > 0.0) || (row->high == 0.0 && row->velocity < 0.0);
    row->goal = leaving ? 0.0 : row->velocity;
    context->assembly.sources.at[system->rows.count - 1].before =
        (float)(row->velocity - row->goal);
  }
}
