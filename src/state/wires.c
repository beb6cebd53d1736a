#include "state/wires.h"

int32_t path_create(World *world, const CaromJointDef *def, int32_t body) {
  int32_t first = world->knots.count;
  int32_t knots = add_knots(&world->knots, def->path.points, def->path.count, def->path.loop);
  int32_t index = knots > 0 ? joint_create(world, def, 0, body) : 0;
  if (!index) {
    world->knots.count = first;
    return knots > 0 ? CAROM_NO_MEMORY : knots;
  }
  Joint *joint = &world->joints.at[index];
  for (int32_t i = first; i < first + knots; i++) {
    world->knots.at[i].owner = index;
  }
  joint->first_knot = first;
  joint->knot_count = knots;
  joint->loop = def->path.loop != 0;
  joint->angle = def->path.start;
  joint->length = world->knots.at[first + knots - 1].way;
  if (!def->path.has_start) {
    JointPose pose = joint_present_pose(world, joint);
    path_start(joint, &pose);
  }
  geometry_changed(world);
  return index;
}

void forget_knots(World *world, const Joint *joint) {
  Knot *first = world->knots.at + joint->first_knot;
  world->knots.count -= joint->knot_count;
  __builtin_memmove(first, first + joint->knot_count,
                    (size_t)(world->knots.count - joint->first_knot) * sizeof(Knot));
  for (int32_t i = 1; i < world->joints.count; i++) {
    Joint *other = &world->joints.at[i];
    if (other->kind == CAROM_PATH && other->first_knot > joint->first_knot) {
      other->first_knot -= joint->knot_count;
    }
  }
  geometry_changed(world);
}
