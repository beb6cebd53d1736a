// Builds a system for the direct solve from bodies, contacts and joints, and hands its impulses
// back to them. If memory cannot grow, the assembly has failed, and must not be solved.
#ifndef CAROM_DIRECT_ASSEMBLY_H
#define CAROM_DIRECT_ASSEMBLY_H

#include "geometry/manifold.h"
#include "motion/context.h"
#include "solver/system.h"

/// The places among a contact's forces, after those of its two points.
#define FRICTION_FORCE 2
#define ROLLING_FORCE 3

/// A contact's or a joint's rows in the system.
typedef struct {
  int32_t index;
  int32_t first, count;
  int32_t place[2];
  Vec arm[2];   // a joint's
  Vec normal;   // a contact's
  float length; // of a joint that swings, whose last row lies across it
  bool is_joint;
} RowGroup;

/// What a row of the system stands for.
typedef struct {
  JointConstraint constraint; // for a contact, `axis` is its place among the forces
  bool holds;                 // it has a value to hold, and not only a velocity
  float value, target;
  float shift;  // what impacts have added to the value in this sub-step
  float before; // its velocity, as far as that stands for energy, before an impact
} RowSource;

/// The memory of any number of assemblies. Only the last one can grow.
typedef struct {
  SystemStore systems;
  IndexTable members;
  TABLE(RowGroup) groups;
  TABLE(RowSource) sources;
  IndexTable places; // by slot; only those of the last assembly's members mean anything
} AssemblyStore;

/// A system, and what it was made from.
typedef struct {
  AssemblyStore *store;
  System system;
  SLICE(int32_t) members; // the slots of its bodies
  SLICE(RowGroup) groups;
  SLICE(RowSource) sources;
  bool failed;
} Assembly;

/// Ends all its assemblies.
void assemblies_clear(AssemblyStore *store);

void assembly_begin(const World *world, Assembly *assembly, AssemblyStore *store);
/// Returns whether there was room.
bool add_member(const World *world, Assembly *assembly, const Body *body, F4 velocity);
/// Once it has all its members and rows. Returns whether it can be solved.
bool assembly_close(World *world, Assembly *assembly);
/// Finds its rows again, which move when a later assembly grows.
void assembly_bind(Assembly *assembly);
/// Gives the last assembly's memory back to the store.
void assembly_end(World *world, const Assembly *assembly);

/// A body's place in the last assembly.
INLINE int32_t place_of(const Assembly *assembly, const Body *body) {
  int32_t place = assembly->members.count ? assembly->store->places.at[body->slot] : FIXED_PLACE;
  return is_below(place, assembly->members.count) && assembly->members.at[place] == body->slot
             ? place
             : FIXED_PLACE;
}

/// Starts the rows of a contact or joint between those bodies. Null if memory cannot grow.
RowGroup *add_group(const World *world, Assembly *assembly, int32_t index, bool is_joint,
                    const int32_t bodies[2]);
/// Adds a rigid row to the last group. `velocity` is that of its two bodies.
Row *add_row(Assembly *assembly, const F4 jacobian[2], const F4 velocity[2], int32_t axis);
/// The same for a joint's constraint, with the impulses that its forces can give in `time`.
Row *add_joint_row(Assembly *assembly, const JointAxis *axes, const JointConstraint *constraint,
                   const F4 velocity[2], float time);
/// Adds a coupling's carriers, which have those velocities, to the last row.
void add_carriers(const World *world, Assembly *assembly, const int32_t carriers[2],
                  const JointAxis *axes, const F4 velocity[2]);
/// Adds a row for each of a touch's points that has its bit in `points`, and then those of
/// friction. `centers` are in the touch's frame.
void add_contact_rows(const World *world, Assembly *assembly, const Touch *touch, uint32_t points,
                      const Vec centers[2], const F4 velocity[2]);

INLINE bool is_normal_row(const RowGroup *group, const RowSource *source) {
  return !group->is_joint && source->constraint.axis < FRICTION_FORCE;
}

/// Adds the rows' impulses to what their contacts and joints have given in this step.
void add_up_impulses(World *world, const Assembly *assembly);

#endif
