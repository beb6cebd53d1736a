#include "soft/rigid.h"

RigidMotion rigid_motion(const StepContext *context, const Body *body) {
  int32_t slot = body->slot < context->bodies.count ? body->slot : 0;
  return (RigidMotion){context->travel.at[slot], context->velocity.at[slot]};
}

void rigid_kick(StepContext *context, const Body *body, F4 change) {
  assert(body->type == CAROM_DYNAMIC);
  if (body->slot > 0 && body->slot < context->bodies.count) {
    add_velocity(context, body->slot, change);
  }
}
