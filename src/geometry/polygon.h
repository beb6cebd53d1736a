// Cuts a polygon with holes into convex pieces, or says what is wrong with it.
#ifndef CAROM_GEOMETRY_POLYGON_H
#define CAROM_GEOMETRY_POLYGON_H

#include "geometry/sink.h"

/// The points are known to be within the limits. Returns a CaromError.
int32_t cut_polygon(const CaromGeometry *polygon, HullSink *sink);

#endif
