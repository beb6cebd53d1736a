#include "contacts/overlaps.h"

#include "solver/law.h"
#include "state/links.h"

// This share of a deep overlap is undone in a step: all of it would overshoot among many bodies.
#define UNDONE_SHARE 0.5F

// No body is shifted into what cannot give way.
static Vec kept_out_of_walls(const World *world, const Contacts *contacts, const Body *body,
                             Vec shift) {
  EACH_CONTACT(end, world, body) {
    const ContactSlot *slot = &contacts->slots.at[end_owner(end)];
    if (!slot->lane) {
      continue;
    }
    ContactLane lane = lane_in_slot(contacts, slot);
    if (lane.batch->parts & CONTACTS_ANCHORED) {
      Vec normal = lane_vec(&lane.batch->normal, lane.lane);
      float room = maxf(lane_separation(contacts, slot), 0.0F);
      shift = add_scaled(shift, normal, maxf(-dot(shift, normal) - room, 0.0F));
    }
  }
  return shift;
}

static void add_shifts(Contacts *contacts, DeepOverlap overlap) {
  StepContext *context = contacts->context;
  ContactLane lane = lane_in_slot(contacts, &contacts->slots.at[overlap.contact]);
  const BatchHead *head = &lane.batch->head;
  float sum = LANE(head->inverse_mass[0], lane.lane) + LANE(head->inverse_mass[1], lane.lane);
  Vec normal = lane_vec(&lane.batch->normal, lane.lane);
  for (int32_t side = 0; side < 2; side++) {
    int32_t slot = offset_slot(&head->offset[side], lane.lane);
    float share =
        overlap_share(UNDONE_SHARE * overlap.depth, LANE(head->inverse_mass[side], lane.lane), sum);
    if (share > 0.0F) {
      SolverBody *body = &context->bodies.at[slot];
      Vec *shift = &contacts->shifts.at[slot];
      *shift = add_scaled(body->flags & SOLVER_SHIFTED ? *shift : vec(0.0F, 0.0F), normal,
                          side ? share : -share);
      body->flags |= SOLVER_SHIFTED;
    }
  }
}

NOINLINE void undo_overlaps(World *world, Contacts *contacts) {
  StepContext *context = contacts->context;
  if (contacts->overlaps.count == 0) {
    return;
  }
  if (!RESERVE(contacts->shifts, context->bodies.count)) {
    world->out_of_memory = true;
    return;
  }
  for (int32_t i = 0; i < contacts->overlaps.count; i++) {
    if (contacts->slots.at[contacts->overlaps.at[i].contact].lane) {
      add_shifts(contacts, contacts->overlaps.at[i]);
    }
  }
  for (int32_t slot = 1; slot < context->bodies.count; slot++) {
    if (has_flags(context, slot, SOLVER_SHIFTED)) {
      const Body *body = body_in_slot(world, slot);
      Vec shift = contacts->shifts.at[slot];
      float most = most_push_out(context, body_size(body));
      shift = scale(shift, minf(most * inverse_or_zero(length(shift)), context->trust));
      shift = has_flags(context, slot, SOLVER_BY_WALL)
                  ? kept_out_of_walls(world, contacts, body, shift)
                  : shift;
      context->travel.at[slot] += motion_of(shift, 0.0F);
    }
  }
}
