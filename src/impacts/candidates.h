// Predicts when the watched pairs will strike, and queues those that will in this sub-step.
#ifndef CAROM_IMPACTS_CANDIDATES_H
#define CAROM_IMPACTS_CANDIDATES_H

#include "impacts/scratch.h"

/// The acceleration that pressed a pair together in the last solve.
INLINE float load_of(const World *world, const Contact *contact) {
  return contact_load(contact) * (world->bodies.at[contact->body[0]].inverse_mass +
                                  world->bodies.at[contact->body[1]].inverse_mass);
}

/// The slowest rebound that is played. What presses the pair together would soon undo a slower one.
float least_rebound(const World *world, const StepContext *context, const Contact *contact,
                    Vec normal);

/// Null if the contact is not watched.
INLINE Candidate *candidate_of(const Impacts *impacts, int32_t contact) {
  int32_t place = impacts->contacts->slots.at[contact].watch;
  return place && place <= impacts->candidates.count ? &impacts->candidates.at[place - 1] : NULL;
}

void predict(World *world, Impacts *impacts, int32_t index);
/// Readies the queue for the sub-step that starts now.
void predict_all(World *world, Impacts *impacts);
/// Predicts again for all that is near a body whose velocity has just changed, and counts them.
int32_t predict_around(World *world, Impacts *impacts, const Body *body);

#endif
