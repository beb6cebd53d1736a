#include "direct/breaking.h"

#include "motion/ratings.h"

// The share of its rows' impulses that a joint can give, or more than 1 if it can give them all.
static float bearable_share(const World *world, const StepContext *context,
                            const Assembly *assembly, const RowGroup *group) {
  const Joint *joint = &world->joints.at[group->index];
  if (!is_breakable(joint) || (joint->flags & JOINT_BROKEN)) {
    return HUGE_FLOAT;
  }
  float impulses[JOINT_AXES] = {0};
  for (int32_t i = group->first; i < group->first + group->count; i++) {
    const JointConstraint *constraint = &assembly->sources.at[i].constraint;
    if (constraint->part < JOINT_PARTS) {
      impulses[constraint->axis] += (float)assembly->system.rows.at[i].impulse;
    }
  }
  return share_within_rating(world, context, joint, impulses);
}

bool break_weakest_joint(World *world, const StepContext *context, Assembly *assembly) {
  const RowGroup *weakest = NULL;
  float least = 1.0F;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    float share = group->is_joint ? bearable_share(world, context, assembly, group) : HUGE_FLOAT;
    if (share < least) {
      least = share;
      weakest = group;
    }
  }
  if (!weakest) {
    return false;
  }
  world->joints.at[weakest->index].flags |= JOINT_BROKEN;
  System *system = &assembly->system;
  for (int32_t i = weakest->first; i < weakest->first + weakest->count; i++) {
    Row *row = &system->rows.at[i];
    row->low = row->high = row->impulse *= least;
    row->bounds = BOUNDS_FIXED;
    row->state = ROW_AT_LOW;
  }
  system->iterations = 0;
  return true;
}
