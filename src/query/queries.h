// The queries of carom.h, on values that the caller has checked. Each appends to `results`, which
// the caller has emptied, and returns false if memory cannot grow.
#ifndef CAROM_QUERY_QUERIES_H
#define CAROM_QUERY_QUERIES_H

#include "state/world.h"

bool cast_ray(World *world, Vec from, Vec to, bool all, const CaromFilter *filter);
/// These two take the shape from `cut`.
bool cast_shape(World *world, Vec from, Vec to, bool all, const CaromFilter *filter);
bool query_shape(World *world, Vec at, const CaromFilter *filter);
bool query_point(World *world, Vec point, const CaromFilter *filter);
bool query_nearest(World *world, Vec point, float reach, bool all, const CaromFilter *filter);
/// Body 0 stands for all.
bool query_contacts(World *world, int32_t body, bool all_directions);
bool query_ignored(World *world);
/// The cell of a tile map that lies behind this point of its surface, or -1. It gives no results.
int32_t find_tile(World *world, int32_t shape, Vec point, Vec normal);
/// Changes nothing if it fails.
bool explode(World *world, const CaromBlast *blast);

#endif
