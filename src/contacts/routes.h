// Tells, four at a time, which near contacts need more than a lane: a watch for their impact, or a
// look for a seam.
#ifndef CAROM_CONTACTS_ROUTES_H
#define CAROM_CONTACTS_ROUTES_H

#include "collide/ghosts.h"
#include "contacts/wide.h"

// At more sizes than this in a usual step, a pair passes a whole body, so its normal is no guide to
// where it will meet.
#define FAST_SPEED 2.0F
// A constraint takes its surfaces for flat. A sideways shift of more sizes than this makes that too
// rough: for bodies that are held, and for one that flies.
#define SIDEWAYS_WHEN_HELD 0.5F
#define SIDEWAYS_IN_FLIGHT 0.05F
// Masses are alike within this factor.
#define LIKE_MASSES 10.0F
// A pile is calm if it moves at less than this share of the speed of what strikes it.
#define CALM_SHARE 0.1F

typedef struct {
  I4 bouncy;
  I4 watched;  // for its impact
  I4 pressed;  // it touches, and yet is closing fast, as when its velocity has been set
  I4 laneless; // until it has had that
} Routes;

// Four near contacts, while their batch is built. Spare lanes repeat the first.
typedef struct {
  Contact *contacts[LANES];
  I4 flags[2]; // of their solver bodies
  Quad sweeps[2];
  WideCollision seen;
  Approach approach;
  F4 separation;
  F4 load; // the force that each bore in the last step
  F4 least_bounce_speed;
  Routes routes;
  uint32_t renewed; // the lanes that have a new manifold
} NearContacts;

// How far the point of contact may move along the surfaces in this step.
INLINE F4 sideways_of(const NearContacts *four) {
  return abs4(cross4(four->approach.shift, four->seen.normal)) + four->approach.swing;
}

// A lane takes the surfaces for flat and still. Where that is too rough, only the impact's own
// instant has the right normal.
INLINE I4 is_too_rough(const NearContacts *four, I4 flying, I4 resting) {
  const WideCollision *seen = &four->seen;
  I4 held = has_flag(four->flags[1], SOLVER_HELD) &
            (has_flag(four->flags[0], SOLVER_HELD) | ~has_flag(four->flags[0], SOLVER_DYNAMIC));
  F4 allowed = pick(held, splat(SIDEWAYS_WHEN_HELD), splat(SIDEWAYS_IN_FLIGHT)) * seen->size;
  return (resting & flying & (four->approach.swing > MANIFOLD_DRIFT * seen->size)) |
         (~resting & (flying | (sideways_of(four) > allowed)));
}

// A body that is held, and all but still, is about to be struck. Or the ground is, by a body that
// may have others behind it.
INLINE I4 is_blow(const StepContext *context, const NearContacts *four) {
  F4 closed = -dot4(four->approach.shift, four->seen.normal);
  I4 calm = ~has_flag(four->flags[0], SOLVER_DYNAMIC) & ~has_flag(four->flags[1], SOLVER_JOINTED);
  for (int32_t side = 0; side < 2; side++) {
    F4 travel = abs4(four->sweeps[side].x) + abs4(four->sweeps[side].y);
    calm |= has_flag(four->flags[side], SOLVER_HELD) & (travel < CALM_SHARE * closed);
  }
  return calm & (closed > four->separation) &
         (closed > LEAST_BLOW_SPEED * context->dt * speed_units(context, four->seen.size));
}

// Whether one of a like pair is tossed about in a crowd, and the blow between them is dull. It then
// makes the other a part of that crowd.
INLINE I4 joins_crowd(const NearContacts *four, const F4 inverse_mass[2], const I4 crowded[2],
                      F4 steps) {
  const WideCollision *seen = &four->seen;
  I4 tossed = {0};
  for (int32_t side = 0; side < 2; side++) {
    const Quad *sweep = &four->sweeps[side];
    F4 way = abs4(sweep->x) + abs4(sweep->y) + sweep->z * seen->max_extent[side];
    tossed |= crowded[side] & (way > CALM_SPEED * seen->size * steps);
  }
  return tossed & (seen->restitution < LIVELY) &
         (max4(inverse_mass[0], inverse_mass[1]) <
          LIKE_MASSES * min4(inverse_mass[0], inverse_mass[1]));
}

// Whether a flailing limb gives the ground, or another such, a dull tap that a lane can follow.
INLINE I4 is_tap(const NearContacts *four, F4 steps) {
  I4 limbs =
      has_flag(four->flags[1], SOLVER_FLAILING) &
      (has_flag(four->flags[0], SOLVER_FLAILING) | ~has_flag(four->flags[0], SOLVER_DYNAMIC));
  F4 most = SIDEWAYS_WHEN_HELD * four->seen.size;
  return limbs & (four->seen.restitution < LIVELY) & (four->approach.closing < most * steps) &
         (sideways_of(four) < most);
}

