#include "continuous/rebounds.h"

#include "continuous/attached.h"
#include "continuous/round.h"
#include "direct/assembly.h"
#include "dynamics/motion.h"
#include "dynamics/swept_joints.h"
#include "solver/law.h"

// Sets StepContext.now to that time in the sub-step, and gives the axes and velocities then.
static void look_ahead(const World *world, StepContext *context, const Joint *joint, float time,
                       JointAxis *axes, F4 velocity[2]) {
  context->now = context->substep_start + time;
  Placement places[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[joint->body[side]];
    Progress progress = progress_now(context, body->slot);
    places[side] = placement_after(body, progress.travel);
    velocity[side] = progress.velocity;
  }
  JointPose pose = joint_pose(world, joint, places);
  joint_kinds[joint->kind]->find_axes(joint, &pose, axes);
}

static void rebound(World *world, Continuous *continuous, int32_t index, JointPart part) {
  StepContext *context = continuous->context;
  const Joint *joint = &world->joints.at[index];
  JointConstraint limit = joint_limit(joint, part);
  float inwards = part == PART_LOWER ? 1.0F : -1.0F;
  float h = context->params.h;
  JointAxis axes[JOINT_AXES];
  const JointAxis *axis = &axes[limit.axis];
  F4 velocity[2];
  look_ahead(world, context, joint, 0.0F, axes, velocity);
  float room = inwards * (axis->value - limit.target);
  look_ahead(world, context, joint, h, axes, velocity);
  float way = room - inwards * (axis->value - limit.target);
  F4 response[2];
  F4 kicks[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[joint->body[side]];
    response[side] = body_response(body);
    kicks[side] = context->drives.at[body->slot].kick;
  }
  float kick = absf(row_velocity(axis->jacobian, kicks));
  if (!(way > 0.0F && room < REBOUND_MARGIN * way + kick * h)) {
    return;
  }
  look_ahead(world, context, joint, h * clampf(room / way, 0.0F, 1.0F), axes, velocity);
  float speed = inwards * row_velocity(axis->jacobian, velocity);
  float parting = rebound_velocity(speed, joint->tuning.restitution);
  float load = absf(joint->forces[limit.axis][part]) *
               row_coupling(axis->jacobian, axis->jacobian, response);
  if (!(parting > maxf(load, kick / h) * SHORTEST_RISE * context->usual_step +
                      speed_for(context, LEAST_BOUNCE_SPEED, error_scale(world, joint, axis)))) {
    return;
  }
  assembly_begin(context);
  if (take_body(world, continuous, joint->body[0]) &&
      take_body(world, continuous, joint->body[1]) &&
      add_group(world, context, index, true, joint->body)) {
    Row *row = add_joint_row(context, axes, &limit, velocity, h);
    context->assembly.sources.at[0].before = (float)row->velocity;
    row->goal = inwards * parting;
    row->impulse = inwards * 1e-30; // it starts active
    play_joint_round(world, continuous);
  } else {
    assembly_end(world, context);
  }
}

void rebound_from_limits(World *world, Continuous *continuous) {
  StepContext *context = continuous->context;
  for (int32_t i = 0; i < context->joints.count; i++) {
    const Joint *joint = &world->joints.at[context->joints.at[i].index];
    if (joint->tuning.restitution > 0.0F && (joint->tuning.parts & CAROM_LIMIT) &&
        joint->tuning.min < joint->tuning.max) {
      rebound(world, continuous, context->joints.at[i].index, PART_LOWER);
      rebound(world, continuous, context->joints.at[i].index, PART_UPPER);
    }
  }
  context->now = context->substep_start;
}
