// Cuts arcs and smooth chains into the pieces of geometry/curve.h. Each returns a CaromError.
#ifndef CAROM_GEOMETRY_CUT_CURVE_H
#define CAROM_GEOMETRY_CUT_CURVE_H

#include "geometry/sink.h"

int32_t cut_arc(const CaromGeometry *arc, HullSink *sink);
/// Its points have been checked.
int32_t cut_smooth_chain(const CaromGeometry *chain, HullSink *sink);

#endif
