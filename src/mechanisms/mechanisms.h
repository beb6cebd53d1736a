// A mechanism is some dynamic bodies and the joints that link them. How it is solved follows from
// its own shape, and from nothing else in the world: as a tree of hinges, by the direct solve, or,
// if its factor would fill in, as a net. The first two are exact, and a net is a little soft.
#ifndef CAROM_MECHANISMS_MECHANISMS_H
#define CAROM_MECHANISMS_MECHANISMS_H

#include "direct/islands.h"
#include "nets/nets.h"
#include "trees/trees.h"

typedef struct {
  StepContext *context;
  IndexTable joints; // that act in this step
  IndexTable broken;
  bool rebounds; // some of them has a limit with restitution
  Trees trees;
  Nets nets;
} Mechanisms;

/// Lists the joints of the awake bodies from slot `first` on, and wakes what they link to. Returns
/// the slot at which to go on if more bodies wake.
int32_t list_joints(World *world, Mechanisms *mechanisms, int32_t first);
/// Gives each mechanism that is not in a direct island to its solver.
void assign_mechanisms(World *world, Mechanisms *mechanisms, Search *search, Direct *direct);
/// Turns the impulses that the joints gave into the forces that the user reads, and lists those
/// that break. Call it before the bodies have their new poses.
void conclude_joints(World *world, Mechanisms *mechanisms);

#endif
