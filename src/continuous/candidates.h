// Predicts when the watched pairs will strike, and queues those that will in this sub-step.
#ifndef CAROM_CONTINUOUS_CANDIDATES_H
#define CAROM_CONTINUOUS_CANDIDATES_H

#include "continuous/continuous.h"

INLINE bool has_constraint(const ContactSlot *slot) { return slot->lane || slot->use == USE_ROWS; }

/// The acceleration that pressed a pair together in the last solve.
INLINE float load_of(const World *world, const Contact *contact) {
  return (contact->forces[0] + contact->forces[1]) *
         (world->bodies.at[contact->body[0]].inverse_mass +
          world->bodies.at[contact->body[1]].inverse_mass);
}

/// The slowest rebound that is played. What presses the pair together would soon undo a slower one.
float least_rebound(const World *world, const StepContext *context, const Contact *contact,
                    Vec normal);

/// Null if the contact is not watched.
INLINE Candidate *candidate_of(const Continuous *continuous, int32_t contact) {
  int32_t place = continuous->context->slots.at[contact].candidate;
  return place && place <= continuous->candidates.count ? &continuous->candidates.at[place - 1]
                                                        : NULL;
}

void predict(World *world, Continuous *continuous, int32_t index);
/// Readies the queue for the sub-step that starts now.
void predict_all(World *world, Continuous *continuous);
/// Predicts again for all that is near a body whose velocity has just changed, and counts them.
int32_t predict_around(World *world, Continuous *continuous, const Body *body);

#endif
