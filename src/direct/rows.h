// Gives an island of the direct solve its rows: one system for each pose, which serves the solve
// for velocities after a move, and then the solve for positions before the next.
#ifndef CAROM_DIRECT_ROWS_H
#define CAROM_DIRECT_ROWS_H

#include "direct/islands.h"

/// Fills Direct.placements for the island's bodies: at their settled travel, or with `ahead`, where
/// the system's velocities would take them in this sub-step.
void place_members(const World *world, Direct *direct, const DirectIsland *island, bool ahead);
/// The frames of a contact's bodies as they have been placed, from b's position when the step
/// began.
void contact_frames(const World *world, const Direct *direct, const Contact *contact, bool ahead,
                    Transform frames[2]);
JointPose place_joint(const World *world, const Direct *direct, const Joint *joint, bool ahead,
                      JointAxis *axes);

/// Decides which contacts get rows at the bodies' settled poses.
void collide_island(World *world, Direct *direct, const DirectIsland *island);
/// Builds its system, as the store's last. `with_walls` adds the lanes that it has with what cannot
/// move. False if memory cannot grow.
bool assemble_island(World *world, Direct *direct, DirectIsland *island, bool with_walls);

#endif
