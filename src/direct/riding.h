// A body that rides a curve touches one of its arcs, and the direct solve keeps it on that arc's
// circle. The arcs that it runs onto within the sub-step must not strike it.
#ifndef CAROM_DIRECT_RIDING_H
#define CAROM_DIRECT_RIDING_H

#include "contacts/contacts.h"

/// For a body whose contacts have their uses: covers those that continue the arcs that it rides.
void cover_ridden_curves(const World *world, Contacts *contacts, const Body *body);
/// Such a body goes round by glancing impacts instead.
bool is_too_fast_to_ride(const StepContext *context, const Hull *arc, float speed);
/// The separations of a curved manifold's points, with the centres of mass at these frames.
void curve_separations(const World *world, const Contact *contact, const Transform frames[2],
                       float separations[2]);

#endif
