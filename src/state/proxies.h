// Keeps each piece's box in the broad phase: roomy, and stretched along its velocity, so that it
// seldom has to change.
#ifndef CAROM_STATE_PROXIES_H
#define CAROM_STATE_PROXIES_H

#include "state/world.h"

// A new box has room for this many more steps at the present velocity, but for no more sizes than
// the second, and for the third all round. More room makes fewer edits and more contacts.
#define STEPS_AHEAD 3.0F
#define SIZES_AHEAD 0.5F
#define PROXY_MARGIN 0.12F
// A soft body's triangles are small, shake, and make no contacts but with sensors.
#define SOFT_PROXY_MARGIN 1.0F

/// Gives a piece that is in a tree a new box, and lists it as moved.
void proxy_set(World *world, int32_t piece, Box box);
/// Takes the piece out of its tree. The caller ends its contacts.
void proxy_drop(World *world, int32_t piece);
/// Puts a body's pieces in the right tree, with boxes that hold them through the next step.
void proxies_fit(World *world, Body *body);

/// As a body's `slack`: its boxes hold it now, and the next step must stretch them.
#define UNFITTED (-CAROM_MAX_COORDINATE)

/// After a change of velocity alone. A body of many pieces leaves the work to the next step.
INLINE void proxies_fit_for_step(World *world, Body *body) {
  if (world->pieces.at[body->pieces].next) {
    body->slack = UNFITTED;
  } else {
    proxies_fit(world, body);
  }
}

/// How far gravity and the force on a body can bend its path in a step of `dt`.
INLINE float body_bend(const World *world, const Body *body, float dt) {
  if (body->type != CAROM_DYNAMIC) {
    return 0.0F;
  }
  Vec pull = add_scaled(scale(world->header.def.gravity, body->gravity_scale),
                        linear_part(body->force + body->push), body->inverse_mass);
  return minf(0.5F * dt * dt * (absf(pull.x) + absf(pull.y)), CAROM_MAX_COORDINATE);
}

#endif
