// Resting and sliding contacts, four at a time. The normal and the levers are fixed for a step, so
// a gap is a linear function of the two bodies' travel, with the same terms as its velocity.
#ifndef CAROM_SOLVER_CONTACT_H
#define CAROM_SOLVER_CONTACT_H

#include "solver/batch.h"

/// The gap of a point that is not there.
#define FAR_SEPARATION 1e9F

/// Overlap beyond this, and beyond the sag under its load, is undone by moving and not by pushing.
#define OVERLAP_BAND 0.01F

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

/// The impulses are forces before contacts_prepare.
typedef struct {
  BatchHead head;
  Vec4 normal;
  ContactPoints points[2];
  // Two points on one face slide along the same line, so one row of friction serves both.
  F4 tangent_lever[2];
  F4 friction, friction_mass, friction_impulse;
  F4 wariness; // how much less than a sub-step the relaxing pass looks ahead
  F4 total;    // the normal impulse of the step so far
  F4 hidden;   // the overlap that the solver does not see
  F4 surface_speed, rolling, rolling_impulse;
} ContactBatch;

INLINE F4 least_separations(const ContactBatch *batch) {
  const ContactPoints *points = batch->points;
  return batch->head.parts & CONTACTS_PAIRED ? min4(points[0].separation, points[1].separation)
                                             : points[0].separation;
}

/// Finds the masses, and starts the first sub-step from the last step's forces.
void contacts_prepare(ContactBatch *batch, const Motions *motions, const Pace *pace);

/// Each of these runs over the batches whose indices are in `order`.
/// Stops gaps from closing past zero, and pushes overlaps apart softly.
void contacts_push(ContactBatch *batches, const int32_t *order, int32_t count,
                   const Motions *motions, const Pace *pace);
/// After the move: takes back the speed that pushing gave, and applies friction.
void contacts_relax(ContactBatch *batches, const int32_t *order, int32_t count,
                    const Motions *motions, const Pace *pace);

#endif
