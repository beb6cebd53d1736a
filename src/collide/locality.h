// Now and then sorts a large world's active contacts by body, so that a step reads memory in order.
#ifndef CAROM_COLLIDE_LOCALITY_H
#define CAROM_COLLIDE_LOCALITY_H

#include "state/world.h"

/// False if memory cannot grow.
bool sort_contacts(World *world);

#endif
