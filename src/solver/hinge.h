// Sweeps revolute and weld joints four at a time. Ropes, nets and rag dolls have these by the
// thousand. The pin and the angle are solved as one block.
#ifndef CAROM_SOLVER_HINGE_H
#define CAROM_SOLVER_HINGE_H

#include "solver/batch.h"

/// What the angle does. A weld is a limit with no play.
typedef struct {
  F4 angle;
  Vec4 pin_share; // the pin's impulse that goes with a unit angular impulse, reversed
  F4 response, mass;
  F4 min, max, limit_impulse;
  F4 speed, max_impulse, motor_impulse;
  F4 frequency, damping_ratio, stiffness, damping, rest, max_spring_impulse, spring_impulse;
  F4 total;
} HingeAngle;

typedef struct {
  uint32_t parts; // the CaromJointParts that some lane has
  int32_t angle;  // the place of its HingeAngle, if it has parts
  BatchHead head;
  Vec4 first_arm[2]; // from each centre of mass to its anchor, when the step begins
  Vec4 first_separation;
  F4 first_angle;
  Vec4 arm[2], separation;
  F4 mass_xx, mass_xy, mass_yy;
  Vec4 impulse, total; // on b: in this sub-step, and in the step so far
  F4 length;           // no larger error is seen
  I4 owner;            // 1 + the index of the joint
} HingeBatch;

typedef struct {
  HingeBatch *batches;
  HingeAngle *angles;
  int32_t count;
} Hinges;

/// Finds the masses, and starts the first sub-step from the impulses that the batches hold.
void hinges_prepare(Hinges hinges, const Motions *motions);
/// Applies springs, and undoes errors softly.
void hinges_push(Hinges hinges, const Motions *motions, const SubstepParams *params);
/// After the move: takes back the speed that pushing gave.
void hinges_relax(Hinges hinges, const Motions *motions, const SubstepParams *params);

#endif
