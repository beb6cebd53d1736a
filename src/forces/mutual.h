// The members of a mutual field, and the forces between them. A body that is not dynamic is a
// member too, and pulls without being moved, if it has a charge or was given a mass.
#ifndef CAROM_FORCES_MUTUAL_H
#define CAROM_FORCES_MUTUAL_H

#include "forces/field_tree.h"
#include "forces/pairs.h"

/// How far the awake bodies have come in a step, by their slots.
typedef struct {
  const F4 *travel, *velocity;
  int32_t slots; // any later one has not moved
} Progress;

/// The members of one field.
typedef struct {
  IndexTable bodies;
  TABLE(PointBatch) batches;
  float sign;        // of the attraction between two positive weights
  KeyTable in_areas; // sorted pairs of a field that has an area, and a body that is inside it
} Members;

typedef TABLE(Vec) PullTable;

/// How far a body has come in this step, `ahead` seconds from now. `progress` is null at its start.
F4 travel_ahead(const Progress *progress, const Body *body, float ahead);

/// Makes room for any field of this world. False if memory cannot grow.
bool members_reserve(Members *members, const World *world);
void members_free(Members *members);
uint64_t members_bytes(const Members *members);
/// Lists the bodies that may take part, wherever they are.
void list_members(Members *members, const World *world, const Field *field);
/// Places those that are listed, and drops from the list any that is outside the area.
void place_listed(Members *members, const World *world, const Field *field,
                  const Progress *progress, float ahead);
/// For members that are placed.
void attract_members(Members *members);
double mutual_energy(const Members *members);
/// On the member in that place of the list, once they have been attracted.
Vec member_force(const Members *members, int32_t place);

/// Sets `pulls`, which has a row for each body, to the force of all mutual fields. With a
/// `progress`, only the awake bodies' are right. False if memory cannot grow.
bool find_pulls(PullTable *pulls, Members *members, FieldTree *tree, const World *world,
                const Progress *progress, float ahead);

#endif
