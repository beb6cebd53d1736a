// Turns geometry as people draw it into convex hulls that cover it and do not overlap.
#ifndef CAROM_GEOMETRY_CUT_H
#define CAROM_GEOMETRY_CUT_H

#include "geometry/tiles.h"

INLINE bool is_tile_map(const CaromGeometry *geometry) { return geometry->kind == CAROM_TILES; }

/// Checks the geometry and appends its hulls, with its offset and angle applied. Returns a
/// CaromError, and on failure leaves the table's rows as they were. Empty tiles give no hull.
int32_t cut_geometry(const CaromGeometry *geometry, HullTable *hulls);
/// Likewise, with a label for each hull, and appends a tile map to `maps`. A failure may leave rows
/// in all three. The surface decides whether tiles may be joined: those that can shatter are not.
int32_t cut_labelled(const CaromShapeDef *shape, HullTable *hulls, LabelTable *labels,
                     TileMapTable *maps);

#endif
