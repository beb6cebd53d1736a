// Solves the contacts and welds of a sub-step by projected Gauss-Seidel iteration. Each impulse
// meets the body's true response, from the columns of its matrix's inverse. An iteration visits
// only the constraints of movers that the one before disturbed, so the work goes where the blows
// are, and no result depends on bodies that are not in touch.
#ifndef CAROM_SOFT_SOLVE_H
#define CAROM_SOFT_SOLVE_H

#include "soft/scratch.h"

/// Applies the last sub-step's impulses again. A soft body's wait for accelerate_nodes.
void warm_start(SoftScratch *scratch);
/// Iterates over the constraints of the unsettled movers, and brings their velocities up to date.
void solve_round(SoftScratch *scratch);
/// Stops any node that the iteration has left on its way into what cannot move, and adds up each
/// pair's impulses.
void finish_contacts(SoftScratch *scratch);

#endif
