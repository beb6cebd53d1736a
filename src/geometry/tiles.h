// Cuts a tile map into as few rectangles as keep each floor in one piece.
#ifndef CAROM_GEOMETRY_TILES_H
#define CAROM_GEOMETRY_TILES_H

#include "geometry/sink.h"

/// Each row's run of full cells stays whole, so a floor has no seam, and equal runs in the rows
/// below join it. Returns a CaromError.
int32_t cut_tiles(const CaromGeometry *tiles, HullSink *sink);

#endif
