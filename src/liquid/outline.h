// Turns a hull into straight edges, so that the liquid has one kind of wall to deal with.
#ifndef CAROM_LIQUID_OUTLINE_H
#define CAROM_LIQUID_OUTLINE_H

#include "liquid/work.h"

INLINE bool is_thin(const Hull *hull) { return hull->count == 2 && hull->radius == 0.0F; }

/// From a point in the hull's frame to its nearest; zero inside it. An arc counts as its chord.
Vec way_to_hull(const Hull *hull, Vec point);

/// Appends the edges of a hull in this frame, anticlockwise, and within `tolerance` of its curves.
/// A hull with an inside grows by `skin`, and a line lengthens by as much. False if memory cannot
/// grow.
bool add_outline(EdgeTable *edges, const Hull *hull, Transform frame, float skin, float tolerance);

#endif
