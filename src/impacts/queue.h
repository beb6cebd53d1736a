// The impacts to come in a sub-step, earliest first. Of two at one time, the older pair is first.
#ifndef CAROM_IMPACTS_QUEUE_H
#define CAROM_IMPACTS_QUEUE_H

#include "impacts/scratch.h"

void queue_impact(World *world, Impacts *impacts, Appointment impact);
/// The queue must not be empty.
Appointment next_impact(const World *world, Impacts *impacts);

#endif
