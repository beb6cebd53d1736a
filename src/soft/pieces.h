// A soft body's shape: triangles that cover its present outline, so that queries, sensors, fields,
// characters and liquids meet it as they meet any other.
#ifndef CAROM_SOFT_PIECES_H
#define CAROM_SOFT_PIECES_H

#include "state/softs.h"

#define MOST_ELEMENT_PIECES 4

/// Writes an element's hulls, for nodes that lie at their `position` from `center`, and returns how
/// many: one, and one more for each side that is on the outline.
int32_t element_hulls(const Soft *soft, const SoftNode *nodes, const SoftElement *element,
                      Vec center, Hull *out);
/// Brings the pose of its origin, its hulls and its proxies up to date with its frame and its
/// nodes.
void reshape_soft(World *world, const Soft *soft);

#endif
