// Motors on both directions of the world and on the angle, and nothing else. They act at b's centre
// of mass, and on the point of a that lies under it.
#include "solver/joints/kinds.h"

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  (void)joint;
  axes[0] = sliding_axis(pose, vec(1.0F, 0.0F));
  axes[1] = sliding_axis(pose, vec(0.0F, 1.0F));
  axes[2] = turning_axis(pose);
  axes[0].value = 0.0F; // it has no position
}

const JointKind motor_joint = {.find_axes = find_axes, .axes = 3, .drives = true, .central = true};
