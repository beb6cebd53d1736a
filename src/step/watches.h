// Predicts when the watched pairs will strike, and queues those that will in this sub-step.
#ifndef CAROM_STEP_WATCHES_H
#define CAROM_STEP_WATCHES_H

#include "step/stage.h"

/// A pair that closes by this many times its size in a step is too fast for a lane.
#define FAST_SIZES 2.0F
/// Nearer than this, a pair rests unless it is only just arriving.
#define RESTING_SEPARATION 1e-3F
/// A slower approach than this is no impact.
#define LEAST_IMPACT_SPEED 1e-3F
/// The solver's own unrest stays below this.
#define LEAST_BOUNCE_SPEED 0.02F
/// A bounce that the load would reverse within this time is left out, so that bouncing ends.
#define SHORTEST_RISE (1.0F / 120.0F)

/// Lanes would answer a faster blow on a stack with a rebound, so it is played as an impact.
#define LEAST_BLOW_SPEED 0.5F
/// A blow is not followed into a heap, where it would cost too much, or along joints.
#define BODY_TANGLED (BODY_HEAPED | BODY_JOINED)

/// The acceleration that pressed a pair together in the last step.
INLINE float loading_of(const Contact *contact, const Body *a, const Body *b) {
  return (contact->forces[0] + contact->forces[1]) * (a->inverse_mass + b->inverse_mass);
}

/// The slowest approach from which a pair bounces. Its restitution is not 0.
INLINE float least_bounce_speed(const Contact *contact, float pressing) {
  return maxf(pressing * SHORTEST_RISE / contact->restitution, LEAST_BOUNCE_SPEED);
}

/// Inside a heap, bounces that lose energy die out at once, so they are not played.
INLINE bool is_smothered(const World *world, const Contact *contact) {
  const Body *a = &world->bodies.at[contact->body[0]];
  const Body *b = &world->bodies.at[contact->body[1]];
  return (b->flags & BODY_BURIED) && ((a->flags & BODY_BURIED) || a->type != CAROM_DYNAMIC) &&
         contact->restitution < 1.0F;
}

/// The pair does not bounce and began the step moving as one, so a blow on either is one on both.
bool is_stacked(const World *world, const Contact *contact);

/// The acceleration that presses a pair together along `normal`: its load, or the forces on it.
float pressing_of(const World *world, const Stage *stage, const Contact *contact, Vec normal);

/// False if memory cannot grow.
bool watch_contact(Stage *stage, int32_t contact);
INLINE Watch *watch_of(const Stage *stage, int32_t contact) {
  return &stage->watches.at[stage->roles.at[contact].watch - 1];
}
bool will_meet(const World *world, const Stage *stage, const Contact *contact);

void predict(World *world, Stage *stage, Watch *watch);
/// Readies the queue for the sub-step that starts now.
void predict_all(World *world, Stage *stage);
/// Predicts again for all that is near a body whose velocity has just changed, and counts them.
int32_t predict_around(World *world, Stage *stage, const Body *body);

#endif
