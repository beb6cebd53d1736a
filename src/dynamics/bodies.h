// Takes the awake bodies through a step: into the solvers, through the sweeps' sub-steps, and back.
// Nothing that is not finite comes back: such a body is stopped and reported.
#ifndef CAROM_DYNAMICS_BODIES_H
#define CAROM_DYNAMICS_BODIES_H

#include "dynamics/context.h"

/// Gives steered bodies their velocities, and makes the proxies hold for this step and its forces.
void bodies_aim(World *world, float dt);
/// Brings in the bodies that have no solver body yet.
void bodies_admit(World *world, StepContext *context);
/// The same in mid-step. They have no constraints, so gravity leaves them alone until the next.
void bodies_admit_late(World *world, StepContext *context);

/// The acceleration that gravity and the applied forces give a dynamic body.
INLINE F4 applied_acceleration(const World *world, const Body *body) {
  return motion_of(world->header.def.gravity, 0.0F) * body->gravity_scale +
         body_response(body) * (body->force + body->push);
}

/// No sweep pushed on it in the last sub-step.
INLINE bool flies_freely(const StepContext *context, int32_t slot) {
  return !is_direct(context, slot) &&
         all_lanes(context->velocity.at[slot] == context->unbound.at[slot]);
}

/// A constraint has acted on it in this step, as far as that is known.
INLINE bool was_pushed(const StepContext *context, int32_t slot) {
  // With no branch, since the answer cannot be foreseen.
  bool marked = context->bodies.at[slot].flags & (SOLVER_PUSHED | SOLVER_JOINTED);
  bool direct = is_direct(context, slot);
  bool free = all_lanes(context->velocity.at[slot] == context->unbound.at[slot]);
  return marked | !(direct | free);
}

Drive drive_over(const World *world, const Body *body, float time);

/// Applies forces, and the impulses that the sweeps gave in the last sub-step.
void bodies_accelerate(StepContext *context);
void bodies_move(StepContext *context);

/// Writes the new poses and velocities. Returns whether some body has been still for long enough.
bool bodies_finish(World *world, StepContext *context);

#endif
