// Lets the contact hook rule on a soft body's pair, once in a step, when it first has a contact.
#ifndef CAROM_SOFT_HOOK_H
#define CAROM_SOFT_HOOK_H

#include "soft/scratch.h"

/// A pair that the hook switches off loses its contacts.
void ask_about_pair(const SoftScratch *scratch, NearPair *pair);

#endif
