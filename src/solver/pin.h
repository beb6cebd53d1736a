// A revolute joint with no limit, motor or spring. Ropes, nets and rag dolls have these by the
// thousand, so they get a kernel that does only their work.
#ifndef CAROM_SOLVER_PIN_H
#define CAROM_SOLVER_PIN_H

#include "solver/joint.h"

typedef struct {
  BatchHead head;
  JointArms start;
  Vec4 arm[2], separation;
  F4 mass_xx, mass_xy, mass_yy;
  Vec4 impulse; // on b; a force before pins_prepare
  Vec4 total;
} PinBatch;

void pins_prepare(PinBatch *batch, const Motions *motions, const Pace *pace);
void pins_push(PinBatch *batches, const int32_t *order, int32_t count, const Motions *motions,
               const Pace *pace);
void pins_relax(PinBatch *batches, const int32_t *order, int32_t count, const Motions *motions);

#endif
