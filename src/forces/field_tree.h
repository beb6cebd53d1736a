// Finds the fields near a place, so that a field with an area costs only the bodies near it. The
// tree is a cache of the world's tables, and no result depends on its shape.
#ifndef CAROM_FORCES_FIELD_TREE_H
#define CAROM_FORCES_FIELD_TREE_H

#include "forces/laws.h"

typedef struct {
  BroadPhase broad_phase; // a leaf for each row of `areas`
  TABLE(Box) boxes;       // the leaves', in the world's frame
  IndexTable everywhere;  // the fields that have no area
  KeyTable parts;         // the rows of `areas` that the last search found, in order
  TABLE(FieldView) found; // the fields that it found
  uint32_t stamp;         // the world's `geometry_stamp` when the tree was brought up to date
  bool has_mutual;        // some field is mutual
  bool has_mutual_area;   // and has an area
} FieldTree;

/// Brings the tree up to date. False if memory cannot grow; after true, no search can fail.
bool field_tree_update(FieldTree *tree, const World *world);
/// Sets `found` to the fields that have no area, and those with a part whose box overlaps `box`.
void field_tree_find(FieldTree *tree, const World *world, Box box);
void field_tree_free(FieldTree *tree);
uint64_t field_tree_bytes(const FieldTree *tree);

#endif
