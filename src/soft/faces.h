// Finds the face of a rigid hull that a moving node will meet. All is in the hull's frame.
#ifndef CAROM_SOFT_FACES_H
#define CAROM_SOFT_FACES_H

#include "soft/outline.h"

/// A plane that the node must stay in front of.
typedef struct {
  int32_t face; // NO_EDGE if none is near. A line has two, and a rounded hull only face 0.
  Vec normal;
  float gap;
} FaceMet;

/// `path->outward` has unit length here.
FaceMet find_face(const Hull *hull, const PathOfPoint *path);
/// The shortest way out of a hull from a point inside it, or zero from one outside.
Vec way_out_of(const Hull *hull, Vec point);
/// For a face that the node presses on, however deep it has sunk.
FaceMet stay_on_face(const Hull *hull, const PathOfPoint *path, int32_t face);

#endif
