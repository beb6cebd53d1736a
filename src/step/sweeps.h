// Follows the bodies' paths: through sensors, beyond their boxes, and up to what cannot move.
// A path is taken as straight from one impact to the next.
#ifndef CAROM_STEP_SWEEPS_H
#define CAROM_STEP_SWEEPS_H

#include "step/stage.h"

/// Notes whether a passive contact touches, at the bodies' present poses.
void sense(World *world, Contact *contact);
/// Notes the sensors that a body has crossed since its last impact.
void sweep_sensors_of(World *world, const Stage *stage, const Body *body);

/// Makes a body's boxes hold the rest of its path in this step.
void widen_bounds(World *world, const Stage *stage, const Body *body);
/// Makes the contacts that widened boxes call for.
void pair_widened_bounds(World *world, Stage *stage);
/// Gives roles to the contacts that have become active in mid-step.
void admit_late_contacts(World *world, Stage *stage);

/// After the last sub-step: holds back what the solver has flung through a wall, and notes the
/// sensors that were crossed.
void sweep_paths(World *world, Stage *stage);
/// After the bodies have their new poses.
void settle_touches(World *world, const Stage *stage);

#endif
