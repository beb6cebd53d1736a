// Bounds the impacts that set each other off. Rigid bodies that are jammed would strike for ever.
// The bound is for each cascade, so one that is elsewhere in the world uses none of it.
#ifndef CAROM_IMPACTS_CASCADES_H
#define CAROM_IMPACTS_CASCADES_H

#include "impacts/scratch.h"

/// Joins the cascades of the round's members, and counts its work.
void count_round(Impacts *impacts, int32_t work);
/// Whether the body is in a cascade that has passed its bound.
bool is_overrun(const Impacts *impacts, int32_t slot);
/// Whether a pair may still have an impact. Past the bound, one with what cannot move may for a
/// while, so that nothing leaves by a wall.
bool may_strike(const World *world, const Impacts *impacts, const Contact *contact);

#endif
