// Builds a direct island's system at its present poses, for one of its three kinds of solve.
#ifndef CAROM_DIRECT_DIRECT_ROWS_H
#define CAROM_DIRECT_DIRECT_ROWS_H

#include "direct/assembly.h"

typedef enum {
  SOLVE_POSITIONS,  // for the velocities at which the constraints hold after the move
  SOLVE_VELOCITIES, // for those that agree with the constraints here
  SOLVE_ERRORS,     // for the move that undoes their errors
} DirectSolve;

/// Gives each contact of the island a new manifold, and decides whether it gets rows.
void collide_island(World *world, StepContext *context, const DirectIsland *island);
/// Begins the assembly, which the caller ends. False if memory cannot grow.
bool assemble_island(World *world, StepContext *context, DirectIsland *island, DirectSolve solve);

/// Sets Direct.placements to where the members are now, or `time` later at the system's velocities.
void place_members(const World *world, StepContext *context, float time);
/// The same for any body.
Placement placement_of(const StepContext *context, const Body *body, float time);
/// The frames of a contact's centres of mass, from where b's began the step.
void contact_frames(const World *world, const StepContext *context, const Contact *contact,
                    float time, Transform frames[2]);
JointPose place_joint(const World *world, const StepContext *context, const Joint *joint,
                      float time, JointAxis *axes);

#endif
