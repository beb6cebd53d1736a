#include "state/couplings.h"

#include "state/links.h"

static int32_t freedom_of(const World *world, int32_t body) {
  int32_t type = world->bodies.at[body].type;
  return type == CAROM_DYNAMIC ? 2 : type == CAROM_KINEMATIC;
}

void coupling_bodies(const World *world, const int32_t joints[2], int32_t bodies[2]) {
  for (int32_t side = 0; side < 2; side++) {
    const int32_t *own = world->joints.at[joints[side]].body;
    bodies[side] = own[freedom_of(world, own[1]) >= freedom_of(world, own[0])];
  }
  bodies[0] = bodies[0] == bodies[1] ? 0 : bodies[0];
}

INLINE bool is_among(int32_t body, const int32_t bodies[2]) {
  return body == bodies[0] || body == bodies[1];
}

void coupling_carriers(const World *world, const Joint *coupling, int32_t carriers[2]) {
  carriers[0] = carriers[1] = 0;
  for (int32_t i = 0; i < 4; i++) {
    int32_t body = coupled_joint(world, coupling, i / 2)->body[i % 2];
    if (!is_among(body, coupling->body) && !is_among(body, carriers)) {
      carriers[carriers[0] != 0] = body;
    }
  }
}

// A pulley's position is the rope on a's side, or on b's if the world holds the other end.
static JointAxis position_axis(const Joint *joint, const JointPose *pose) {
  const JointKind *kind = joint_kinds[joint->kind];
  JointAxis axes[JOINT_AXES];
  kind->find_axes(joint, pose, axes);
  return axes[kind->rope ? 1 + !joint->body[0] : kind->drive_axis];
}

void add_coupled_axis(const World *world, const Joint *coupling, int32_t side,
                      const JointPose *pose, JointAxis *axes) {
  int32_t bodies[4] = {coupling->body[0], coupling->body[1]};
  coupling_carriers(world, coupling, bodies + 2);
  if ((world->bodies.at[bodies[2]].flags | world->bodies.at[bodies[3]].flags) & BODY_DISABLED) {
    return;
  }
  const Joint *joint = coupled_joint(world, coupling, side);
  float ratio = side ? 1.0F : coupling->ratio;
  JointAxis axis = position_axis(joint, pose);
  JointPose start = joint_present_pose(world, joint);
  // An angle that has run up many turns has lost the digits that this step's turn has.
  axes[0].value +=
      ratio * (joint_kinds[joint->kind]->slides ? axis.value - position_axis(joint, &start).value
                                                : pose->turn[1] - pose->turn[0]);
  for (int32_t i = 0; i < 8; i++) {
    if (bodies[i / 2] && bodies[i / 2] == joint->body[i % 2]) {
      axes[i / 4].jacobian[i / 2 % 2] += axis.jacobian[i % 2] * ratio;
    }
  }
}

Vec carrier_force(const World *world, const Joint *coupling, int32_t body) {
  int32_t carriers[2];
  coupling_carriers(world, coupling, carriers);
  JointAxis axes[2] = {0};
  for (int32_t side = 0; side < 2 && is_among(body, carriers); side++) {
    JointPose pose = joint_present_pose(world, coupled_joint(world, coupling, side));
    add_coupled_axis(world, coupling, side, &pose, axes);
  }
  // The reactions on its own bodies are their Jacobians times the force in its teeth.
  F4 reactions[2] = {motion_of(coupling->reaction[0], coupling->torque[0]),
                     motion_of(coupling->reaction[1], coupling->torque[1])};
  float force = row_velocity(axes->jacobian, reactions) *
                inverse_or_zero(row_velocity(axes->jacobian, axes->jacobian));
  return linear_part(axes[1].jacobian[body == carriers[1]] * force);
}

int32_t coupling_create(World *world, const CaromJointDef *def, const int32_t joints[2]) {
  int32_t bodies[2];
  coupling_bodies(world, joints, bodies);
  int32_t index = joint_create(world, def, bodies[0], bodies[1]);
  for (int32_t side = 0; index && side < 2; side++) {
    world->joints.at[index].coupled[side] = joints[side];
    world->joints.at[joints[side]].was_coupled = 1;
  }
  return index;
}

// A coupling is in the list of one of its joint's bodies, and never of the ground alone.
// NOLINTNEXTLINE(misc-no-recursion): no coupling takes another
void destroy_couplings_of(World *world, int32_t joint) {
  for (int32_t side = 0; side < 2; side++) {
    int32_t body = world->joints.at[joint].body[side];
    for (End end = body ? world->bodies.at[body].joints : NO_END; end != NO_END;) {
      int32_t index = end_owner(end);
      const Joint *other = &world->joints.at[index];
      end = joint_link(world, end)->next;
      if (other->kind == CAROM_COUPLING && is_among(joint, other->coupled)) {
        joint_destroy(world, index);
      }
    }
  }
}

void relink_couplings(World *world, const Body *body) {
  bool coupled = false;
  EACH_JOINT(end, world, body) { coupled |= world->joints.at[end_owner(end)].was_coupled; }
  for (int32_t index = 1; coupled && index < world->joints.count; index++) {
    Joint *joint = &world->joints.at[index];
    if (joint->kind == CAROM_COUPLING) {
      int32_t bodies[2];
      coupling_bodies(world, joint->coupled, bodies);
      if (bodies[0] != joint->body[0] || bodies[1] != joint->body[1]) {
        joint_unlink(world, index);
        joint_link_to(world, index, bodies[0], bodies[1]);
      }
    }
  }
}
