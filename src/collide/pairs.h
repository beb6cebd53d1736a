// Makes a contact wherever two proxies have begun to overlap. Afterwards each pair that may touch,
// and whose `paired` boxes overlap, has exactly one.
#ifndef CAROM_COLLIDE_PAIRS_H
#define CAROM_COLLIDE_PAIRS_H

#include "state/world.h"

/// `beside` gets room for a row for each contact.
/// With `may_wake`, a sleeper that a new wall overlaps is woken. False, with no contact made, if
/// memory cannot grow.
bool find_pairs(World *world, Table *beside, size_t row_bytes, bool may_wake);

/// A step ends these as it goes through the contacts. This is for one that is given up before that.
void end_parted_contacts(World *world);

#endif
