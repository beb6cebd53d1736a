// What the fields near one body do to it in a short time: their laws, made stable for any strength.
#ifndef CAROM_FORCES_PUSH_H
#define CAROM_FORCES_PUSH_H

#include "forces/field_tree.h"

/// A body at some time within a step.
typedef struct {
  int32_t index;
  float radius; // body_radius
  F4 travel;    // since the step began
  F4 velocity;
  F4 acceleration; // by gravity and the applied forces
  Vec pull;        // the force of the mutual fields
  bool held;       // by a constraint, so it will not gain what its forces would give it
} Subject;

typedef struct {
  F4 acceleration; // the mean
  F4 loss;         // the share of any further velocity that drag takes
  F4 expected;     // the body's travel afterwards, as the magnetic force assumed it
  Vec bend;        // the acceleration that the magnetic force gave
  float turning;   // the velocity that it turns aside for each unit of travel
  bool reached;    // by some field
} Push;

/// The push is held for `span`, and its drag acts for `time` at a go.
Push find_push(FieldTree *tree, const World *world, const Subject *subject, float span, float time);
/// Whether a force on the body may change while its centre stays in `box`.
bool may_vary(FieldTree *tree, const World *world, const Body *body, Box box);
/// The change of velocity that is due when a constraint or an impact has taken a body `off` the
/// travel that its magnetic force assumed.
Vec magnetic_correction(const Push *push, Vec off, Vec velocity);

INLINE F4 bounded_acceleration(F4 acceleration) {
  return clamp4(finite_or_zero4(acceleration), splat(-CAROM_MAX_ACCELERATION),
                splat(CAROM_MAX_ACCELERATION));
}

#endif
