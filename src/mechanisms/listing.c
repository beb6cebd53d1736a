// Lists the joints that act in a step.
#include "mechanisms/mechanisms.h"
#include "motion/bodies.h"
#include "state/links.h"
#include "state/sleep.h"

// With fewer joints than this for each awake body, reading the table beats walking their lists.
#define JOINTS_PER_AWAKE_BODY 4

INLINE bool is_driven(const Joint *joint, Body *const bodies[2]) {
  return ((joint->tuning.parts & CAROM_MOTOR) && joint->tuning.speed != 0.0F) ||
         (joint->kind == CAROM_JOINT_MOTOR &&
          (joint->tuning.angular_velocity != 0.0F || !is_zero(joint->tuning.velocity))) ||
         (bodies[0]->type == CAROM_KINEMATIC && any_lane(bodies[0]->velocity != 0.0F)) ||
         (bodies[1]->type == CAROM_KINEMATIC && any_lane(bodies[1]->velocity != 0.0F));
}

// For a joint that is more than a plain hinge between dynamic bodies.
static NOINLINE void note_parts(Mechanisms *mechanisms, const Joint *joint, Body *const bodies[2]) {
  bool drives =
      !joint_kinds[joint->kind]->hinge || (joint->tuning.parts & (CAROM_MOTOR | CAROM_SPRING));
  for (int32_t side = 0; side < 2; side++) {
    if (bodies[side]->type == CAROM_DYNAMIC && (drives || bodies[!side]->type == CAROM_KINEMATIC)) {
      mechanisms->context->bodies.at[bodies[side]->slot].flags |= SOLVER_DRIVEN;
    }
  }
  if (is_driven(joint, bodies)) {
    bodies[bodies[1]->type == CAROM_DYNAMIC]->still_time = 0.0F;
  }
  mechanisms->rebounds |= joint->tuning.restitution > 0.0F;
}

INLINE void list_joint(Mechanisms *mechanisms, const Joint *joint, int32_t index, Body *a,
                       Body *b) {
  StepContext *context = mechanisms->context;
  bool dynamic[2] = {a->type == CAROM_DYNAMIC, b->type == CAROM_DYNAMIC};
  context->bodies.at[a->slot].flags |= dynamic[0] ? SOLVER_JOINTED : 0U;
  context->bodies.at[b->slot].flags |= dynamic[1] ? SOLVER_JOINTED : 0U;
  if (joint->kind != CAROM_REVOLUTE || joint->tuning.parts || !dynamic[0] || !dynamic[1]) {
    note_parts(mechanisms, joint, (Body *[]){a, b});
  }
  context->failed |= !PUSH(mechanisms->joints, index);
}

// A joint is listed by its dynamic body, b if both are.
static NOINLINE void visit_end(World *world, Mechanisms *mechanisms, End end) {
  const Joint *joint = &world->joints.at[end_owner(end)];
  Body *bodies[2] = {&world->bodies.at[joint->body[0]], &world->bodies.at[joint->body[1]]};
  const Body *other = bodies[!end_side(end)];
  if (other->flags & BODY_DISABLED) {
    return;
  }
  if (!other->slot && other->type == CAROM_DYNAMIC) {
    wake(world, joint->body[!end_side(end)]);
    bodies_admit(world, mechanisms->context);
  }
  int32_t lister = bodies[1]->type == CAROM_DYNAMIC;
  if (end_side(end) == lister && bodies[lister]->type == CAROM_DYNAMIC) {
    list_joint(mechanisms, joint, end_owner(end), bodies[0], bodies[1]);
  }
}

static int32_t list_from_table(World *world, Mechanisms *mechanisms) {
  int32_t awake = world->awake.count;
  for (int32_t index = 1; index < world->joints.count; index++) {
    const Joint *joint = &world->joints.at[index];
    Body *a = &world->bodies.at[joint->body[0]];
    Body *b = &world->bodies.at[joint->body[1]];
    bool has_a = is_below(a->slot - 1, awake - 1);
    bool has_b = is_below(b->slot - 1, awake - 1);
    if (has_a && has_b) {
      if (a->type == CAROM_DYNAMIC || b->type == CAROM_DYNAMIC) {
        list_joint(mechanisms, joint, index, a, b);
      }
    } else if (has_a || has_b) {
      visit_end(world, mechanisms, 2 * index + has_b);
    }
  }
  return awake;
}

NOINLINE int32_t list_joints(World *world, Mechanisms *mechanisms, int32_t first) {
  if (first == 1) {
    mechanisms->rebounds = false;
    first = world->joints.count < JOINTS_PER_AWAKE_BODY * world->awake.count
                ? list_from_table(world, mechanisms)
                : first;
  }
  for (int32_t slot = first; world->header.joint_count > 0 && slot < world->awake.count; slot++) {
    EACH_JOINT(end, world, body_in_slot(world, slot)) { visit_end(world, mechanisms, end); }
  }
  return world->awake.count;
}
