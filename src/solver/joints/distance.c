// A rod, a spring or a rope: the length from one anchor to the other.
#include "solver/joints/kinds.h"

static void find_axes(const Joint *joint, const JointPose *pose, JointAxis *axes) {
  (void)joint;
  Vec along = direction_of(pose->separation);
  axes[0] = parting_axis(pose, along);
  axes[1] = parting_axis(pose, left_of(along));
}

const JointKind distance_joint = {.find_axes = find_axes,
                                  .axes = 2,
                                  .parts = ALL_PARTS,
                                  .rigid = true,
                                  .slides = true,
                                  .swings = true};
