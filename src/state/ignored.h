// The pairs of bodies that ignore each other. Such a pair has no contacts.
#ifndef CAROM_STATE_IGNORED_H
#define CAROM_STATE_IGNORED_H

#include "state/world.h"

bool are_ignored(const World *world, int32_t a, int32_t b);
/// False, with nothing changed, if memory cannot grow.
bool set_ignored(World *world, int32_t a, int32_t b, bool ignored);
/// For a body that is being destroyed.
void forget_ignored(World *world, int32_t body);

#endif
