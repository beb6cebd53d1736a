#include "motion/present.h"

#include "motion/bodies.h"
#include "state/couplings.h"

// That of the last half sub-step. What a constraint stopped at once is no acceleration, so it is
// held to what the forces could give.
static F4 recent_acceleration(const StepContext *context, const VerletBody *body) {
  F4 change = context->velocity.at[body->slot] - body->earlier;
  F4 free = drive_change(&body->half, body->earlier);
  float most = 4.0F * dot(linear_part(free), linear_part(free));
  float found = dot(linear_part(change), linear_part(change));
  return change * ((found > most ? rootf(most / found) : 1.0F) * 2.0F * context->inverse_h);
}

BodyState state_now(const StepContext *context, int32_t slot) {
  F4 velocity = context->velocity.at[slot];
  F4 acceleration = splat(0.0F);
  if (context->solved) {
    // The velocity has the sub-step's forces in it already.
  } else if (flies_freely(context, slot)) {
    acceleration = drive_change(&context->drives.at[slot], velocity) * context->inverse_h;
  } else if (verlet_body(context, slot)) {
    acceleration = recent_acceleration(context, verlet_body(context, slot));
  }
  float time = context->now - context->substep_start;
  return (BodyState){context->travel.at[slot] + (velocity + 0.5F * time * acceleration) * time,
                     velocity + time * acceleration, linear_part(acceleration)};
}

Sweep piece_sweep(const World *world, int32_t piece, float size, Vec origin, BodyState state) {
  const Body *body = &world->bodies.at[world->pieces.at[piece].body];
  float max_extent = world->pieces.at[piece].max_extent;
  // A circle about its centre of mass looks the same however it turns.
  F4 travel = max_extent > 0.0F ? state.travel : motion_of(linear_part(state.travel), 0.0F);
  return (Sweep){.hull = &world->hulls.at[piece],
                 .frame = frame_after(body, travel, origin),
                 .pivot = body->local_center,
                 .velocity = linear_part(state.velocity),
                 .acceleration = state.acceleration,
                 .spin = state.velocity[2],
                 .max_extent = max_extent,
                 .size = size};
}

SweepPair sweeps_now(const World *world, const StepContext *context, const Contact *contact) {
  SweepPair pair;
  pair.origin = world->bodies.at[contact->body[1]].frame.position;
  for (int32_t side = 0; side < 2; side++) {
    BodyState state = state_now(context, world->bodies.at[contact->body[side]].slot);
    pair.sides[side] = piece_sweep(world, contact->piece[side], contact->size, pair.origin, state);
  }
  return pair;
}

Meeting meeting_now(const World *world, const StepContext *context, const Contact *contact) {
  SweepPair pair = sweeps_now(world, context, contact);
  Touch touch = sweeps_touch(&pair.sides[0], &pair.sides[1]);
  Vec point = touch_center(&touch);
  Vec velocity =
      sub(sweep_velocity_at(&pair.sides[1], point), sweep_velocity_at(&pair.sides[0], point));
  return (Meeting){add(pair.origin, point), touch.normal, velocity, touch_separation(&touch)};
}

// NOLINTNEXTLINE(misc-no-recursion): no coupling takes another
JointPose joint_axes_now(const World *world, const StepContext *context, const Joint *joint,
                         JointAxis *axes) {
  Placement places[2];
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[joint->body[side]];
    places[side] = placement_after(body, settled_travel(context, body->slot));
  }
  JointPose pose = joint_pose(world, joint, places);
  joint_kinds[joint->kind]->find_axes(joint, &pose, axes);
  for (int32_t side = 0; joint->kind == CAROM_COUPLING && side < 2; side++) {
    JointAxis own[JOINT_AXES];
    JointPose coupled = joint_axes_now(world, context, coupled_joint(world, joint, side), own);
    add_coupled_axis(world, joint, side, &coupled, axes);
    pose.angle = axes[0].value;
  }
  return pose;
}
