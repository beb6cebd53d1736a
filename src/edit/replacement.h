// Adds, replaces and removes the convex pieces of a shape. A contact that touches passes from an
// old piece to the nearest new one, so it keeps its forces and leaves a sleeper asleep. It sends no
// event, unless it passes to another shape.
//
// A replacement has three phases. Only plan_pieces can fail, and it changes no state. Between the
// other two, the caller may change the shape's tile map. The new hulls are in `cut` throughout.
#ifndef CAROM_EDIT_REPLACEMENT_H
#define CAROM_EDIT_REPLACEMENT_H

#include "state/pieces.h"

typedef struct {
  int32_t shape;    // 0 while planning for a new one
  Box changed;      // in the world; only what overlaps it is woken
  int32_t reusable; // the first of a list of old pieces; those that equal a new hull stay
  bool paired;      // the new pieces get their contacts at once, so as to take over the old ones'
  int32_t retired;  // the old pieces that go, as a list by `sibling`
  // If the new hulls are not all for `shape`: the shapes of the same body that `cut_ends` deals
  // them to.
  const int32_t *heirs;
  int32_t heir_count;
} Replacement;

/// Makes room for the new pieces that replace the lists `old`, and for their contacts. False if
/// memory cannot grow.
bool plan_pieces(World *world, int32_t body, PieceLists old, Replacement *replacement);
/// Empties these lists, and takes those that do not stay out of the body.
void retire_pieces(World *world, PieceLists lists, Replacement *replacement);
/// Adds the new pieces and frees the retired ones, and the body's mass follows.
void install_pieces(World *world, const Replacement *replacement);

#endif
