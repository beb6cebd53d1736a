// The scratch of a step's impacts.
#ifndef CAROM_IMPACTS_SCRATCH_H
#define CAROM_IMPACTS_SCRATCH_H

#include "direct/islands.h"

/// A pair that loses energy and strikes this often in a sub-step is collapsing, and stops bouncing.
#define COLLAPSE_REPEATS 24

/// A pair that is watched for its time of impact. It has the same place in Contacts.watched.
typedef struct {
  float time;      // of its next impact, from the start of the step; HUGE_FLOAT for none
  int32_t round;   // the last round of impacts that looked at it
  float spent;     // the share of a blow's speed that its bounces in this sub-step have taken
  int16_t repeats; // its impacts in this sub-step
  bool certain;    // both bodies fly freely, so `time` holds for later sub-steps
  bool stuck;      // it met without a bounce in this sub-step
} Candidate;

/// An entry in the queue. It is out of date if its contact has since been given another time.
typedef struct {
  float time;
  int32_t contact;
} Appointment;

/// Where a body's last impact in this step left it.
typedef struct {
  Vec shift;
  float turn, time;
} Deflection;

/// A body's place in a cascade: the bodies that this step's impacts have linked. They form a
/// disjoint-set forest, whose roots hold the counts.
typedef struct {
  int32_t parent; // a slot
  int32_t bodies;
  int32_t work; // in impacts, in the sub-step that began at `since`
  float since;
  bool overrun; // it had too many, so its pairs are left to constraints for the rest of the step
} Cascade;

/// What the guard makes of a body that has gone through a wall.
typedef struct {
  F4 travel, velocity;
  int32_t slot;
  Deflection since; // where the path that was judged began
  bool carried;     // by a dynamic wall
} HeldBody;

typedef struct {
  StepContext *context;
  Contacts *contacts;
  Direct *direct;
  TABLE(Candidate) candidates;
  TABLE(Appointment) queue;
  // By slot, for the bodies that are SOLVER_DEFLECTED.
  TABLE(Deflection) deflections;
  TABLE(Cascade) cascades;
  IndexTable driven;   // slots that a joint, a field or the direct solve may speed up
  IndexTable strayed;  // those of them that it has
  KeyTable rebounding; // the ages and indices of joints whose limits have restitution
  KeyTable breaking;   // likewise, for contacts that have passed a shape's break impulse
  TABLE(float) loads;  // by contact, when the step began; for what may shatter
  TABLE(HeldBody) held;
  Assembly assembly; // of the round that is being played
  int32_t round;
} Impacts;

#endif
