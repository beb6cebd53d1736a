// The scratch of continuous collision. Like the solvers', it is no part of the state.
#ifndef CAROM_CONTINUOUS_CONTINUOUS_H
#define CAROM_CONTINUOUS_CONTINUOUS_H

#include "dynamics/context.h"

/// A pair that is watched for its time of impact. It has the same place in StepContext.candidates.
typedef struct {
  float time;      // of its next impact, from the start of the step; HUGE_FLOAT for none
  int32_t round;   // the last round of impacts that looked at it
  int16_t repeats; // its impacts in this sub-step
  bool certain;    // both bodies fly freely, so `time` holds for later sub-steps
  bool stuck;      // it met without a bounce in this sub-step
} Candidate;

/// Where a body's last impact in this step left it, if it is SOLVER_DEFLECTED.
typedef struct {
  Vec shift;
  float turn, time;
} Deflection;

typedef struct {
  StepContext *context;
  TABLE(Candidate) candidates;
  KeyTable queue;                // of times and places in `candidates`
  TABLE(Deflection) deflections; // by slot
  IndexTable driven;             // slots that a joint or the direct solve may speed up
  int32_t round;
  bool overrun; // there were too many impacts, so pairs with a constraint are left to it
} Continuous;

#endif
