#include "state/joints.h"

#include "base/trig.h"
#include "state/contacts.h"
#include "state/links.h"
#include "state/sleep.h"

Vec joint_anchor(const World *world, const Joint *joint, int32_t side) {
  return to_world(body_origin(&world->bodies.at[joint->body[side]]), joint->anchor[side]);
}

static float angle_between_bodies(const World *world, const Joint *joint) {
  return world->bodies.at[joint->body[1]].angle - world->bodies.at[joint->body[0]].angle;
}

float joint_angle(const World *world, const Joint *joint) {
  if (joint->kind == CAROM_GEAR) {
    return joint->angle;
  }
  float within_a_turn = angle_between_bodies(world, joint) - joint->rest_angle;
  return joint->angle + wrap_angle(within_a_turn - joint->angle);
}

static float rope_length(const World *world, const Joint *joint, int32_t side) {
  return length(sub(joint_anchor(world, joint, side), joint->ground[side]));
}

float joint_position(const World *world, const Joint *joint) {
  Vec apart = sub(joint_anchor(world, joint, 1), joint_anchor(world, joint, 0));
  switch (joint->kind) {
  case CAROM_PRISMATIC:
  case CAROM_WHEEL:
    return dot(apart, rotate(world->bodies.at[joint->body[0]].frame.rotation, joint->axis));
  case CAROM_DISTANCE:
    return length(apart);
  case CAROM_TARGET:
    return length(sub(joint_anchor(world, joint, 1), joint->tuning.target));
  case CAROM_PULLEY:
    return rope_length(world, joint, 0);
  default:
    return joint_angle(world, joint);
  }
}

static float natural_length(const World *world, const Joint *joint) {
  if (joint->kind == CAROM_PULLEY) {
    return rope_length(world, joint, 0) + joint->ratio * rope_length(world, joint, 1);
  }
  return joint->kind == CAROM_DISTANCE ? joint_position(world, joint) : 0.0F;
}

int32_t joint_create(World *world, const CaromJointDef *def, int32_t a, int32_t b) {
  assert(a != b && pool_live(&world->body_pool, b));
  if (!POOL_RESERVE(world->joint_pool, world->joints, 1)) {
    return 0;
  }
  int32_t index = pool_take(&world->joint_pool, &world->joints.raw);
  Joint *joint = &world->joints.at[index];
  *joint = (Joint){.kind = def->kind,
                   .body = {a, b},
                   .collide = def->collide != 0,
                   .anchor = {def->anchor_a, def->anchor_b},
                   .axis = unit(def->axis),
                   .ground = {def->ground_a, def->ground_b},
                   .ratio = def->ratio,
                   .angle = def->angle};
  if (def->kind != CAROM_GEAR) {
    joint->rest_angle = wrap_angle(angle_between_bodies(world, joint) - def->angle);
  }
  joint->length = def->length < 0.0F ? natural_length(world, joint) : def->length;
  for (int32_t side = 0; side < 2; side++) {
    link_insert(world, joint_link, &world->bodies.at[joint->body[side]].joints, 2 * index + side);
  }
  world->header.joint_count++;
  joint_tune(world, index, &def->tuning);
  if (!joint->collide && a) {
    bool flip = world->bodies.at[a].type != CAROM_DYNAMIC;
    end_contacts_between(world, &world->bodies.at[flip ? b : a], flip ? a : b, CONTACT_SENSOR);
  }
  return index;
}

void joint_destroy(World *world, int32_t index) {
  Joint joint = world->joints.at[index];
  for (int32_t side = 0; side < 2; side++) {
    wake(world, joint.body[side]);
    link_remove(world, joint_link, &world->bodies.at[joint.body[side]].joints, 2 * index + side);
  }
  world->joints.at[index] = (Joint){0};
  pool_give(&world->joint_pool, index);
  world->header.joint_count--;
  if (!joint.collide && joint.body[0]) {
    int32_t side = world->bodies.at[joint.body[1]].type == CAROM_DYNAMIC;
    find_pairs_between(world, joint.body[side], joint.body[!side]);
  }
}

void joint_tune(World *world, int32_t index, const CaromJointTuning *tuning) {
  Joint *joint = &world->joints.at[index];
  joint->tuning = *tuning;
  wake(world, joint->body[0]);
  wake(world, joint->body[1]);
}
