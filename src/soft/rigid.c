#include "soft/rigid.h"

#include "motion/bodies.h"

RigidMotion rigid_motion(const StepContext *context, const Body *body) {
  int32_t slot = body->slot < context->bodies.count ? body->slot : 0;
  return (RigidMotion){context->travel.at[slot], context->velocity.at[slot]};
}

F4 rigid_acceleration(const StepContext *context, const Body *body, const LentForce *lent) {
  if (body->slot == 0 || body->slot >= context->bodies.count) {
    return splat(0.0F);
  }
  Drive drive = context->drives.at[body->slot];
  drive.kick = all_lanes(drive.kick == lent->pushed[0]) ? lent->own[0] : drive.kick;
  return drive_change(&drive, context->velocity.at[body->slot]) * context->inverse_h;
}

// A field may have given the body a new drive since the last push.
static void lend(F4 *kick, F4 added, F4 *own, F4 *pushed) {
  *own = all_lanes(*kick == *pushed) ? *own : *kick;
  *kick = *pushed = *own + added;
}

void rigid_push(StepContext *context, const Body *body, F4 kick, F4 spread, LentForce *lent) {
  assert(body->type == CAROM_DYNAMIC);
  int32_t slot = body->slot;
  if (slot == 0 || slot >= context->bodies.count) {
    return;
  }
  lend(&context->drives.at[slot].kick, spread, &lent->own[0], &lent->pushed[0]);
  VerletBody *verlet = verlet_body(context, slot);
  if (verlet) {
    lend(&verlet->half.kick, 0.5F * spread, &lent->own[1], &lent->pushed[1]);
  }
  if (any_lane(kick != 0.0F)) {
    add_velocity(context, slot, kick);
  }
  // No impact was predicted for its new path, so it must be guarded against passing through.
  if (any_lane((kick != 0.0F) | (spread != 0.0F)) && !(body->flags & BODY_SOFT)) {
    context->bodies.at[slot].flags |= SOLVER_PUSHED;
  }
}
