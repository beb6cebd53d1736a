// Turns geometry as people draw it into convex hulls that cover it and do not overlap.
#ifndef CAROM_GEOMETRY_CUT_H
#define CAROM_GEOMETRY_CUT_H

#include "geometry/hull.h"

/// Checks the geometry and appends its hulls, with its offset and angle applied. Returns a
/// CaromError, and on failure leaves the table's rows as they were. Empty tiles give no hull.
int32_t cut_geometry(const CaromGeometry *geometry, HullTable *hulls);

#endif
