// Puts an island to sleep when all its bodies have been slow for long enough, and none of them
// would go on by itself: by gliding, or by gaining speed.
#ifndef CAROM_DYNAMICS_SLEEP_H
#define CAROM_DYNAMICS_SLEEP_H

#include "dynamics/context.h"

/// `drowsy` says that some body has been slow for long enough.
void put_still_islands_to_sleep(World *world, StepContext *context, bool drowsy);

#endif
