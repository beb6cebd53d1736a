// What contacts and joints have in common when they are solved four at a time. No two lanes of a
// batch share a dynamic body. A lane with no owner has no mass and does nothing: it joins slot 0,
// which never moves, to itself. What one lane holds never changes another's bits.
#ifndef CAROM_MOTION_LANES_H
#define CAROM_MOTION_LANES_H

#include "motion/context.h"

#define LANE(field, lane) (((float *)&(field))[lane])
#define INT_LANE(field, lane) (((int32_t *)&(field))[lane])

/// Four floats from each of four rows, from `field` on, as lanes.
#define COLUMNS(rows, field)                                                                       \
  transpose(*(const F4 *)&(rows)[0]->field, *(const F4 *)&(rows)[1]->field,                        \
            *(const F4 *)&(rows)[2]->field, *(const F4 *)&(rows)[3]->field)

/// The initializer of a vector that has that field of each of four rows.
#define EACH_OF(rows, field)                                                                       \
  { (rows)[0]->field, (rows)[1]->field, (rows)[2]->field, (rows)[3]->field }

typedef struct {
  I4 offset[2]; // of each body's row of motion, in bytes
  F4 inverse_mass[2], inverse_inertia[2];
} BatchHead;

/// A rigid constraint made into a stiff, damped spring, as in Erin Catto's soft constraints.
typedef struct {
  float rate;  // of the error that is undone a second
  float scale; // of the rigid impulse that is applied
} Softness;

/// `phase` is the angle of its cycle that the spring turns through in a quarter of a usual step.
INLINE Softness make_softness(const StepContext *context, float phase, float damping_ratio) {
  float angular_frequency = phase * context->spring_rate;
  float drag = 2.0F * damping_ratio + context->h * angular_frequency;
  float firmness = context->h * angular_frequency * drag;
  return (Softness){angular_frequency / drag, firmness / (1.0F + firmness)};
}

/// The error at which a soft constraint settles, for each unit of speed that its impulse would
/// give.
INLINE float sag_time(Softness soft) { return (1.0F - soft.scale) / (soft.scale * soft.rate); }

INLINE int32_t slot_offset(int32_t slot) { return slot * (int32_t)sizeof(F4); }

INLINE int32_t offset_slot(const I4 *offsets, int32_t lane) {
  return (int32_t)(((const uint32_t *)offsets)[lane] / sizeof(F4));
}

INLINE SolverBody *lane_body(const StepContext *context, const BatchHead *head, int32_t side,
                             int32_t lane) {
  size_t offset = ((const uint32_t *)&head->offset[side])[lane];
  return (SolverBody *)((char *)context->bodies.at + offset * (sizeof(SolverBody) / sizeof(F4)));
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

INLINE Quad motion_rows(Motion4 motion) {
  return transpose(motion.linear.x, motion.linear.y, motion.angular, splat(0.0F));
}

INLINE void scatter(F4 *rows, const I4 *offsets, Motion4 motion) {
  Quad each = motion_rows(motion);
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
INLINE I4 lanes_of(uint32_t bits) { return ((I4){1, 2, 4, 8} & (int32_t)bits) != 0; }
/// Whether each has any of `flag`. Hosts build a vector constant anew for each use, so one bit is
/// found by shifts.
INLINE I4 has_flag(I4 flags, int32_t flag) {
  return flag & (flag - 1) ? (flags & flag) != 0 : flags << __builtin_clz((uint32_t)flag) >> 31;
}

INLINE Vec4 unrotate4(Vec4 rotation, Vec4 a) {
  return (Vec4){dot4(rotation, a), cross4(rotation, a)};
}
INLINE Vec4 left_of4(Vec4 a) { return (Vec4){-a.y, a.x}; }
INLINE Vec4 keep_vec4(I4 mask, Vec4 a) { return (Vec4){keep(mask, a.x), keep(mask, a.y)}; }
INLINE Vec4 pick_vec4(I4 mask, Vec4 yes, Vec4 no) {
  return (Vec4){pick(mask, yes.x, no.x), pick(mask, yes.y, no.y)};
}
INLINE F4 length4(Vec4 a) { return root4(dot4(a, a)); }
INLINE F4 rough_length4(Vec4 a) { return abs4(a.x) + abs4(a.y); }

#endif
