// Undoes the overlaps that are too deep for the lanes, by moving the bodies. That adds no speed.
#ifndef CAROM_CONTACTS_OVERLAPS_H
#define CAROM_CONTACTS_OVERLAPS_H

#include "contacts/contacts.h"

void undo_overlaps(World *world, Contacts *contacts);

#endif
