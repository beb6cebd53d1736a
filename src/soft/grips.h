// The grips' part in a sub-step. The nodes of a glue are one rigid cluster in the body's matrix, so
// a weld of three rows holds them all. A pull is a damped spring on the material round a point.
#ifndef CAROM_SOFT_GRIPS_H
#define CAROM_SOFT_GRIPS_H

#include "soft/scratch.h"

/// Makes the welds of a soft body that has just been enlisted.
void enlist_grips(SoftScratch *scratch, int32_t place);
/// Finds where its clusters are, and adds its pulls to the impulses that wait.
void begin_grips(const SoftScratch *scratch, Mover *mover);
void warm_start_weld(const SoftScratch *scratch, Weld *weld);
/// Returns whether it leaves its movers unsettled.
bool solve_weld(SoftScratch *scratch, Weld *weld, int32_t iteration);
/// After the nodes have moved, puts the glued ones back in shape.
void move_clusters(const Mover *mover, float h);

/// The change of speed below which a constraint between two movers has settled.
float settled_speed(const SoftScratch *scratch, const int32_t movers[2], float spacing);

#endif
