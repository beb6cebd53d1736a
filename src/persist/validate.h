// Checks all that the engine takes for granted about a world. Every world that the engine makes
// must pass, or it could be saved and not loaded. The checks take linear time and no memory; some
// leave marks while they run, but none afterwards.
#ifndef CAROM_PERSIST_VALIDATE_H
#define CAROM_PERSIST_VALIDATE_H

#include "state/world.h"

/// The header and the saved tables, which may hold any bytes at all.
bool are_tables_valid(World *world);
/// The first part of that: the pools, and each row on its own. The indices that lists are made of
/// are left to the walks along them.
bool are_rows_valid(const World *world);
/// The tile maps and each shape's lists of pieces, once the rows and the bodies' lists are valid.
bool are_shapes_valid(World *world);
/// The paths' knots and the couplings' joints, once the rows and the bodies' lists are valid.
bool are_joints_valid(const World *world);
/// The soft bodies' tables, once the shapes are valid.
bool are_softs_valid(const World *world);
/// The liquids' tables, once their pool is valid.
bool are_liquids_valid(World *world);
/// Whether its corners are in range, and the rest follows from them.
bool is_hull_valid(const Hull *hull);
/// Likewise for a surface as a shape or a tile keeps it.
bool is_kept_surface(const CaromSurface *surface);
/// For a world whose tables are valid.
bool is_broad_phase_valid(const World *world);

/// Whether every byte is 0.
bool is_cleared(const void *row, size_t bytes);

#endif
