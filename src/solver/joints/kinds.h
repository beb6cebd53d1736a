// The kinds of joint, and the rows that several of them share.
#ifndef CAROM_SOLVER_JOINTS_KINDS_H
#define CAROM_SOLVER_JOINTS_KINDS_H

#include "solver/joint.h"

extern const JointKind revolute_joint, prismatic_joint, wheel_joint, distance_joint, target_joint,
    pulley_joint, gear_joint;

/// How far b has turned from a.
Gradient turning_row(const JointBatch *batch, const JointPose *pose);
/// How far apart the anchors are along a direction that is fixed in the world.
Gradient parting_row(const JointPose *pose, Vec4 direction);
/// The same along a direction that turns with a.
Gradient sliding_row(const JointPose *pose, Vec4 direction);
/// A vector's direction, or +x if it has none.
Vec4 direction_of(Vec4 vector);

#endif
