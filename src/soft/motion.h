// One soft body's own part of a sub-step, and the way of its nodes into a step and out again.
#ifndef CAROM_SOFT_MOTION_H
#define CAROM_SOFT_MOTION_H

#include "soft/scratch.h"

/// For a body that has a model which fits it.
void load_nodes(const SoftScratch *scratch, Mover *mover);
/// Finds its centre and the velocity of the whole, and then bounds its outline.
void survey(Mover *mover, float h);
/// Finds `box` and `deviation` for the present velocities.
void bound_outline(Mover *mover, float h);
/// Gives the nodes their velocities for the end of the sub-step, from the elastic forces, `drift`,
/// and the impulses that wait in the model and in `change`.
void accelerate_nodes(const SoftScratch *scratch, Mover *mover);
/// Adds what the iteration has found.
void apply_gains(Mover *mover);
/// Turns the nodes' velocities along the chords of a spin that a blow has changed. Returns whether
/// that was worth doing, and so its contacts must be solved again.
bool follow_spin(Mover *mover, float h);
/// Bounds how far the velocities of a body in a vice have changed in this sub-step.
void restrain(Mover *mover, float h);
void move_nodes(Mover *mover, float h);
/// Writes the nodes, and the pose and velocity of the whole, to the state.
void store_nodes(const SoftScratch *scratch, Mover *mover);

#endif
