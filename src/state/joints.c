#include "state/joints.h"

#include "base/trig.h"
#include "state/contacts.h"
#include "state/couplings.h"
#include "state/links.h"
#include "state/sleep.h"
#include "state/wires.h"

Vec joint_anchor(const World *world, const Joint *joint, int32_t side) {
  if (joint_kinds[joint->kind]->central) {
    return world->bodies.at[joint->body[side || !joint->body[0]]].frame.position;
  }
  return to_world(body_origin(&world->bodies.at[joint->body[side]]), joint->anchor[side]);
}

static float angle_between_bodies(const World *world, const Joint *joint) {
  return world->bodies.at[joint->body[1]].angle - world->bodies.at[joint->body[0]].angle;
}

float joint_angle(const World *world, const Joint *joint) {
  if (joint_kinds[joint->kind]->advance) {
    return joint->angle;
  }
  float within_a_turn = angle_between_bodies(world, joint) - joint->rest_angle;
  return joint->angle + wrap_angle(within_a_turn - joint->angle);
}

JointPose joint_pose(const World *world, const Joint *joint, const Placement places[2]) {
  JointPose pose;
  Vec first_arms[2];
  bool central = joint_kinds[joint->kind]->central;
  for (int32_t side = 0; side < 2; side++) {
    const Body *body = &world->bodies.at[joint->body[side]];
    Vec anchor = central ? vec(0.0F, 0.0F) : sub(joint->anchor[side], body->local_center);
    first_arms[side] = rotate(body->frame.rotation, anchor);
    pose.center[side] = body->frame.position;
    pose.arm[side] = rotate(places[side].rotation, anchor);
    pose.offset[side] = add(linear_part(places[side].travel), pose.arm[side]);
    pose.turn[side] = places[side].travel[2];
  }
  // The large terms cancel first, so that a far origin costs the step's motion no digits.
  Vec first = add(sub(sub(pose.center[1], pose.center[0]), first_arms[0]), first_arms[1]);
  Vec swung = sub(sub(pose.arm[1], first_arms[1]), sub(pose.arm[0], first_arms[0]));
  pose.separation = add(first, add(swung, linear_part(places[1].travel - places[0].travel)));
  pose.knots = world->knots.at;
  pose.rotation = places[0].rotation;
  pose.angle = joint_angle(world, joint) + (pose.turn[1] - pose.turn[0]);
  return pose;
}

JointPose joint_present_pose(const World *world, const Joint *joint) {
  Placement places[2] = {{.rotation = world->bodies.at[joint->body[0]].frame.rotation},
                         {.rotation = world->bodies.at[joint->body[1]].frame.rotation}};
  return joint_pose(world, joint, places);
}

static float drive_value(const Joint *joint, const JointPose *pose) {
  JointAxis axes[JOINT_AXES];
  joint_kinds[joint->kind]->find_axes(joint, pose, axes);
  return axes[joint_kinds[joint->kind]->drive_axis].value;
}

float joint_position(const World *world, const Joint *joint) {
  joint = joint->kind == CAROM_COUPLING ? coupled_joint(world, joint, 0) : joint;
  const JointKind *kind = joint_kinds[joint->kind];
  JointPose pose = joint_present_pose(world, joint);
  return (kind->position ? kind->position : drive_value)(joint, &pose) + 0.0F; // never -0
}

float joint_energy(const World *world, const Joint *joint) {
  JointPose pose = joint_present_pose(world, joint);
  JointAxis axes[JOINT_AXES];
  joint_kinds[joint->kind]->find_axes(joint, &pose, axes);
  F4 response[2] = {body_response(&world->bodies.at[joint->body[0]]),
                    body_response(&world->bodies.at[joint->body[1]])};
  return joint_elastic_energy(joint, axes, response);
}

CaromJointInfo joint_info(const World *world, int32_t index) {
  const Joint *row = &world->joints.at[index];
  CaromJointInfo info = (CaromJointInfo){
      .def = {.kind = row->kind,
              .a = body_handle(world, row->body[0]),
              .b = body_handle(world, row->body[1]),
              .collide = row->collide,
              .anchor_a = row->anchor[0],
              .anchor_b = row->anchor[1],
              .axis = row->axis,
              .ground_a = row->ground[0],
              .ground_b = row->ground[1],
              .length = row->length,
              .ratio = row->ratio,
              .angle = row->kind == CAROM_PATH ? 0.0F : joint_angle(world, row),
              .tuning = row->tuning},
      .anchor_a = row->kind == CAROM_TARGET ? row->tuning.target : joint_anchor(world, row, 0),
      .anchor_b = joint_anchor(world, row, 1),
      .position = joint_position(world, row),
      .force_a = row->reaction[0],
      .force_b = row->reaction[1],
      .torque_a = row->torque[0],
      .torque_b = row->torque[1],
      .outdated = world->header.loads_changed && !world->stepping,
  };
  if (row->kind == CAROM_PATH) {
    info.def.path = (CaromPath){.start = row->angle, .has_start = true, .loop = row->loop};
  }
  for (int32_t side = 0; row->kind == CAROM_COUPLING && side < 2; side++) {
    info.def.joints[side] = world->joint_pool.at[row->coupled[side]].handle;
  }
  return info;
}

