// Contacts come and go in any order, which scatters a large world's reads all over its memory. Now
// and then they are put in the order of their bodies, so that the tables are read from end to end.
#ifndef CAROM_STEP_LOCALITY_H
#define CAROM_STEP_LOCALITY_H

#include "state/world.h"

/// Before any contact has a role. False, with nothing changed, if memory cannot grow.
bool tidy_contacts(World *world);

#endif
