// Solves a tree of hinges exactly, in linear time, by Roy Featherstone's articulated bodies. Ropes,
// chains, bridges, rag dolls and wheels are such trees. Four of one shape share a batch, a lane
// each.
//
// From the leaves inwards, each link is given the inertia that it and all beyond it show at its
// pin. Outwards, each then follows its parent. A second pin to the ground closes a loop, so it is a
// leaf of great mass instead.
//
// A long chain is folded at its middle link, so that even one alone has work for two lanes. Each
// lane has a half and a copy of that root, to which the other half's part is added.
#ifndef CAROM_TREES_TREE_H
#define CAROM_TREES_TREE_H

#include "motion/lanes.h"

/// A symmetric inertia about a point: [xx xy coupling.x; xy yy coupling.y; . . angular].
typedef struct {
  F4 xx, xy, yy;
  Vec4 coupling;
  F4 angular;
} Inertia4;

/// What the joints pull a link with: the sums of |F| |r|, of |F|, and of |F| r over their arms r.
typedef struct {
  F4 moment, force;
  Vec4 anchor;
} Tension;

/// A body, and the pin that joins it to its parent. The first has no pin.
typedef struct {
  int32_t parent;
  uint32_t owners; // the lanes that give their body its velocity, as bits
  I4 grounded;     // it stands for what cannot move
  I4 offset;       // of the body's row of motion, in bytes
  I4 joint;        // its own End of the joint
  I4 swings;       // it has a pin that is off its centre
  F4 mass, own_inertia;
  F4 inertia; // raised from its own by geometric stiffness
  Motion4 velocity;
  Motion4 travel; // when the sub-step began
  Vec4 drift;     // the speed that stands for what impacts have added to that
  F4 drift_turn;  // likewise, as an angle

  Vec4 arm, parent_arm; // from each centre of mass to the pin
  F4 arm_length, parent_arm_length;
  Vec4 gap;           // from the parent's anchor to its own
  F4 guess, lead;     // of its spin in the move, and how far that was from its last spin
  Vec4 bend;          // what the turn in the move adds to an arm's velocity, as a rotation does
  Vec4 impulse, last; // of the pin on it, in this solve and in the one before
  Vec4 total;         // in the step so far

  // The factor, and the solve.
  Inertia4 beyond; // of its children, while they are summed
  Tension tension; // likewise
  Inertia4 shown;  // to its parent, with its angle free to give
  Vec4 reach;      // from its parent's pin to its own
  Vec4 coupling;
  F4 compliance;  // the spin that a unit angular impulse gives it about the pin; 0 if locked
  F4 carried;     // the share of such an impulse that goes on to the parent
  Motion4 bias;   // the impulse that its pin would have to give to keep it as it is
  Vec4 error;     // in the pin's velocity
  Motion4 change; // at its pin
} TreeLink;

/// A hinge's limit, motor and spring, as its child sees them. Together they give an angular impulse
/// that falls as the spin rises, so the hinge is either locked at one spin or free under a known
/// impulse.
typedef struct {
  F4 angle, min, max;
  F4 speed, most; // the motor's, and its greatest impulse in half a sub-step
  F4 stiffness, rest, first_drag, second_drag;

  F4 low, high;  // the spins that the limit allows in this solve
  F4 base, drag; // the spring gives base - drag spin
  I4 locked, at_low, at_high;
  F4 goal;      // its spin if it is locked
  F4 saturated; // the motor's impulse if it is not
  F4 impulse, total;
  F4 error, unpaid; // in the solve: of its spin if it is locked, and of its impulse if not
} TreeAngle;

typedef struct {
  TreeLink *links;
  TreeAngle *angles; // null if all its hinges are plain
  int32_t count;
  bool folded;
} HingeTree;

/// What the other half of a folded tree has.
INLINE F4 other_half(F4 own) { return SHUFFLE(own, own, 1, 0, 3, 2); }
/// The lanes of the trees that have any of those.
INLINE I4 whole_trees(HingeTree tree, I4 lanes) {
  return tree.folded ? lanes | (I4)other_half((F4)lanes) : lanes;
}

/// Finds the factor. `tension` turns the links' impulses into those of a whole sub-step. Inertias
/// are raised to suit that in the lanes of `raised`, and lowered in those of `lowered`.
void tree_factor(HingeTree tree, const StepContext *context, float tension, I4 raised, I4 lowered);
/// Changes the velocities so that the pins hold after the move, as far as the links' `bend` tells.
/// Lanes that are not `active` keep their bits.
void tree_solve_positions(HingeTree tree, float error_rate, I4 active);
/// Changes them so that the pins' velocities agree.
void tree_solve_velocities(HingeTree tree, I4 active);

#endif
