// Frees particles that are inside a solid, as after a body is put down in a pool or has crushed
// them.
#ifndef CAROM_LIQUID_BURIED_H
#define CAROM_LIQUID_BURIED_H

#include "liquid/work.h"

/// Takes each such particle of the pool the shortest way out that passes through no other body. One
/// that has no way out waits where it is.
void free_buried(LiquidStep *step);

#endif
