// The mechanisms whose factor would fill in, such as cloth and lattices. Their joints are stiff
// springs, solved one after another as contacts are, so they give a little under load.
#ifndef CAROM_NETS_NETS_H
#define CAROM_NETS_NETS_H

#include "motion/coloring.h"
#include "nets/hinge.h"

/// A joint that is no hinge, and is solved one constraint at a time.
typedef struct {
  JointAxis axes[JOINT_AXES];
  F4 response[4]; // the last two are a coupling's carriers
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  float impulses[MOST_JOINT_CONSTRAINTS];
  int32_t index, count, ends, slot[4];
} SingleJoint;

typedef struct {
  StepContext *context;
  Softness softness;
  Coloring coloring;
  TABLE(HingeBatch) hinges;
  TABLE(HingeAngle) angles;
  TABLE(SingleJoint) singles;
} Nets;

/// Takes those of the joints whose bodies are solved in no other way, and starts them from the last
/// step's forces. Call it before the contacts have their lanes, since it may raise inertias.
void nets_take(World *world, Nets *nets, const IndexTable *joints);
/// Applies springs, and undoes errors softly.
void nets_push(World *world, Nets *nets);
/// After the move: takes back the speed that pushing gave.
void nets_relax(World *world, Nets *nets);
/// Gives the joints their impulses and forces.
void nets_store(World *world, const Nets *nets);

#endif
