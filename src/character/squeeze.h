// What becomes of a character between two things that close on it. It slips aside if it can.
// Otherwise it stays in the one that moved into it, and out of the other.
#ifndef CAROM_CHARACTER_SQUEEZE_H
#define CAROM_CHARACTER_SQUEEZE_H

#include "character/casts.h"

/// Steps out of all overlaps, and sets `squeezed` if it cannot.
void escape_overlaps(Walker *walker);

#endif
