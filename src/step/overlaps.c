#include "step/overlaps.h"

#include "solver/law.h"
#include "state/links.h"
#include "step/lanes.h"

// The share of an overlap that is undone in a step: all of it would overshoot among many bodies.
#define UNDONE_SHARE 0.5F

// The solver is done with `unbound`, so it gathers the shifts.
static void add_shifts(Stage *stage, const ContactBatch *batch, Seat seat) {
  const BatchHead *head = &batch->head;
  float depth = UNDONE_SHARE * LANE(batch->hidden, seat);
  float sum = LANE(head->inverse_mass[0], seat) + LANE(head->inverse_mass[1], seat);
  F4 normal = motion_of(lane_vec(&batch->normal, seat.lane), 0.0F);
  for (int32_t side = 0; side < 2; side++) {
    int32_t slot = batch_slot(head, side, seat.lane);
    float share = overlap_share(depth, LANE(head->inverse_mass[side], seat), sum);
    if (share > 0.0F) {
      Mover *mover = &stage->movers.at[slot];
      F4 before = mover->flags & MOVER_SHIFTED ? stage->unbound.at[slot] : splat(0.0F);
      stage->unbound.at[slot] = before + normal * (side ? share : -share);
      mover->flags |= MOVER_SHIFTED;
    }
  }
}

// No body is shifted into what cannot give way.
static Vec kept_out_of_walls(const World *world, const Stage *stage, const Body *body, Vec shift) {
  EACH_CONTACT(end, world, body) {
    const Role *role = &stage->roles.at[end_owner(end)];
    if (!role->lane) {
      continue;
    }
    Seat seat = role_seat(stage, role);
    const ContactBatch *batch = (const ContactBatch *)seat.head;
    if (LANE(seat.head->inverse_mass[0], seat) == 0.0F) {
      Vec normal = lane_vec(&batch->normal, seat.lane);
      float room = maxf(least_separations(batch)[seat.lane], 0.0F);
      shift = add_scaled(shift, normal, maxf(-dot(shift, normal) - room, 0.0F));
    }
  }
  return shift;
}

NOINLINE void undo_overlaps(const World *world, Stage *stage) {
  if (stage->deep.count == 0) {
    return;
  }
  for (int32_t i = 0; i < stage->deep.count; i++) {
    const ContactBatch *batch = contact_batch(stage, stage->deep.at[i]);
    uint32_t lanes = lane_bits(batch->hidden > 0.5F * OVERLAP_BAND);
    for (; lanes; lanes &= lanes - 1) {
      add_shifts(stage, batch, (Seat){.lane = first_lane(lanes)});
    }
  }
  for (int32_t slot = 1; slot < stage->movers.count; slot++) {
    if (stage->movers.at[slot].flags & MOVER_SHIFTED) {
      const Body *body = &world->bodies.at[world->awake.at[slot]];
      Vec shift = linear_part(stage->unbound.at[slot]);
      float most = minf(MOST_PUSH_SPEED * stage->dt, maxf(0.5F * body->min_extent, SLOP));
      shift = scale(shift, minf(most * inverse_or_zero(length(shift)), 1.0F));
      stage->travel.at[slot] += motion_of(kept_out_of_walls(world, stage, body, shift), 0.0F);
    }
  }
}
