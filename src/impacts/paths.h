// Follows the bodies' paths: through sensors, and beyond their boxes.
// A path is taken as straight from one impact to the next.
#ifndef CAROM_IMPACTS_PATHS_H
#define CAROM_IMPACTS_PATHS_H

#include "impacts/scratch.h"
#include "motion/present.h"

void wake_in_mid_step(World *world, Impacts *impacts, int32_t index);
/// Changes a body's velocity at StepContext.now.
void deflect(World *world, Impacts *impacts, const Body *body, F4 change);
/// Expects its present velocity from now on, and makes its boxes hold the rest of that path.
void replan(World *world, StepContext *context, const Body *body);
/// Makes the contacts that widened boxes call for.
void pair_widened_proxies(World *world, Contacts *contacts);

/// After the last sub-step: notes the sensors that were crossed.
void sweep_sensors(World *world, const Impacts *impacts);

INLINE Deflection last_deflection(const Impacts *impacts, int32_t slot) {
  return has_flags(impacts->context, slot, SOLVER_DEFLECTED) ? impacts->deflections.at[slot]
                                                             : (Deflection){0};
}
INLINE F4 travel_by(Deflection deflection) { return motion_of(deflection.shift, deflection.turn); }

/// A body's straight path from a deflection until now, from the time `from` on.
BodyState path_from(const StepContext *context, int32_t slot, Deflection last, float from);

/// Those of two pieces, since the later of their deflections.
typedef struct {
  Sweep sides[2];
  float from, duration;
} Paths;

Paths paths_of(const World *world, const StepContext *context, const int32_t pieces[2],
               const Deflection lasts[2]);
Box path_box(const Sweep *sweep, float duration);

#endif
