// The rows of the soft bodies' tables. A soft body is a dynamic body with BODY_SOFT, whose pose and
// velocity are those of the whole, and whose one shape follows its outline. Its nodes are kept in
// that body's frame, so whatever moves the body moves them too.
#ifndef CAROM_STATE_SOFT_ROWS_H
#define CAROM_STATE_SOFT_ROWS_H

#include "base/lanes.h"
#include "base/table.h"

#define ELEMENT_NODES 6
/// Of a body's mass. A lighter node would be lost in the rounding of its neighbours.
#define LEAST_NODE_SHARE 1e-12F

typedef struct {
  int32_t body;
  int32_t first_node, node_count;
  int32_t outline_count; // these nodes come first, loop after loop, with the material on the left
  int32_t first_element, element_count;
  int32_t grips_made;
  CaromSoftMaterial material;
  float rest_area;
  float spacing;      // the mean length of the outline's edges at rest
  float calm_time;    // for which it has been slow enough to sleep
  float shock;        // seconds of damping that a fast impact has added
  int32_t tangled;    // the sub-steps for which an element has been inside out
  int32_t untangling; // the sub-steps left in which all elements take the body's rotation
  // With the nodes' `factored_at`, these give the factor again after a restore.
  float factored_weight; // of the stiffness in the matrix, in square seconds; 0 before the first
  int32_t factored_untangling;
} Soft;

typedef struct {
  Vec position;    // from the centre of mass
  Vec before;      // a step ago
  Vec velocity;    // less the body's own motion
  Vec factored_at; // from the centre of mass, along the world's axes, when the matrix was factored
  Vec rest;        // from the body's origin
  Vec glued_at;    // from its grip's anchor, along the axes of what it is glued to
  float share;     // of the mass
  int32_t grip;    // the number of the grip that glues it, or 0
  int32_t next;    // round its loop, if it is on the outline
  int32_t unused;
} SoftNode;

/// A six-node triangle: its corners anticlockwise, then the middle of the side after each.
typedef struct {
  uint16_t nodes[ELEMENT_NODES];
} SoftElement;

/// What a sleeper notes of a thing that it rests on, in order to learn that it has changed.
typedef struct {
  Vec position;
  uint32_t fingerprint; // of all else; 0 until it is noted
} SupportNote;

/// A hold on a soft body: a glue to another body or to the world, or a pull towards a point.
typedef struct {
  F4 force; // of a glue on the soft body, to start the next step from
  int32_t body, number;
  int32_t kind;      // CaromGripKind
  CaromHandle other; // 0 is the world
  Vec anchor;        // in the other's frame: the glued nodes' centre of mass, or a pull's target
  Vec offset;        // of the point that is pulled, from its node
  int32_t node;
  float max_force;
  SupportNote note;
  int32_t unused[3];
} SoftGrip;

/// A soft body and a piece that is near it. Another soft body, or itself, goes by its first piece,
/// and the one with the lower index has the pair.
typedef struct {
  int32_t body, piece;
  CaromContact contact; // `b` may be stale; the impulse is the last step's
  Vec force;            // the mean on the soft body in the last step
  int32_t touching;
  int32_t slipping;
  int32_t first_contact, contact_count;
  SupportNote note;
} SoftPair;

/// A point that presses on an edge or a face, to start the next step from.
typedef struct {
  int32_t point; // a node of the pair's first body; after those, a node or a corner of its second
  int32_t edge;
  float normal_force, friction_force;
} SoftContact;

/// A rigid body that soft bodies pushed in the last step, or one of its neighbourhood.
typedef struct {
  F4 reaction; // the acceleration in the last sub-step that its copy could not account for
  CaromHandle body;
  int32_t unused[3];
} SoftPartner;

/// Each table is in the order of the bodies' indices.
typedef struct {
  TABLE(Soft) bodies;
  TABLE(SoftNode) nodes;
  TABLE(SoftElement) elements;
  TABLE(SoftGrip) grips;
  TABLE(SoftPair) pairs;
  TABLE(SoftContact) contacts;
  TABLE(SoftPartner) partners;
} SoftTables;

#endif
