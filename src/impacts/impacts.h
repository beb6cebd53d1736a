// Plays a sub-step's impacts in the order of their times. Each changes velocities at its own
// instant, and shifts its bodies so that the sub-step's move then ends where it should.
#ifndef CAROM_IMPACTS_IMPACTS_H
#define CAROM_IMPACTS_IMPACTS_H

#include "impacts/scratch.h"
#include "mechanisms/mechanisms.h"

/// Before the sub-steps. False if memory cannot grow.
bool impacts_begin(const World *world, Impacts *impacts, const Mechanisms *mechanisms);
/// Before a sub-step is solved.
void resolve_impacts(World *world, Impacts *impacts);
/// Between its solve and its move, for the bodies that the solve has made fast.
void resolve_late_impacts(World *world, Impacts *impacts);

#endif
