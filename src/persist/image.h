// A world as bytes, from which the same build goes on bit for bit. An image holds a mark of the
// rows' layout, the header, the number of rows in each TABLE_LIVE or TABLE_RARE table, and then
// those rows.
#ifndef CAROM_PERSIST_IMAGE_H
#define CAROM_PERSIST_IMAGE_H

#include "state/world.h"

uint64_t image_size(World *world);
void image_write(World *world, uint8_t *out);
/// Trusts nothing in the bytes. Sets `out` to a new world, or returns a CaromError.
int32_t image_read(const uint8_t *image, uint32_t bytes, World **out);

#endif
