// Takes the beads of path joints round their bends. A wire can turn by radians in a sub-step, which
// no impulse along one normal could follow. So a bead's rows are straight, the way that it makes
// along them is laid along the wire, and its velocity is turned with the wire, which costs no
// speed.
#ifndef CAROM_DIRECT_BEADS_H
#define CAROM_DIRECT_BEADS_H

#include "direct/islands.h"

/// Bends the trial moves that Direct.placements holds.
void place_beads(const World *world, Direct *direct, const DirectIsland *island);
/// Bends the move that is about to be made.
void bend_beads(World *world, Direct *direct, const DirectIsland *island);
/// Puts each bead that is outside its limits at the nearer one. Returns whether it moved any.
bool bring_beads_within_limits(World *world, Direct *direct, const DirectIsland *island);

#endif
