// Chooses the islands whose contacts are rows of the direct solve, before any contact has a lane.
//
// The lanes are a little soft, and take a surface for flat throughout a step. An island gets rows
// where that would show, unless it is a heap. Only its own bodies and contacts have a say.
#ifndef CAROM_DIRECT_CHOICE_H
#define CAROM_DIRECT_CHOICE_H

#include "direct/islands.h"

void choose_direct_islands(World *world, Direct *direct, Search *search);

#endif
