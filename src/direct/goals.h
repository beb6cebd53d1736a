// Sets an island's system up for one of its three solves.
#ifndef CAROM_DIRECT_GOALS_H
#define CAROM_DIRECT_GOALS_H

#include "direct/islands.h"

typedef enum {
  SOLVE_POSITIONS,  // the velocities with which the constraints hold after the move
  SOLVE_VELOCITIES, // those that agree with the constraints, once it has been made
  SOLVE_ERRORS,     // a move that undoes errors, in place of velocities; the rows are then spent
} DirectSolve;

/// Takes the bodies' present velocities, and starts each row from its last force.
void set_goals(const World *world, const Direct *direct, DirectIsland *island, DirectSolve solve);

#endif
