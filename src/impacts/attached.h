// Adds to an impact's system what holds its bodies: joints, and contacts that rest. Each of those
// rows keeps the velocity that it has. An impact reaches only so many bodies, nearest first.
#ifndef CAROM_IMPACTS_ATTACHED_H
#define CAROM_IMPACTS_ATTACHED_H

#include "geometry/manifold.h"
#include "impacts/scratch.h"

/// Makes a dynamic body a member, and wakes it if need be. False if memory cannot grow.
bool take_body(World *world, Impacts *impacts, int32_t index);
/// Adds a contact's rows at StepContext.now, and returns them, or null if memory cannot grow.
RowGroup *add_touch(World *world, Impacts *impacts, int32_t index, const Touch *touch,
                    uint32_t points, const Vec centers[2]);

/// Each is for one end of a contact or joint at the member in `place`.
void attach_contact(World *world, Impacts *impacts, End end, int32_t place);
void attach_joint(World *world, Impacts *impacts, End end, int32_t place);

/// The mass of the heavier of the two bodies that began a round, over that of all its bodies.
double striking_share(const System *system);

#endif
