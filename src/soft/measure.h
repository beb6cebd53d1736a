// What can be read of a soft body. Nothing here changes the world.
#ifndef CAROM_SOFT_MEASURE_H
#define CAROM_SOFT_MEASURE_H

#include "state/softs.h"

typedef struct {
  double area;
  double elastic;
  double kinetic; // of its deforming, beyond that of the whole
} SoftTotals;

/// With `stresses`, also writes for each node von Mises' stress, and a weight after it.
SoftTotals measure_soft(const World *world, const Soft *soft, Vec *stresses);
/// Writes a CaromNodeValue of each node.
void read_soft_nodes(const World *world, const Soft *soft, int32_t value, float blend, Vec *out);

/// Finds the next force that a contact or a glue of soft bodies gave a body in the last step. Start
/// with `cursor` at 0. False when there are no more.
bool next_soft_force(const World *world, int32_t body, int32_t *cursor, CaromForce *out);

#endif
