// The awake bodies' way through a step: into the stage, through the sub-steps, and back.
#ifndef CAROM_STEP_MOVERS_H
#define CAROM_STEP_MOVERS_H

#include "step/stage.h"

/// The velocity that gravity gives a body in that time.
INLINE F4 fall_in(const World *world, const Body *body, float time) {
  return motion_of(world->header.def.gravity, 0.0F) * (body->gravity_scale * time);
}

/// Gives steered bodies their velocities, and makes the bounds hold for this step and its forces.
void movers_aim(World *world, float dt);
/// Brings in the bodies that have no rows on the stage yet.
void movers_admit(World *world, Stage *stage);
/// The same in mid-step. They have no constraints, so gravity leaves them alone until the next.
void movers_admit_late(World *world, Stage *stage);
/// Lists the slots by level.
void movers_schedule(const World *world, Stage *stage);

/// Applies forces, and the impulses that the constraints gave in the last sub-step.
void movers_accelerate(Stage *stage, const int32_t *slots, int32_t count);
void movers_move(Stage *stage, const int32_t *slots, int32_t count, float h);

/// Writes the new poses and velocities. Returns whether some body has been still for long enough.
bool movers_finish(World *world, Stage *stage);

#define TIME_TO_SLEEP 0.5F

#endif
