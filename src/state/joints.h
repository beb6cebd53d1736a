// Makes, measures and ends joints. Any change wakes both bodies, and keeps the contacts between
// them in step with `collide`. Callers have checked the values.
#ifndef CAROM_STATE_JOINTS_H
#define CAROM_STATE_JOINTS_H

#include "state/world.h"

/// `a` may be 0. Returns 0 if memory cannot grow.
int32_t joint_create(World *world, const CaromJointDef *def, int32_t a, int32_t b);
/// In mid-step, it is first noted in `broken_joints`.
void joint_destroy(World *world, int32_t index);
/// Enters it in the lists of these bodies, or takes it out of its own.
void joint_link_to(World *world, int32_t index, int32_t a, int32_t b);
void joint_unlink(World *world, int32_t index);
/// Pass its own tuning after a change in its length or anchors.
void joint_tune(World *world, int32_t index, const CaromJointTuning *tuning);
/// After a change in a body's mass, weight or place.
INLINE void note_new_load(World *world, int32_t body) {
  world->header.loads_changed |= world->bodies.at[body].joints != NO_END;
}

/// Where a body is at some time in a step.
typedef struct {
  F4 travel;    // since the step began
  Vec rotation; // in the world
} Placement;

JointPose joint_pose(const World *world, const Joint *joint, const Placement places[2]);
/// Between steps, or as a step began.
JointPose joint_present_pose(const World *world, const Joint *joint);
Vec joint_anchor(const World *world, const Joint *joint, int32_t side);
/// `angle`, brought up to date with any turn that the user has given the bodies.
float joint_angle(const World *world, const Joint *joint);
/// The length of its smaller dynamic body.
INLINE float joint_size(const World *world, const Joint *joint) {
  float least = HUGE_FLOAT;
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[joint->body[side]];
    least = body->type == CAROM_DYNAMIC ? minf(least, body_length(body)) : least;
  }
  return least;
}
/// What an error along that axis is a share of: its size, or 1 for an angle.
INLINE float joint_error_scale(const World *world, const Joint *joint, const JointAxis *axis) {
  bool is_angle =
      is_zero(linear_part(axis->jacobian[0])) && is_zero(linear_part(axis->jacobian[1]));
  return is_angle ? 1.0F : joint_size(world, joint);
}
/// Its angle, travel or length.
float joint_position(const World *world, const Joint *joint);
/// The energy that its spring holds now, or 0.
float joint_energy(const World *world, const Joint *joint);
CaromJointInfo joint_info(const World *world, int32_t index);

#endif
