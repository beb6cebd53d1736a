// Visits every active contact once in a step. It ends those whose proxies have parted, rests those
// between sleepers, and sends on those that may push.
#ifndef CAROM_DYNAMICS_CONTACTS_H
#define CAROM_DYNAMICS_CONTACTS_H

#include "dynamics/context.h"

/// Deals with the contacts that have no slot yet. This can wake bodies.
void assign_contacts(World *world, StepContext *context);

#endif
