// Solves a net's revolute and weld joints four at a time. The pin and the angle are one block.
#ifndef CAROM_NETS_HINGE_H
#define CAROM_NETS_HINGE_H

#include "motion/lanes.h"

/// A user's spring gives j = -h k x - drag v', where v' is the speed that j itself leaves. It is
/// explicit, which keeps its energy, up to 0.35 radians of its cycle in a sub-step. By twice that
/// it is implicit, which keeps it stable.
INLINE F4 net_spring_drag(F4 stiffness, F4 damping, F4 response, float h) {
  F4 phase = h * root4(stiffness * response);
  F4 implicit = clamp4(phase / 0.35F - 1.0F, splat(0.0F), splat(1.0F));
  return h * (damping + implicit * h * stiffness);
}

/// What the angle does. A weld is a limit with no play.
typedef struct {
  F4 angle;
  Vec4 pin_share; // the pin's impulse that goes with a unit angular impulse, reversed
  F4 response, mass;
  F4 min, max, limit_impulse;
  F4 speed, max_impulse, motor_impulse;
  F4 frequency, damping_ratio, stiffness, damping, rest, max_spring_impulse, spring_impulse;
  F4 total, most; // in the step so far, and what its rating allows
} HingeAngle;

typedef struct {
  uint32_t parts; // the CaromJointParts that some lane has
  int32_t angle;  // the place of its HingeAngle, if it has parts
  bool rated;     // some lane can break
  BatchHead head;
  Vec4 first_arm[2]; // from each centre of mass to its anchor, when the step begins
  Vec4 first_separation;
  F4 first_angle;
  Vec4 arm[2], separation;
  F4 mass_xx, mass_xy, mass_yy;
  Vec4 impulse, total; // on b: in this sub-step, and in the step so far
  F4 most;             // that its rating allows in the step
  F4 length;           // no larger error is seen
  I4 owner;            // 1 + the index of the joint
} HingeBatch;

typedef struct {
  HingeBatch *batches;
  HingeAngle *angles;
  int32_t count;
  Softness softness;
} Hinges;

/// Finds the masses, and starts the first sub-step from the impulses that the batches hold.
void hinges_prepare(Hinges hinges, StepContext *context);
/// Applies springs, and undoes errors softly.
void hinges_push(Hinges hinges, StepContext *context);
/// After the move: takes back the speed that pushing gave.
void hinges_relax(Hinges hinges, StepContext *context);

#endif
