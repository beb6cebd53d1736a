// The kinds of joint, and the axes that several of them share.
#ifndef CAROM_SOLVER_JOINTS_KINDS_H
#define CAROM_SOLVER_JOINTS_KINDS_H

#include "solver/joint.h"

extern const JointKind revolute_joint, prismatic_joint, wheel_joint, distance_joint, weld_joint,
    target_joint, pulley_joint, gear_joint, motor_joint, path_joint, coupling_joint;

#define ALL_PARTS (CAROM_LIMIT | CAROM_MOTOR | CAROM_SPRING)

/// How far b has turned from a.
INLINE JointAxis turning_axis(const JointPose *pose) {
  return (JointAxis){{{0.0F, 0.0F, -1.0F, 0.0F}, {0.0F, 0.0F, 1.0F, 0.0F}}, pose->angle};
}

/// How far apart the anchors are along a direction that is fixed in the world.
INLINE JointAxis parting_axis(const JointPose *pose, Vec direction) {
  return (JointAxis){
      {-point_jacobian(pose->arm[0], direction), point_jacobian(pose->arm[1], direction)},
      dot(pose->separation, direction)};
}

/// The same along a direction that turns with a.
INLINE JointAxis sliding_axis(const JointPose *pose, Vec direction) {
  JointAxis axis = parting_axis(pose, direction);
  axis.jacobian[0] = -point_jacobian(add(pose->arm[0], pose->separation), direction);
  return axis;
}

/// A vector's direction, or +x if it has none.
INLINE Vec direction_of(Vec vector) {
  float size = length(vector);
  return size > 1e-12F ? scale(vector, 1.0F / size) : vec(1.0F, 0.0F);
}

/// From a point in the world to one of the anchors.
INLINE Vec anchor_from(const JointPose *pose, int32_t side, Vec point) {
  return add(sub(pose->center[side], point), pose->offset[side]);
}

#endif
