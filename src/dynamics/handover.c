#include "dynamics/handover.h"

#include "dynamics/bodies.h"
#include "dynamics/contact_lanes.h"
#include "dynamics/joints.h"
#include "state/links.h"

#include <string.h>

INLINE bool is_handed_over(const StepContext *context, int32_t slot) {
  return (context->bodies.at[slot].flags & SOLVER_WAS_DIRECT) && !is_direct(context, slot);
}

static void drop_forces(World *world, StepContext *context, int32_t slot) {
  const Body *body = body_in_slot(world, slot);
  context->unbound.at[slot] = context->velocity.at[slot];
  // Its joints' tension may have steadied it.
  context->bodies.at[slot].inverse_inertia = body->inverse_inertia;
  context->drives.at[slot] = drive_over(world, body, context->params.h);
  EACH_CONTACT(end, world, body) {
    if (context->slots.at[end_owner(end)].lane) {
      ContactLane lane = lane_in_slot(context, &context->slots.at[end_owner(end)]);
      I4 others = all_but_lane(lane.lane);
      ContactBatch *batch = lane.batch;
      batch->points[0].impulse = keep(others, batch->points[0].impulse);
      batch->points[1].impulse = keep(others, batch->points[1].impulse);
      batch->friction_impulse = keep(others, batch->friction_impulse);
      if (batch->parts & CONTACTS_SURFACE) {
        LANE(context->graph.surfaces.at[batch->surface].rolling_impulse, lane.lane) = 0.0F;
      }
    }
  }
  EACH_JOINT(end, world, body) {
    Joint *joint = &world->joints.at[end_owner(end)];
    memset(joint->forces, 0, sizeof joint->forces);
  }
}

void drop_unbearable_forces(World *world, StepContext *context) {
  bool unbearable = false;
  for (int32_t i = 0; i < context->strained.count; i++) {
    int32_t slot = context->strained.at[i];
    unbearable |=
        is_handed_over(context, slot) && context->bodies.at[slot].strain > UNBEARABLE_STRAIN;
  }
  if (!unbearable) {
    return;
  }
  for (int32_t slot = 1; slot < context->bodies.count; slot++) {
    if (is_handed_over(context, slot)) {
      drop_forces(world, context, slot);
    }
  }
  Graph *graph = &context->graph;
  graph->hinges.count = graph->angles.count = graph->joints.count = 0;
  assign_joints(world, context);
}
