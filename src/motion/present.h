// Where the bodies are at StepContext.now, which may lie inside a sub-step.
#ifndef CAROM_MOTION_PRESENT_H
#define CAROM_MOTION_PRESENT_H

#include "collide/ghosts.h"
#include "collide/narrow.h"
#include "geometry/time_of_impact.h"
#include "motion/context.h"
#include "state/joints.h"

typedef struct {
  F4 travel, velocity;
  Vec acceleration; // none for a body that is held in a crowd
} BodyState;

BodyState state_now(const StepContext *context, int32_t slot);

INLINE Poses poses_now(const StepContext *context) {
  return (Poses){context->travel.at, context->velocity.at, context->now - context->substep_start};
}

/// Positions are taken from `origin`, which should be near, to keep their digits.
Sweep piece_sweep(const World *world, int32_t piece, float size, Vec origin, BodyState state);

typedef struct {
  Vec origin;
  Sweep sides[2];
} SweepPair;

SweepPair sweeps_now(const World *world, const StepContext *context, const Contact *contact);

/// Where a pair is nearest now. The normal and the velocity are b's, as a sees them.
typedef struct {
  Vec point, normal, velocity;
  float separation;
} Meeting;

Meeting meeting_now(const World *world, const StepContext *context, const Contact *contact);

INLINE Placement placement_after(const Body *body, F4 travel) {
  return (Placement){travel, frame_after(body, travel, body->frame.position).rotation};
}

/// A body's travel when the sub-step began, or after its move.
INLINE F4 settled_travel(const StepContext *context, int32_t slot) {
  const VerletBody *verlet = verlet_body(context, slot);
  return verlet ? verlet->start : context->travel.at[slot];
}

/// A joint's axes at its bodies' settled travel.
JointPose joint_axes_now(const World *world, const StepContext *context, const Joint *joint,
                         JointAxis *axes);

#endif