static float natural_length(const World *world, const Joint *joint) {
  const JointKind *kind = joint_kinds[joint->kind];
  JointPose pose = joint_present_pose(world, joint);
  return kind->rigid && kind->slides ? drive_value(joint, &pose) : 0.0F;
}

int32_t joint_create(World *world, const CaromJointDef *def, int32_t a, int32_t b) {
  assert(a != b && pool_live(&world->body_pool, b));
  if (!POOL_RESERVE(world->joint_pool, world->joints, 1)) {
    return 0;
  }
  int32_t index = pool_take(&world->joint_pool, &world->joints.raw);
  Joint *joint = &world->joints.at[index];
  *joint = (Joint){.kind = def->kind,
                   .age = world->header.ages++,
                   .body = {a, b},
                   .collide = def->collide != 0,
                   .anchor = {def->anchor_a, def->anchor_b},
                   .axis = unit(def->axis),
                   .ground = {def->ground_a, def->ground_b},
                   .ratio = def->ratio,
                   .angle = def->angle};
  joint->rest_angle = wrap_angle(angle_between_bodies(world, joint) - def->angle);
  joint->length = def->length < 0.0F ? natural_length(world, joint) : def->length;
  world->header.joint_count++;
  world->header.loads_changed = true;
  joint_tune(world, index, &def->tuning);
  joint_link_to(world, index, a, b);
  return index;
}

void joint_link_to(World *world, int32_t index, int32_t a, int32_t b) {
  Joint *joint = &world->joints.at[index];
  for (int32_t side = 0; side < 2; side++) {
    joint->body[side] = side ? b : a;
    world->bodies.at[joint->body[side]].flags &= ~(uint32_t)BODY_IN_NET;
    End *first = &world->bodies.at[joint->body[side]].joints;
    link_insert(world, joint_link, first, 2 * index + side, *first);
  }
  if (!joint->collide && a) {
    bool flip = world->bodies.at[a].type != CAROM_DYNAMIC;
    end_contacts_between(world, &world->bodies.at[flip ? b : a], flip ? a : b, CONTACT_SENSOR);
  }
}

void joint_unlink(World *world, int32_t index) {
  const Joint *joint = &world->joints.at[index];
  for (int32_t side = 0; side < 2; side++) {
    wake(world, joint->body[side]);
    world->bodies.at[joint->body[side]].flags &= ~(uint32_t)BODY_IN_NET;
    link_remove(world, joint_link, &world->bodies.at[joint->body[side]].joints, 2 * index + side);
  }
  if (!joint->collide && joint->body[0]) {
    int32_t side = world->bodies.at[joint->body[1]].type == CAROM_DYNAMIC;
    find_pairs_between(world, joint->body[side], joint->body[!side]);
  }
}

void joint_destroy(World *world, int32_t index) {
  Joint *joint = &world->joints.at[index];
  if (world->stepping) {
    CaromBrokenJoint broken = {world->joint_pool.at[index].handle, joint_info(world, index)};
    world->out_of_memory |= !PUSH(world->broken_joints, broken);
  }
  if (joint->was_coupled) {
    destroy_couplings_of(world, index);
  }
  if (joint->kind == CAROM_PATH) {
    forget_knots(world, joint);
  }
  joint_unlink(world, index);
  *joint = (Joint){0};
  pool_give(&world->joint_pool, index);
  world->header.joint_count--;
}

// Motors and targets do not count. Games steer them in every step, and read what came of it.
static bool bears_otherwise(const CaromJointTuning *a, const CaromJointTuning *b) {
  return a->parts != b->parts || a->min != b->min || a->max != b->max ||
         a->frequency != b->frequency || a->damping_ratio != b->damping_ratio ||
         a->stiffness != b->stiffness || a->damping != b->damping || a->rest != b->rest ||
         a->max_spring_force != b->max_spring_force;
}

void joint_tune(World *world, int32_t index, const CaromJointTuning *tuning) {
  Joint *joint = &world->joints.at[index];
  world->header.loads_changed |=
      tuning == &joint->tuning || bears_otherwise(&joint->tuning, tuning);
  joint->tuning = *tuning;
  joint->flags |= JOINT_RETUNED;
  wake(world, joint->body[0]);
  wake(world, joint->body[1]);
}
