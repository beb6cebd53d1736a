// Gives a contact its lane, and takes it away again.
#ifndef CAROM_CONTACTS_PACKING_H
#define CAROM_CONTACTS_PACKING_H

#include "contacts/contacts.h"
#include "geometry/manifold.h"

/// For a contact that cannot meet in this step.
void release_far_contact(World *world, Contact *contact);
/// Gives a lane to a pair that has just met without a bounce. `centers` are in the touch's frame.
void add_late_lane(World *world, Contacts *contacts, int32_t index, const Touch *touch,
                   const Vec centers[2]);
/// Takes a lane away in mid-step, with the impulses that would start every sub-step that is left.
void withdraw_lane(World *world, Contacts *contacts, int32_t index);

#endif
