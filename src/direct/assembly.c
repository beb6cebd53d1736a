#include "direct/assembly.h"

#include "dynamics/contact_lanes.h"

#define MOST_GROUP_ROWS (MOST_JOINT_CONSTRAINTS + 1)

void assembly_begin(StepContext *context) {
  Assembly *assembly = &context->assembly;
  assert(assembly->members.count == 0);
  system_begin(&assembly->system);
  assembly->groups.count = assembly->sources.count = 0;
  assembly->system.work = 0.0F;
}

bool add_member(World *world, StepContext *context, const Body *body, F4 velocity) {
  Assembly *assembly = &context->assembly;
  System *system = &assembly->system;
  assert(body->slot && body->type == CAROM_DYNAMIC && place_of(context, body) == FIXED_PLACE);
  if (system->bodies.count == MOST_SYSTEM_BODIES) {
    return false;
  }
  if (!RESERVE_MORE(system->bodies, 1) || !PUSH(assembly->members, body->slot)) {
    system->failed = true;
    return false;
  }
  Vec first = body_in_slot(world, assembly->members.at[0])->frame.position;
  system->span =
      maxf(system->span, rough_length(sub(body->frame.position, first)) + body_length(body));
  float inertia = body->inverse_inertia > 0.0F ? body->inertia : 0.0F;
  context->bodies.at[body->slot].place =
      (int16_t)(1 + system_add_body(system, body->mass, inertia, velocity));
  return true;
}

void assembly_end(World *world, StepContext *context) {
  Assembly *assembly = &context->assembly;
  for (; assembly->members.count > 0; assembly->members.count--) {
    context->bodies.at[assembly->members.at[assembly->members.count - 1]].place = 0;
  }
  world->out_of_memory |= assembly->system.failed;
}

RowGroup *add_group(World *world, StepContext *context, int32_t index, bool is_joint,
                    const int32_t bodies[2]) {
  Assembly *assembly = &context->assembly;
  if (!RESERVE_MORE(assembly->groups, 1) || !RESERVE_MORE(assembly->sources, MOST_GROUP_ROWS) ||
      !RESERVE_MORE(assembly->system.rows, MOST_GROUP_ROWS)) {
    assembly->system.failed = true;
    return NULL;
  }
  RowGroup *group = &assembly->groups.at[assembly->groups.count++];
  group->index = index;
  group->first = assembly->sources.count;
  group->count = 0;
  group->is_joint = is_joint;
  for (int32_t side = 0; side < 2; side++) {
    group->place[side] = place_of(context, &world->bodies.at[bodies[side]]);
  }
  return group;
}

Row *add_row(StepContext *context, const F4 jacobian[2], const F4 velocity[2], RowSource source) {
  Assembly *assembly = &context->assembly;
  RowGroup *group = &assembly->groups.at[assembly->groups.count - 1];
  group->count++;
  APPEND(assembly->sources, source);
  return system_add_row(&assembly->system, group->place, jacobian, velocity);
}

Row *add_joint_row(StepContext *context, const JointAxis *axes, const JointConstraint *constraint,
                   const F4 velocity[2], float time) {
  const JointAxis *axis = &axes[constraint->axis];
  RowSource source = {
      .axis = (int16_t)constraint->axis, .part = (int16_t)constraint->part, .value = axis->value};
  Row *row = add_row(context, axis->jacobian, velocity, source);
  row->low = (double)constraint->min_force * time;
  row->high = (double)constraint->max_force * time;
  return row;
}

void add_carriers(const World *world, StepContext *context, const int32_t carriers[2],
                  const JointAxis *axes, const F4 velocity[2]) {
  System *system = &context->assembly.system;
  int32_t place[2] = {place_of(context, &world->bodies.at[carriers[0]]),
                      place_of(context, &world->bodies.at[carriers[1]])};
  system_extend_row(system, &system->rows.at[system->rows.count - 1], place, axes[1].jacobian,
                    velocity);
}

// Resists along one direction, with at most `limit` times the normal impulse.
static Row *add_resistance(StepContext *context, const F4 jacobian[2], const F4 velocity[2],
                           int16_t force, float limit, int32_t points) {
  const Assembly *assembly = &context->assembly;
  Row *row = add_row(context, jacobian, velocity, (RowSource){.axis = force, .part = JOINT_PARTS});
  row->bounds = BOUNDS_FRICTION;
  row->partner = assembly->groups.at[assembly->groups.count - 1].first;
  row->partners = (int8_t)points;
  row->limit = limit;
  return row;
}

void add_contact_rows(const World *world, StepContext *context, const Touch *touch, uint32_t points,
                      const Vec centers[2], const F4 velocity[2], bool rubs) {
  RowGroup *group = &context->assembly.groups.at[context->assembly.groups.count - 1];
  const Contact *contact = &world->contacts.at[group->index];
  Vec normal = group->normal = touch->normal;
  Vec point = touch->points[deeper_point(touch)];
  for (int32_t i = 0; i < touch->count; i++) {
    if (points >> i & 1) {
      F4 jacobian[2] = {-point_jacobian(sub(touch->points[i], centers[0]), normal),
                        point_jacobian(sub(touch->points[i], centers[1]), normal)};
      RowSource source = {.axis = (int16_t)i, .part = JOINT_PARTS, .value = touch->separations[i]};
      add_row(context, jacobian, velocity, source)->low = 0.0;
    }
  }
  int32_t count = group->count;
  Vec arms[2] = {sub(point, centers[0]), sub(point, centers[1])};
  bool surface = contact->flags & CONTACT_SURFACE;
  if (!rubs || count == 0) {
    return;
  }
  if (contact->friction > 0.0F) {
    F4 jacobian[2] = {-point_jacobian(arms[0], left_of(normal)),
                      point_jacobian(arms[1], left_of(normal))};
    Row *row =
        add_resistance(context, jacobian, velocity, FRICTION_FORCE, contact->friction, count);
    row->goal = surface ? -surface_speed_of(world, contact) : 0.0F;
  }
  float arm =
      surface ? rolling_arm(world, contact, (float[]){dot(arms[0], normal), dot(arms[1], normal)})
              : 0.0F;
  if (arm > 0.0F) {
    F4 jacobian[2] = {{0.0F, 0.0F, -1.0F, 0.0F}, {0.0F, 0.0F, 1.0F, 0.0F}};
    add_resistance(context, jacobian, velocity, ROLLING_FORCE, arm, count);
  }
}

void add_up_impulses(World *world, StepContext *context) {
  const Assembly *assembly = &context->assembly;
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      const RowSource *source = &assembly->sources.at[i];
      float impulse = finite_or_zero((float)assembly->system.rows.at[i].impulse);
      if (is_normal_row(group, source)) {
        world->contacts.at[group->index].impulse += impulse;
      } else if (source->part < JOINT_PARTS) {
        world->joints.at[group->index].impulses[source->axis] += impulse;
      }
    }
  }
}
