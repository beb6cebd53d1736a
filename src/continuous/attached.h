// Adds to an impact's system what holds its bodies: joints, and contacts that rest. Each of those
// rows keeps the velocity that it has. As many bodies are reached as the budget affords.
#ifndef CAROM_CONTINUOUS_ATTACHED_H
#define CAROM_CONTINUOUS_ATTACHED_H

#include "continuous/continuous.h"
#include "geometry/manifold.h"

/// Makes a dynamic body a member, and wakes it if need be. False if the system is full.
bool take_body(World *world, Continuous *continuous, int32_t index);
/// Adds a contact's rows at StepContext.now, and returns them, or null if memory cannot grow.
RowGroup *add_touch(World *world, StepContext *context, int32_t index, const Touch *touch,
                    uint32_t points, const Vec centers[2]);

/// Each is for one end of a contact or joint at the member in `place`.
void attach_contact(World *world, Continuous *continuous, End end, int32_t place);
void attach_joint(World *world, Continuous *continuous, End end, int32_t place);

#endif
