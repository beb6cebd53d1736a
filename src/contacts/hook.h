// Lets the contact hook rule on a pair. It is asked once in a step, as late as can be: when the
// pair is about to get a constraint, or at the instant of its impact. So it sees where a shot will
// strike, and a hook that sets nothing changes no motion.
#ifndef CAROM_CONTACTS_HOOK_H
#define CAROM_CONTACTS_HOOK_H

#include "motion/context.h"
#include "state/events.h"

#define HOOK_EVENT EVENT_BIT(CAROM_EVENT_BEFORE_CONTACT)

/// Returns whether the pair is still on.
bool ask_hook(World *world, const StepContext *context, Contact *contact);

/// Whether a pair that is about to push may. Neither the hook nor a shattering has switched it off.
INLINE bool may_push(World *world, const StepContext *context, Contact *contact) {
  return !((contact->flags & CONTACT_BRITTLE) || (world->listening_anywhere & HOOK_EVENT)) ||
         ask_hook(world, context, contact);
}

/// A character moves by casts, so all that it can reach in this step is asked about beforehand.
void ask_about_characters(World *world, const StepContext *context);

#endif
