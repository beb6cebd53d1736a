// Sweeps contacts four at a time. The normal and the levers are fixed for a step, so a separation
// is a linear function of the two bodies' travel, with the same terms as its velocity.
#ifndef CAROM_SOLVER_CONTACT_H
#define CAROM_SOLVER_CONTACT_H

#include "solver/batch.h"

/// The separation of a point that is not there.
#define FAR_SEPARATION 1e9F

typedef enum {
  CONTACTS_PAIRED = 1,   // some lane has a second point
  CONTACTS_ANCHORED = 2, // no body on side 0 is dynamic
  CONTACTS_SURFACE = 4,  // some lane has a surface speed or rolling resistance
} ContactParts;

typedef struct {
  F4 lever[2]; // r x n on each body
  F4 first_separation, separation;
  F4 mass, impulse;
} ContactPoints;

/// What every pass reads comes first.
typedef struct {
  uint32_t parts;
  int32_t surface; // the place of its ContactSurface, if it has one
  BatchHead head;
  Vec4 normal;
  // Two points on one face slide along the same line, so one row of friction serves both.
  F4 tangent_lever[2];
  F4 friction, friction_mass, friction_impulse;
  F4 total; // the normal impulse of the step so far
  ContactPoints points[2];
  F4 size;
  I4 owner; // 1 + the index of the contact
} ContactBatch;

typedef struct {
  F4 speed;
  F4 rolling, rolling_impulse;
} ContactSurface;

INLINE F4 least_separations(const ContactBatch *batch) {
  const ContactPoints *points = batch->points;
  return batch->parts & CONTACTS_PAIRED ? min4(points[0].separation, points[1].separation)
                                        : points[0].separation;
}

typedef struct {
  F4 sag;    // under the last step's load
  F4 hidden; // the overlap that the sweeps are not shown
} ContactErrors;

/// Finds the masses, and starts the first sub-step from the impulses that the batch holds.
ContactErrors contacts_prepare(ContactBatch *batch, F4 rolling_impulse, const Motions *motions,
                               const SubstepParams *params);
/// Applies the collision law to the lanes that will meet in this sub-step at over `least_speed`.
/// Each impact is whole in itself, so none adds energy, and none enters the warm start.
void contacts_bounce(ContactBatch *batch, const Motions *motions, F4 restitution, F4 least_speed,
                     float h);
/// Stops separations from closing past zero, and pushes overlaps apart softly.
void contacts_push(ContactBatch *batches, int32_t count, const Motions *motions,
                   const SubstepParams *params);
/// After the move: takes back the speed that pushing gave, and applies friction.
void contacts_relax(ContactBatch *batches, int32_t count, ContactSurface *surfaces,
                    const Motions *motions, const SubstepParams *params);

#endif
