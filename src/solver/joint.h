// What a joint is. It has up to three axes, each one scalar function of the two poses. A kind of
// joint only says what its axes are; locks, limits, motors and springs then act on any axis, and
// every solver works from that list of constraints.
#ifndef CAROM_SOLVER_JOINT_H
#define CAROM_SOLVER_JOINT_H

#include "base/link.h"
#include "base/motion.h"
#include "base/spline.h"

#define JOINT_AXES 3
#define MOST_JOINT_CONSTRAINTS 6

typedef enum { PART_LOCK, PART_LOWER, PART_UPPER, PART_MOTOR, PART_SPRING, JOINT_PARTS } JointPart;

/// A constraint that has a lane keeps its colour, from 1 to this, from step to step.
#define KEPT_COLORS 31

typedef enum {
  JOINT_RETUNED = 1, // since the last step
  JOINT_BROKEN = 2,  // in the step that is running
  JOINT_COLOR_UNIT = 4,
  JOINT_COLOR = KEPT_COLORS * JOINT_COLOR_UNIT, // in a net
} JointFlags;

/// A row of the world's table. Body 0 is the static ground.
typedef struct {
  _Alignas(F4) int32_t kind;
  int32_t body[2];
  int32_t collide;
  Vec anchor[2];    // in the bodies' frames
  float rest_angle; // b's angle less a's when `angle` is 0
  float angle;      // how far it has turned, counting whole turns
  Vec reaction[2];  // the mean force on each body in the last step
  float torque[2];
  CaromJointTuning tuning;
  float impulses[JOINT_AXES];            // along each axis, in the step so far
  float forces[JOINT_AXES][JOINT_PARTS]; // to start the next step from
  Vec axis;                              // of unit length, or none
  Vec ground[2];
  float length, ratio;
  float slip; // of a gear or a coupling
  union {
    int32_t coupled[2]; // a coupling's joints
    struct {
      int32_t first_knot, knot_count; // of a path
    };
  };
  int16_t loop;        // a path closes
  int16_t was_coupled; // some coupling may refer to it
  uint32_t flags;
  uint32_t age; // see WorldHeader.ages

  // Bookkeeping, which the hash leaves out.
  Link links[2];
} Joint;

/// The two bodies at some time in a step.
typedef struct {
  Vec center[2];     // when the step began
  Vec offset[2];     // of each anchor from there
  Vec arm[2];        // from each centre of mass to its anchor
  Vec separation;    // from a's anchor to b's
  Vec rotation;      // of a
  float turn[2];     // since the step began
  float angle;       // the joint's
  const Knot *knots; // the world's
} JointPose;

/// An axis's value, and how fast it changes with each body's velocity.
typedef struct {
  F4 jacobian[2];
  float value;
} JointAxis;

typedef struct {
  void (*find_axes)(const Joint *joint, const JointPose *pose, JointAxis *axes);
  /// What the user reads as its position. Without this, the value of the drive axis.
  float (*position)(const Joint *joint, const JointPose *pose);
  /// Keeps what it must remember of a step. Without this, its angle follows b less a.
  void (*advance)(Joint *joint, const JointPose *pose);
  int32_t axes;
  int32_t locks;      // the first axes, which are held at 0
  int32_t drive_axis; // where the limit and the spring act
  int32_t motor_axis;
  int32_t parts;      // the CaromJointParts that it may have
  bool rigid;         // with no parts, the drive axis is held at `length`
  bool rope;          // and only from growing
  bool slides;        // the drive axis is a length
  bool has_direction; // it needs an `axis`
  bool pulls;         // every axis has the spring, and they share `max_force`
  bool drives;        // every axis has a motor, and the first two share `max_force`
  bool central;       // its anchors are the centres of mass
  bool swings;        // the last axis lies across the drive axis, and turns with it
  bool hinge;         // it is a pin and an angle, which trees and nets take four at a time
} JointKind;

#define JOINT_KINDS (CAROM_COUPLING + 1)
/// By CaromJointKind.
extern const JointKind *const joint_kinds[JOINT_KINDS];

/// One part on one axis. Its impulse has the sign of the axis, so an upper limit's is negative.
typedef struct {
  int32_t axis;
  JointPart part;
  float target; // a value, or a motor's speed
  float min_force, max_force;
  float stiffness, damping, mass; // of a spring
} JointConstraint;

/// How far a lock or a limit is from being met, with the sign of its axis.
INLINE float constraint_error(const JointConstraint *constraint, float value) {
  float error = value - constraint->target;
  if (constraint->part == PART_LOWER || constraint->part == PART_UPPER) {
    return constraint->part == PART_LOWER ? minf(error, 0.0F) : maxf(error, 0.0F);
  }
  return constraint->part == PART_LOCK ? error : 0.0F;
}

/// What a spring's impulse falls by for each unit of speed, in each half of a sub-step.
typedef struct {
  F4 first, second;
} SpringDrag;

/// The implicit midpoint rule keeps a spring's energy, and both halves of the sub-step get its
/// force. One that is too stiff for the sub-step would ring. So it turns into backward Euler once
/// it takes over a quarter of its own speed in half a sub-step, as an undamped one does at a radian
/// of its cycle a sub-step.
INLINE SpringDrag spring_drag(F4 stiffness, F4 damping, F4 mass, float h) {
  F4 midpoint = 0.5F * h * (damping + 0.5F * h * stiffness);
  F4 implicit = clamp4(midpoint * inverse_or_zero4(mass) - 0.25F, splat(0.0F), splat(1.0F));
  F4 first = midpoint + implicit * (0.25F * h * h) * stiffness;
  return (SpringDrag){first, implicit * first};
}

/// A place on a path joint's wire.
typedef struct {
  Vec knot, offset; // it is at their sum, which would lose digits
  Vec tangent;
} WirePoint;

/// Past an end of the wire, it runs straight on.
WirePoint wire_at(const Joint *joint, const Knot *knots, double way);
INLINE Vec wire_chord(const WirePoint *from, const WirePoint *to) {
  return add(sub(to->knot, from->knot), sub(to->offset, from->offset));
}

/// One end of its range, which for a path lies on the curve.
JointConstraint joint_limit(const Joint *joint, JointPart part);
/// Puts a new path joint at the nearest point of its curve.
void path_start(Joint *joint, const JointPose *pose);

/// Lists the constraints, those that should have the last word last, and returns their number.
/// `response` is each body's (1/m, 1/m, 1/I, 0).
int32_t joint_constraints(const Joint *joint, const JointAxis *axes, const F4 response[2],
                          JointConstraint *out);
/// The energy that its spring holds, or 0. state/joints.h has this for a joint as it lies now.
float joint_elastic_energy(const Joint *joint, const JointAxis *axes, const F4 response[2]);

#endif
