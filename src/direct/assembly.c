#include "direct/assembly.h"

#include "contacts/surfaces.h"

// A joint's constraints, and the row across a rod.
#define MOST_GROUP_ROWS (MOST_JOINT_CONSTRAINTS + 1)

void assemblies_clear(AssemblyStore *store) {
  store->members.count = store->groups.count = store->sources.count = 0;
  store->systems.bodies.count = store->systems.rows.count = 0;
  store->systems.matrices.pivots.count = store->systems.matrices.blocks.count = 0;
}

INLINE void bind_slices(Assembly *assembly) {
  SLICE_BIND(assembly->members, assembly->store->members);
  SLICE_BIND(assembly->groups, assembly->store->groups);
  SLICE_BIND(assembly->sources, assembly->store->sources);
}

// Makes room for more of each.
INLINE bool reserve(Assembly *assembly, int32_t members, int32_t groups) {
  AssemblyStore *store = assembly->store;
  assert(assembly->groups.first + assembly->groups.count == store->groups.count);
  int32_t rows = groups * MOST_GROUP_ROWS;
  bool fits = RESERVE_MORE(store->members, members + 1) &&
              RESERVE_MORE(store->groups, groups + 1) && RESERVE_MORE(store->sources, rows + 1) &&
              system_reserve(&assembly->system, &store->systems, members, rows);
  if (store->members.at && store->groups.at && store->sources.at) {
    bind_slices(assembly);
  }
  assembly->failed |= !fits;
  return fits;
}

void assembly_begin(const World *world, Assembly *assembly, AssemblyStore *store) {
  assembly->store = store;
  system_begin(&assembly->system, &store->systems);
  SLICE_BEGIN(assembly->members, store->members);
  SLICE_BEGIN(assembly->groups, store->groups);
  SLICE_BEGIN(assembly->sources, store->sources);
  assembly->failed = !RESERVE(store->places, world->header.movable_count + 1);
}

bool add_member(const World *world, Assembly *assembly, const Body *body, F4 velocity) {
  assert(body->slot && body->type == CAROM_DYNAMIC && place_of(assembly, body) == FIXED_PLACE);
  if (assembly->failed || !reserve(assembly, 1, 0)) {
    return false;
  }
  AssemblyStore *store = assembly->store;
  System *system = &assembly->system;
  APPEND(store->members, body->slot);
  store->places.at[body->slot] = assembly->members.count++;
  Vec first = body_in_slot(world, assembly->members.at[0])->frame.position;
  system->span =
      maxf(system->span, rough_length(sub(body->frame.position, first)) + body_length(body));
  float inertia = body->inverse_inertia > 0.0F ? body->inertia : 0.0F;
  system_add_body(system, &store->systems, body->mass, inertia, velocity);
  return true;
}

bool assembly_close(World *world, Assembly *assembly) {
  assembly->failed =
      assembly->failed || !system_close(&assembly->system, &assembly->store->systems);
  world->out_of_memory |= assembly->failed;
  return !assembly->failed;
}

void assembly_bind(Assembly *assembly) {
  assert(!assembly->failed);
  bind_slices(assembly);
  system_bind(&assembly->system, &assembly->store->systems);
}

void assembly_end(World *world, const Assembly *assembly) {
  AssemblyStore *store = assembly->store;
  system_end(&assembly->system, &store->systems);
  store->members.count = assembly->members.first;
  store->groups.count = assembly->groups.first;
  store->sources.count = assembly->sources.first;
  world->out_of_memory |= assembly->failed;
}

RowGroup *add_group(const World *world, Assembly *assembly, int32_t index, bool is_joint,
                    const int32_t bodies[2]) {
  if (assembly->failed || !reserve(assembly, 0, 1)) {
    return NULL;
  }
  assembly->store->groups.count++;
  RowGroup *group = &assembly->groups.at[assembly->groups.count++];
  group->index = index;
  group->first = assembly->sources.count;
  group->count = 0;
  group->length = 0.0F;
  group->is_joint = is_joint;
  for (int32_t side = 0; side < 2; side++) {
    group->place[side] = place_of(assembly, &world->bodies.at[bodies[side]]);
  }
  return group;
}