// In a crowd nobody can tell a true impact from a lane's, which costs far less. Only a pair that
// loses no energy, that kicks or that may shatter would show it.
INLINE Routes choose_routes(const StepContext *context, NearContacts *four,
                            const ContactBatch *batch) {
  const WideCollision *seen = &four->seen;
  const Approach *way = &four->approach;
  F4 steps = splat(context->dt / context->usual_step);
  Routes routes = {0};
  if (any_lane(seen->restitution > 0.0F)) {
    F4 load = four->load * (batch->head.inverse_mass[0] + batch->head.inverse_mass[1]);
    F4 pressing = max4(load, way->bend / (context->dt * context->dt));
    four->least_bounce_speed =
        max4(pressing * (SHORTEST_RISE * context->usual_step) * inverse_or_zero4(seen->restitution),
             LEAST_BOUNCE_SPEED * speed_units(context, seen->size));
    // Inside a heap, weight gives neither of them any speed to bounce with.
    I4 heaped =
        has_flag(four->flags[0] & four->flags[1], SOLVER_BURIED) & (seen->restitution < LIVELY);
    routes.bouncy =
        (seen->restitution > 0.0F) & (way->closing + pick(heaped, -way->bend, way->bend) >
                                      four->least_bounce_speed * context->dt);
  }
  I4 crowded[2] = {has_flag(four->flags[0], SOLVER_CROWDED),
                   has_flag(four->flags[1], SOLVER_CROWDED)};
  // A body is no part of a crowd of far lighter ones that do not hold it.
  const F4 *inverse_mass = batch->head.inverse_mass;
  for (int32_t side = 0; side < 2; side++) {
    crowded[side] &= has_flag(four->flags[side], SOLVER_HELD) |
                     (inverse_mass[!side] < LIKE_MASSES * inverse_mass[side]);
  }
  I4 crowd = crowded[1] & (crowded[0] | ~has_flag(four->flags[0], SOLVER_DYNAMIC));
  I4 elastic = seen->restitution == 1.0F;
  if (all_lanes(crowd & ~elastic & ~has_flag(seen->flags, CONTACT_EXACT))) {
    return routes;
  }
  I4 fast = way->closing > FAST_SPEED * seen->size * steps;
  crowd |= ~fast & joins_crowd(four, inverse_mass, crowded, steps);
  I4 tap = is_tap(four, steps);
  crowd |= tap;
  I4 alone = ~(crowded[0] | crowded[1] | tap);
  // A lane would keep its plane between a pair that has long since gone its own ways.
  I4 passing = (elastic | (alone & has_flag(seen->flags, MANIFOLD_CORNER))) & (four->load == 0.0F) &
               (rough_length4(way->shift) > SIDEWAYS_IN_FLIGHT * seen->size);
  // Two loose bodies that strike a glancing blow would have it where they were, and not where they
  // meet. Only a heap hides the spin that this gives them.
  passing |= ~crowd & has_flag(four->flags[0], SOLVER_DYNAMIC) & (four->load == 0.0F) &
             ~has_flag(four->flags[0] | four->flags[1], SOLVER_BURIED | SOLVER_JOINTED) &
             (way->closing > four->separation) &
             (sideways_of(four) > SIDEWAYS_WHEN_HELD * seen->size);
  I4 exact = (routes.bouncy & elastic) | passing | has_flag(seen->flags, CONTACT_EXACT);
  I4 apart = ~has_flag(seen->flags, CONTACT_TOUCHING);
  I4 flying = ~has_flag(four->flags[0] | four->flags[1], SOLVER_HELD | SOLVER_CROWDED);
  I4 arriving =
      flying & apart & (-dot4(way->shift, seen->normal) > MEETING_SEPARATION * seen->size);
  I4 resting = (four->separation <= TOUCH_SEPARATION * seen->size) & ~arriving & ~passing;
  routes.watched =
      exact | (~crowd & fast) | (alone & (routes.bouncy | is_too_rough(four, flying, resting)));
  routes.laneless = routes.watched & ~resting;
  routes.pressed = ~crowd & ~apart &
                   (-dot4(way->shift, seen->normal) - way->swing >
                    LEAST_BLOW_SPEED * context->dt * speed_units(context, seen->size));
  routes.watched |= routes.pressed;
  routes.watched |= ~crowd & apart &
                    ((routes.bouncy & (way->closing > four->separation)) | is_blow(context, four));
  return routes;
}

// A snag is looked for wherever the piece has neighbours for certain, and where a face that nothing
// has touched yet is about to stop a body, as a lane does up to a sub-step ahead. Nothing slides
// smoothly inside a heap.
INLINE uint32_t may_snag(const NearContacts *four) {
  // A manifold that bears a load has been found to be no ghost.
  uint32_t open = ~lane_bits(has_flag(four->flags[0] & four->flags[1], SOLVER_BURIED)) &
                  (four->renewed | lane_bits(four->load == 0.0F));
  if (!open) {
    return 0;
  }
  I4 flags = four->seen.flags;
  I4 in_the_way = ~has_flag(flags, CONTACT_CIRCLES) & (four->load == 0.0F) &
                  (-2.0F * dot4(four->approach.shift, four->seen.normal) > abs4(four->separation));
  I4 seamed = has_flag(flags, CONTACT_SEAMED);
  // What slides on one piece may head for the middle of a buried face, which has no rim.
  I4 slides = seamed & in_the_way & has_flag(four->flags[1], SOLVER_HELD) &
              ~has_flag(four->flags[1], SOLVER_CROWDED);
  return open & lane_bits((has_flag(flags, RIM_FLAGS) & (seamed | in_the_way)) | slides);
}

#endif
