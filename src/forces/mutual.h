// The members of a mutual field, and the forces between them. A body that is not dynamic is a
// member too, and pulls without being moved, if it has a charge or was given a mass.
#ifndef CAROM_FORCES_MUTUAL_H
#define CAROM_FORCES_MUTUAL_H

#include "dynamics/context.h"
#include "forces/pairs.h"

typedef struct {
  IndexTable bodies;
  TABLE(PointBatch) batches;
  float sign; // of the attraction between two positive weights
  float core; // the smallest member's
} Members;

/// How far a body has come in this step, `ahead` seconds from now. `context` is null until the
/// step has admitted its bodies.
F4 travel_ahead(const StepContext *context, const Body *body, float ahead);

/// Makes room for any field of this world. False if memory cannot grow.
bool members_reserve(Members *members, const World *world);
void members_free(Members *members);
/// Lists the bodies that may take part, wherever they are.
void list_members(Members *members, const World *world, const Field *field);
/// Places those that are listed. One outside the area has no weight.
void place_listed(Members *members, const World *world, const Field *field,
                  const StepContext *context, float ahead);
/// For members that are placed.
void attract_members(Members *members);
double mutual_energy(const Members *members);
/// On the member in that place of the list, once they have been attracted.
Vec member_force(const Members *members, int32_t place);

#endif
