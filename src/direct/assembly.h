// Builds a system for the direct solve from bodies, contacts and joints, and hands its impulses
// back to them. One is built at a time. If memory cannot grow, rows are left out and the world is
// told.
#ifndef CAROM_DIRECT_ASSEMBLY_H
#define CAROM_DIRECT_ASSEMBLY_H

#include "dynamics/context.h"
#include "geometry/manifold.h"

/// The places among a contact's forces, after those of its two points.
#define FRICTION_FORCE 2
#define ROLLING_FORCE 3

void assembly_begin(StepContext *context);
/// Returns false if the system is full.
bool add_member(World *world, StepContext *context, const Body *body, F4 velocity);
void assembly_end(World *world, StepContext *context);

INLINE int32_t place_of(const StepContext *context, const Body *body) {
  return context->bodies.at[body->slot].place - 1;
}
static_assert(FIXED_PLACE + 1 == 0, "a body with no place is fixed");

/// Starts the rows of a contact or joint between those bodies. Null if memory cannot grow.
RowGroup *add_group(World *world, StepContext *context, int32_t index, bool is_joint,
                    const int32_t bodies[2]);
/// Adds a rigid row to the last group. `velocity` is that of its two bodies.
Row *add_row(StepContext *context, const F4 jacobian[2], const F4 velocity[2], RowSource source);
/// The same for a joint's constraint, with the impulses that its forces can give in `time`.
Row *add_joint_row(StepContext *context, const JointAxis *axes, const JointConstraint *constraint,
                   const F4 velocity[2], float time);
/// Adds a coupling's carriers, which have those velocities, to the last row.
void add_carriers(const World *world, StepContext *context, const int32_t carriers[2],
                  const JointAxis *axes, const F4 velocity[2]);
/// Adds a row for each of a touch's points that has its bit in `points`, and then, if it `rubs`,
/// those of friction. `centers` are in the touch's frame.
void add_contact_rows(const World *world, StepContext *context, const Touch *touch, uint32_t points,
                      const Vec centers[2], const F4 velocity[2], bool rubs);

INLINE bool is_normal_row(const RowGroup *group, const RowSource *source) {
  return !group->is_joint && source->axis < FRICTION_FORCE;
}

/// Adds the rows' impulses to what their contacts and joints have given in this step.
void add_up_impulses(World *world, StepContext *context);

#endif