Row *add_row(Assembly *assembly, const F4 jacobian[2], const F4 velocity[2], int32_t axis) {
  RowGroup *group = &assembly->groups.at[assembly->groups.count - 1];
  assert(group->count < MOST_GROUP_ROWS);
  group->count++;
  assembly->store->sources.count++;
  RowSource *source = &assembly->sources.at[assembly->sources.count++];
  source->constraint.axis = axis;
  source->constraint.part = JOINT_PARTS;
  source->holds = false;
  source->before = 0.0F;
  return system_add_row(&assembly->system, &assembly->store->systems, group->place, jacobian,
                        velocity);
}

Row *add_joint_row(Assembly *assembly, const JointAxis *axes, const JointConstraint *constraint,
                   const F4 velocity[2], float time) {
  const JointAxis *axis = &axes[constraint->axis];
  Row *row = add_row(assembly, axis->jacobian, velocity, constraint->axis);
  RowSource *source = &assembly->sources.at[assembly->sources.count - 1];
  source->constraint = *constraint;
  source->value = axis->value;
  row->low = (double)constraint->min_force * time;
  row->high = (double)constraint->max_force * time;
  return row;
}

void add_carriers(const World *world, Assembly *assembly, const int32_t carriers[2],
                  const JointAxis *axes, const F4 velocity[2]) {
  System *system = &assembly->system;
  int32_t place[2] = {place_of(assembly, &world->bodies.at[carriers[0]]),
                      place_of(assembly, &world->bodies.at[carriers[1]])};
  system_extend_row(system, &system->rows.at[system->rows.count - 1], place, axes[1].jacobian,
                    velocity);
}

// Resists along one direction, with at most `limit` times the normal impulse.
INLINE Row *add_resistance(Assembly *assembly, const F4 jacobian[2], const F4 velocity[2],
                           int32_t force, float limit, int32_t points) {
  Row *row = add_row(assembly, jacobian, velocity, force);
  row->bounds = BOUNDS_FRICTION;
  row->partner = assembly->groups.at[assembly->groups.count - 1].first;
  row->partners = (int8_t)points;
  row->limit = limit;
  return row;
}

void add_contact_rows(const World *world, Assembly *assembly, const Touch *touch, uint32_t points,
                      const Vec centers[2], const F4 velocity[2]) {
  RowGroup *group = &assembly->groups.at[assembly->groups.count - 1];
  assert(!group->is_joint && group->count == 0);
  const Contact *contact = &world->contacts.at[group->index];
  Vec normal = group->normal = touch->normal;
  for (int32_t i = 0; i < touch->count; i++) {
    if (points >> i & 1) {
      F4 jacobian[2] = {-point_jacobian(sub(touch->points[i], centers[0]), normal),
                        point_jacobian(sub(touch->points[i], centers[1]), normal)};
      add_row(assembly, jacobian, velocity, i)->low = 0.0;
      assembly->sources.at[assembly->sources.count - 1].value = touch->separations[i];
    }
  }
  int32_t count = group->count;
  Vec point = touch->points[deeper_point(touch)];
  Vec arms[2] = {sub(point, centers[0]), sub(point, centers[1])};
  bool surface = contact->flags & CONTACT_SURFACE;
  if (count > 0 && contact->friction > 0.0F) {
    F4 jacobian[2] = {-point_jacobian(arms[0], left_of(normal)),
                      point_jacobian(arms[1], left_of(normal))};
    Row *row =
        add_resistance(assembly, jacobian, velocity, FRICTION_FORCE, contact->friction, count);
    row->goal = surface ? -surface_speed_of(world, contact) : 0.0F;
  }
  float arm =
      surface ? rolling_arm(world, contact, (float[]){dot(arms[0], normal), dot(arms[1], normal)})
              : 0.0F;
  if (count > 0 && arm > 0.0F) {
    F4 jacobian[2] = {{0.0F, 0.0F, -1.0F, 0.0F}, {0.0F, 0.0F, 1.0F, 0.0F}};
    add_resistance(assembly, jacobian, velocity, ROLLING_FORCE, arm, count);
  }
}

void add_up_impulses(World *world, const Assembly *assembly) {
  for (int32_t g = 0; g < assembly->groups.count; g++) {
    const RowGroup *group = &assembly->groups.at[g];
    for (int32_t i = group->first; i < group->first + group->count; i++) {
      const RowSource *source = &assembly->sources.at[i];
      float impulse = finite_or_zero((float)assembly->system.rows.at[i].impulse);
      if (is_normal_row(group, source)) {
        world->contacts.at[group->index].impulse += impulse;
      } else if (source->constraint.part < JOINT_PARTS) {
        world->joints.at[group->index].impulses[source->constraint.axis] += impulse;
      }
    }
  }
}
