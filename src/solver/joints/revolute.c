// A hinge: the anchors stay together, and the angle is free. A weld holds the angle too.
#include "solver/joints/kinds.h"

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  (void)joint;
  axes[0] = parting_axis(pose, vec(1.0F, 0.0F));
  axes[1] = parting_axis(pose, vec(0.0F, 1.0F));
  axes[2] = turning_axis(pose);
}

const JointKind revolute_joint = {.find_axes = find_axes,
                                  .axes = 3,
                                  .locks = 2,
                                  .drive_axis = 2,
                                  .motor_axis = 2,
                                  .parts = ALL_PARTS,
                                  .hinge = true};

const JointKind weld_joint = {.find_axes = find_axes,
                              .axes = 3,
                              .locks = 2,
                              .drive_axis = 2,
                              .parts = CAROM_SPRING,
                              .rigid = true,
                              .hinge = true};
