// Joints, four at a time. A joint is up to three rows, each one scalar function of the two poses.
// A kind of joint only says what its rows are; locks, limits, motors and springs act on any row.
#ifndef CAROM_SOLVER_JOINT_H
#define CAROM_SOLVER_JOINT_H

#include "base/trig.h"
#include "solver/batch.h"

#define JOINT_ROWS 3

typedef enum { PART_LOCK, PART_LOWER, PART_UPPER, PART_MOTOR, PART_SPRING, JOINT_PARTS } JointPart;

/// BatchHead.parts has this bit if some lane's row uses the part.
INLINE uint32_t part_bit(int32_t row, JointPart part) { return 1U << (row * JOINT_PARTS + part); }

/// A row's value, and how fast it changes with each body's velocity.
typedef struct {
  Vec4 linear[2];
  F4 angular[2];
  F4 value;
} Gradient;

typedef struct {
  Gradient gradient;
  F4 mass;
  I4 locked; // holds the value at `rest`
  F4 rest;
  F4 min, max;
  F4 speed, max_force;
  F4 frequency, damping_ratio; // in radians a second
  F4 impulses[JOINT_PARTS];    // forces, before joints_prepare and after joints_finish
  F4 total;
} JointRow;

/// Where the joint's two anchors are when the step begins.
typedef struct {
  Vec4 arm[2]; // from each centre of mass
  Vec4 apart;  // from a's centre to b's
} JointArms;

typedef struct {
  BatchHead head;
  JointArms start;
  Vec4 axis;
  Vec4 ground[2]; // from each body's centre, when the step begins
  F4 angle, ratio;
  F4 most_force; // of a target joint
  JointRow rows[JOINT_ROWS];
  // What joints_finish leaves: the mean force on each body, and the torque about its anchor.
  Vec4 arm[2], reaction[2];
  F4 torque[2];
} JointBatch;

/// The two bodies at some time in the step.
typedef struct {
  Motion4 travel[2];
  Vec4 arm[2];
  Vec4 separation; // from a's anchor to b's
  Vec4 turn_a;
} JointPose;

/// The speed at which a joint undoes an error. A higher level's rate is for the sag under a load;
/// on a large error, as after a teleport, it would fling the bodies.
INLINE F4 mending_speed(F4 error, const Pace *pace) {
  F4 usual = error * pace->usual_joint_rate;
  return clamp4(error * pace->joint.rate, usual - MOST_PUSH_SPEED, usual + MOST_PUSH_SPEED);
}

/// The part of an error that a stiffened joint does not see in this step. If it saw all of what a
/// lower level had let build up, it would spring back with far more energy than was put in.
INLINE F4 hidden_error(F4 error, F4 sag) {
  F4 excess = error - sag;
  F4 seen = MENDED_ERROR + 0.05F * abs4(excess);
  return excess - clamp4(excess, -seen, seen);
}

INLINE Vec4 turn_by(F4 angle) {
  return all_lanes(abs4(angle) < 0.25F * PI) ? small_rotation4(angle) : rotation4(angle);
}

INLINE JointPose joint_pose(const BatchHead *head, const JointArms *start, F4 *travel) {
  JointPose pose = {.travel = {gather(travel, &head->offset[0]), gather(travel, &head->offset[1])}};
  pose.turn_a = turn_by(pose.travel[0].angular);
  pose.arm[0] = rotate4(pose.turn_a, start->arm[0]);
  pose.arm[1] = rotate4(turn_by(pose.travel[1].angular), start->arm[1]);
  pose.separation = add4(add4(start->apart, sub4(pose.arm[1], pose.arm[0])),
                         sub4(pose.travel[1].linear, pose.travel[0].linear));
  return pose;
}

typedef struct {
  void (*find_rows)(JointBatch *batch, const JointPose *pose);
  int32_t rows;
  int32_t locks;     // the first rows, which the later ones must not disturb
  int32_t drive_row; // where the limit and the spring act
  int32_t motor_row;
  bool slides; // the spring acts along a line
} JointKind;

/// By CaromJointKind.
extern const JointKind *const joint_kinds[];

/// Batches of one kind have the groups from JOINT_COLORS times that kind up.
#define JOINT_COLORS 16
INLINE int32_t joint_batch_kind(const JointBatch *batch) {
  return batch->head.group / JOINT_COLORS;
}

void joints_prepare(JointBatch *batch, const Motions *motions, const Pace *pace);
void joints_push(JointBatch *batch, const Motions *motions, const Pace *pace);
void joints_relax(JointBatch *batch, const Motions *motions, const Pace *pace);
void joints_finish(JointBatch *batch, const Pace *pace, float inverse_dt);

#endif
