// Takes the awake bodies into a step, and through the forces and the move of each sub-step.
//
// Most bodies are integrated by velocity Verlet, which is exact for steady forces. One in a crowd
// takes all its forces before the move instead, because that damps the shaking that the lanes leave
// in a heap. One that flies freely follows its parabola either way, and so takes the cheaper way.
#ifndef CAROM_MOTION_BODIES_H
#define CAROM_MOTION_BODIES_H

#include "motion/context.h"

/// Gives steered bodies their velocities, and makes the proxies hold for this step and its forces.
void bodies_aim(World *world, float dt);
/// Brings in the bodies that have no solver body yet.
void bodies_admit(World *world, StepContext *context);
/// Chooses each one's integrator, once it is known which are solved exactly.
void bodies_sort(World *world, StepContext *context);
/// Admits bodies in mid-step. They have no constraints, so gravity leaves them alone until the
/// next.
void bodies_admit_late(World *world, StepContext *context);

/// The acceleration that gravity and the applied forces give a dynamic body.
INLINE F4 applied_acceleration(const World *world, const Body *body) {
  return motion_of(world->header.def.gravity, 0.0F) * body->gravity_scale +
         body_response(body) * (body->force + body->push);
}

/// Whether it began the step at more than that many sizes in a usual step.
INLINE bool is_faster_than(const StepContext *context, const Body *body, float speed) {
  return furthest_move(context->bodies.at[body->slot].sweep, body->max_extent) *
             context->usual_step >
         speed * context->dt * body_size(body);
}
INLINE bool is_restless(const StepContext *context, const Body *body) {
  return is_faster_than(context, body, CALM_SPEED);
}

/// No lane pushed on it in the last sub-step.
INLINE bool is_unsupported(const StepContext *context, int32_t slot) {
  return all_lanes(context->velocity.at[slot] == context->baseline.at[slot]);
}

INLINE bool flies_freely(const StepContext *context, int32_t slot) {
  return !has_flags(context, slot, SOLVER_EXACT) && is_unsupported(context, slot);
}

/// A constraint has acted on it in this step, as far as that is known.
INLINE bool was_pushed(const StepContext *context, int32_t slot) {
  // With no branch, since the answer cannot be foreseen.
  bool marked = has_flags(context, slot, SOLVER_PUSHED | SOLVER_JOINTED);
  bool supported = !is_unsupported(context, slot);
  return marked | supported;
}

// exp(-x) and (1 - exp(-x)) / x by their series, in a form that stays right for any x.
INLINE Drive drive_over(const World *world, const Body *body, float time) {
  Drive drive = {splat(0.0F), splat(1.0F)};
  if (body->type != CAROM_DYNAMIC) {
    return drive;
  }
  drive.kick = applied_acceleration(world, body) * time;
  if (body->linear_damping + body->angular_damping > 0.0F) {
    F4 x = (F4){body->linear_damping, body->linear_damping, body->angular_damping, 0.0F} * time;
    F4 series = 1.0F + x * (0.5F + x * (1.0F / 6.0F));
    drive.damping = 1.0F / (1.0F + x * series);
    drive.kick *= series * drive.damping;
  }
  return drive;
}

/// The change that a drive makes in a velocity.
INLINE F4 drive_change(const Drive *drive, F4 velocity) {
  return velocity * (drive->damping - 1.0F) + drive->kick;
}

/// Applies forces, and the impulses that the lanes gave in the last sub-step.
void bodies_accelerate(StepContext *context);
void bodies_move(StepContext *context);
/// After the move, gives the Verlet bodies the other half of both.
void bodies_accelerate_again(StepContext *context);

#endif
