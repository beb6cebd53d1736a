#include "impacts/rebounds.h"

#include "base/sort.h"
#include "impacts/attached.h"
#include "impacts/round.h"
#include "motion/present.h"
#include "solver/law.h"

// A limit rebounds within this many times a sub-step's way. Were the solver's forces to take it
// there instead, it would stop dead.
#define REBOUND_MARGIN 1.1F

// Sets StepContext.now to that time in the sub-step, and gives the axes and velocities then.
static void look_ahead(const World *world, StepContext *context, const Joint *joint, float time,
                       JointAxis *axes, F4 velocity[2]) {
  context->now = context->substep_start + time;
  Placement places[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[joint->body[side]];
    BodyState progress = state_now(context, body->slot);
    places[side] = placement_after(body, progress.travel);
    velocity[side] = progress.velocity;
  }
  JointPose pose = joint_pose(world, joint, places);
  joint_kinds[joint->kind]->find_axes(joint, &pose, axes);
}

static void rebound(World *world, Impacts *impacts, int32_t index, JointPart part) {
  StepContext *context = impacts->context;
  const Joint *joint = &world->joints.at[index];
  JointConstraint limit = joint_limit(joint, part);
  float inwards = part == PART_LOWER ? 1.0F : -1.0F;
  float h = context->h;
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
  if (!(parting >
        maxf(load, kick / h) * SHORTEST_RISE * context->usual_step +
            least_speed(context, LEAST_BOUNCE_SPEED, joint_error_scale(world, joint, axis)))) {
    return;
  }
  assembly_begin(world, &impacts->assembly, &impacts->direct->store);
  if (take_body(world, impacts, joint->body[0]) && take_body(world, impacts, joint->body[1]) &&
      add_group(world, &impacts->assembly, index, true, joint->body)) {
    Row *row = add_joint_row(&impacts->assembly, axes, &limit, velocity, h);
    impacts->assembly.sources.at[0].before = (float)row->velocity;
    row->goal = inwards * parting;
    row->impulse = inwards * STARTS_ACTIVE;
    play_joint_round(world, impacts);
  } else {
    assembly_end(world, &impacts->assembly);
  }
}

void rebound_from_limits(World *world, Impacts *impacts) {
  StepContext *context = impacts->context;
  for (int32_t i = 0; i < impacts->rebounding.count; i++) {
    int32_t index = key_low(impacts->rebounding.at[i]);
    if (!(world->joints.at[index].flags & JOINT_BROKEN)) {
      rebound(world, impacts, index, PART_LOWER);
      rebound(world, impacts, index, PART_UPPER);
    }
  }
  context->now = context->substep_start;
}
