// Static friction. The solvers know one coefficient, so before each sub-step a pair is given the
// static one if it holds and the kinetic one if it slips. A pair that comes to rest holds again.
#ifndef CAROM_CONTACTS_GRIP_H
#define CAROM_CONTACTS_GRIP_H

#include "contacts/contacts.h"

/// Call it before each sub-step, and after the last.
void choose_friction(World *world, Contacts *contacts);

#endif
