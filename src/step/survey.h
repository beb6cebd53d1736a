// Looks at four contacts at once: how far apart their pieces are, and how they are expected to
// move.
#ifndef CAROM_STEP_SURVEY_H
#define CAROM_STEP_SURVEY_H

#include "step/stage.h"

/// A lane's tolerances are this share of the smaller piece's min extent.
#define TOLERANCE_PER_SIZE 0.1F

/// Spare lanes repeat a contact.
typedef struct {
  int32_t count;
  int32_t index[LANES];
  Contact *contact[LANES];
  Body *body[2][LANES];
} Quartet;

INLINE void quartet_put(Quartet *four, int32_t lane, const World *world, int32_t index) {
  Contact *contact = &world->contacts.at[index];
  four->index[lane] = index;
  four->contact[lane] = contact;
  four->body[0][lane] = &world->bodies.at[contact->body[0]];
  four->body[1][lane] = &world->bodies.at[contact->body[1]];
}

/// Four floats from each of four rows, from `field` on, as lanes.
#define COLUMNS(rows, field)                                                                       \
  transpose(*(const F4 *)&(rows)[0]->field, *(const F4 *)&(rows)[1]->field,                        \
            *(const F4 *)&(rows)[2]->field, *(const F4 *)&(rows)[3]->field)

typedef struct {
  uint32_t near;  // the lanes whose pieces may meet in this step
  uint32_t stale; // those of them that need a new manifold
  I4 flags;
  F4 size, restitution, friction;
  F4 impulse;   // in the last step
  Vec4 normal;  // from a to b
  Vec4 shift;   // how b is expected to move relative to a in this step
  F4 swing;     // how far turning can move their surfaces
  F4 bend;      // how far forces can
  F4 approach;  // how far all three can close the gap
  F4 clearance; // the gap is no less than this
  // The manifold, and the incident in the reference's frame.
  Vec4 own_normal, at, turn;
  F4 offset, radius;
} Survey;

void survey(const Stage *stage, const Quartet *four, Survey *out);
/// Sets the normal, the levers and the first gaps of a batch.
void place_points(const Quartet *four, const Survey *seen, ContactBatch *draft);

void find_manifold(const World *world, Contact *contact);

/// Where the step began, the pieces were at least this far apart along `normal`.
float clearance_of(const World *world, const Contact *contact, Vec *normal);

#endif
