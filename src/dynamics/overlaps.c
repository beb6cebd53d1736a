#include "dynamics/overlaps.h"

#include "dynamics/contact_lanes.h"
#include "solver/law.h"
#include "state/links.h"

// No body is shifted into what cannot give way.
static Vec kept_out_of_walls(const World *world, const StepContext *context, const Body *body,
                             Vec shift) {
  EACH_CONTACT(end, world, body) {
    const ContactSlot *slot = &context->slots.at[end_owner(end)];
    if (!slot->lane) {
      continue;
    }
    ContactLane lane = lane_in_slot(context, slot);
    if (lane.batch->parts & CONTACTS_ANCHORED) {
      Vec normal = lane_vec(&lane.batch->normal, lane.lane);
      float room = maxf(lane_separation(context, slot), 0.0F);
      shift = add_scaled(shift, normal, maxf(-dot(shift, normal) - room, 0.0F));
    }
  }
  return shift;
}

static void add_shifts(StepContext *context, DeepOverlap overlap) {
  ContactLane lane = lane_in_slot(context, &context->slots.at[overlap.contact]);
  const BatchHead *head = &lane.batch->head;
  float sum = LANE(head->inverse_mass[0], lane.lane) + LANE(head->inverse_mass[1], lane.lane);
  Vec normal = lane_vec(&lane.batch->normal, lane.lane);
  for (int32_t side = 0; side < 2; side++) {
    int32_t slot = batch_slot(head, side, lane.lane);
    float share =
        overlap_share(UNDONE_SHARE * overlap.depth, LANE(head->inverse_mass[side], lane.lane), sum);
    if (share > 0.0F) {
      SolverBody *body = &context->bodies.at[slot];
      Vec *shift = &context->graph.shifts.at[slot];
      *shift = add_scaled(body->flags & SOLVER_SHIFTED ? *shift : vec(0.0F, 0.0F), normal,
                          side ? share : -share);
      body->flags |= SOLVER_SHIFTED;
    }
  }
}

NOINLINE void undo_overlaps(World *world, StepContext *context) {
  Graph *graph = &context->graph;
  if (graph->overlaps.count == 0) {
    return;
  }
  if (!RESERVE(graph->shifts, context->bodies.count)) {
    world->out_of_memory = true;
    return;
  }
  for (int32_t i = 0; i < graph->overlaps.count; i++) {
    if (context->slots.at[graph->overlaps.at[i].contact].lane) {
      add_shifts(context, graph->overlaps.at[i]);
    }
  }
  for (int32_t slot = 1; slot < context->bodies.count; slot++) {
    if ((context->bodies.at[slot].flags & SOLVER_SHIFTED) && !is_direct(context, slot)) {
      const Body *body = body_in_slot(world, slot);
      Vec shift = graph->shifts.at[slot];
      float most = speed_for(context, PUSH_OUT_SPEED, body_size(body)) * context->dt;
      shift = scale(shift, minf(most * inverse_or_zero(length(shift)), context->trust));
      context->travel.at[slot] += motion_of(kept_out_of_walls(world, context, body, shift), 0.0F);
    }
  }
}
