// Solves contacts four at a time. The normal and the levers are fixed for a step, so a separation
// is a linear function of the two bodies' travel, with the same terms as its velocity.
#ifndef CAROM_CONTACTS_LANES_H
#define CAROM_CONTACTS_LANES_H

#include "motion/lanes.h"

/// The separation of a point that is not there.
#define FAR_SEPARATION 1e9F

typedef enum {
  CONTACTS_PAIRED = 1,   // some lane has a second point
  CONTACTS_ANCHORED = 2, // no body on side 0 is dynamic
  CONTACTS_SURFACE = 4,  // some lane has a surface speed or rolling resistance
  CONTACTS_ECHO_UNIT =
      8, // from here up, a bit for each side and lane whose body could be thrown back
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

/// The `parts` that say which bodies an echo could throw back. `flags` are the SolverFlags of each
/// side.
uint32_t echo_parts(const BatchHead *head, const I4 flags[2]);

/// Finds the masses, and starts the first sub-step from the impulses that the batch holds. Returns
/// the overlaps that are too deep to be pushed against, which it hides from the lanes.
F4 lanes_prepare(ContactBatch *batch, F4 rolling_impulse, StepContext *context, Softness soft);

#endif
