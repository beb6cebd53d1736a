// What contacts and joints have in common when they are solved four at a time. No two lanes of a
// batch share a dynamic body. A lane of all zeros does nothing: it joins slot 0, which never moves,
// to itself.
#ifndef CAROM_SOLVER_BATCH_H
#define CAROM_SOLVER_BATCH_H

#include "base/lanes.h"

#define MOST_PUSH_SPEED 3.0F
/// Of an error that its load does not explain, a constraint sees this much in a step.
#define MENDED_ERROR 5e-4F

/// Every batch starts with this. All that follows `used` is four lanes wide.
typedef struct {
  int32_t group;  // batches are solved in the order of their groups
  int32_t level;  // it takes 2^level times the sub-steps
  uint32_t parts; // what some lane needs, as each kind of batch defines it
  int32_t used;
  I4 owner;     // 1 + the index of the contact or joint
  I4 offset[2]; // of each body's row in Motions, in bytes
  F4 inverse_mass[2], inverse_inertia[2];
  F4 load; // the force that it bore in the last step
} BatchHead;

/// Rows of (x, y, angle, 0), by slot.
typedef struct {
  F4 *velocity;
  F4 *travel; // since the step began
  /// The velocity without this sub-step's constraint impulses. The difference starts the next one.
  F4 *unbound;
} Motions;

/// A rigid constraint made into a stiff, damped spring, as in Erin Catto's soft constraints.
typedef struct {
  float rate;  // of the error that is undone a second
  float scale; // of the rigid impulse that is applied
} Softness;

typedef struct {
  float h, inverse_h; // the length of a sub-step
  Softness contact, anchored, joint;
  float usual_joint_rate; // that of level 0

  bool stiffened; // the level is above 0
} Pace;

INLINE Softness make_softness(float angular_frequency, float damping_ratio, float h) {
  float drag = 2.0F * damping_ratio + h * angular_frequency;
  float firmness = h * angular_frequency * drag;
  return (Softness){angular_frequency / drag, firmness / (1.0F + firmness)};
}

/// The error at which a soft constraint settles under an impulse that would give it this speed.
INLINE F4 sag_under(F4 speed, Softness soft) {
  return speed * ((1.0F - soft.scale) / (soft.scale * soft.rate));
}

INLINE int32_t batch_slot(const BatchHead *head, int32_t side, int32_t lane) {
  return (int32_t)(((const uint32_t *)&head->offset[side])[lane] / sizeof(F4));
}

/// The motion of four bodies.
typedef struct {
  Vec4 linear;
  F4 angular;
} Motion4;

INLINE F4 *row_at(F4 *rows, const I4 *offsets, int32_t lane) {
  return (F4 *)((char *)rows + ((const int32_t *)offsets)[lane]);
}

INLINE Motion4 gather(F4 *rows, const I4 *offsets) {
  Quad all = transpose(*row_at(rows, offsets, 0), *row_at(rows, offsets, 1),
                       *row_at(rows, offsets, 2), *row_at(rows, offsets, 3));
  return (Motion4){{all.x, all.y}, all.z};
}

INLINE void scatter(F4 *rows, const I4 *offsets, Motion4 motion) {
  Quad each = transpose(motion.linear.x, motion.linear.y, motion.angular, splat(0.0F));
  *row_at(rows, offsets, 0) = each.x;
  *row_at(rows, offsets, 1) = each.y;
  *row_at(rows, offsets, 2) = each.z;
  *row_at(rows, offsets, 3) = each.w;
}

/// Gives the bodies on one side a linear and an angular impulse.
INLINE void strike(Motion4 *motion, const BatchHead *head, int32_t side, Vec4 linear, F4 angular) {
  motion->linear = add4(motion->linear, scale4(linear, head->inverse_mass[side]));
  motion->angular += head->inverse_inertia[side] * angular;
}

/// What is fit to keep: no NaN or infinity, and nothing so small that it would slow the processor.
INLINE F4 finite_or_zero(F4 value) {
  return keep((abs4(value) < HUGE_FLOAT) & (abs4(value) > 1.0F / HUGE_FLOAT), value);
}

#endif
