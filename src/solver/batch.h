// What contacts and hinges have in common when they are swept four at a time. No two lanes of a
// batch share a dynamic body. A lane with no owner has no mass and does nothing: it joins slot 0,
// which never moves, to itself.
#ifndef CAROM_SOLVER_BATCH_H
#define CAROM_SOLVER_BATCH_H

#include "base/motion.h"
#include "step/tuning.h"

typedef struct {
  I4 offset[2]; // of each body's row in Motions, in bytes
  F4 inverse_mass[2], inverse_inertia[2];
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
} SubstepParams;

INLINE Softness make_softness(float angular_frequency, float damping_ratio, float h) {
  float drag = 2.0F * damping_ratio + h * angular_frequency;
  float firmness = h * angular_frequency * drag;
  return (Softness){angular_frequency / drag, firmness / (1.0F + firmness)};
}

/// The error at which a soft constraint settles, for each unit of speed that its impulse would
/// give.
INLINE float sag_time(Softness soft) { return (1.0F - soft.scale) / (soft.scale * soft.rate); }

/// A user's spring gives j = -h k x - drag v', where v' is the speed that j itself leaves.
INLINE F4 spring_drag(F4 stiffness, F4 damping, F4 response, float h) {
  F4 phase = h * root4(stiffness * response);
  F4 implicit = clamp4(phase / EXPLICIT_PHASE - 1.0F, splat(0.0F), splat(1.0F));
  return h * (damping + implicit * h * stiffness);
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

/// Empties the lanes that are not in `kept`, in the first `bytes` of a batch.
INLINE void keep_lanes(void *batch, uint32_t bytes, I4 kept) {
  for (uint32_t i = 0; i < bytes / sizeof(I4); i++) {
    ((I4 *)batch)[i] &= kept;
  }
}

INLINE I4 all_but_lane(int32_t lane) { return (I4){0, 1, 2, 3} != lane; }

#endif
