// After the sub-steps: keeps the contacts' forces for the next step, and notes what touches.
#ifndef CAROM_CONTACTS_TOUCHES_H
#define CAROM_CONTACTS_TOUCHES_H

#include "contacts/contacts.h"

/// While the bodies still hold the state before the step.
void store_contacts(World *world, Contacts *contacts);
/// The same for one contact, which is that far apart. Hits that were logged from `since` on take in
/// its.
void note_touch(World *world, Contacts *contacts, int32_t index, float separation, bool has_left,
                int32_t since);
/// Once they have their new poses.
void settle_deferred(World *world, const Contacts *contacts);

#endif
