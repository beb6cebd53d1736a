// The rows of a world's tables. They hold no pointers and no hidden padding, so their bytes can be
// copied, hashed and saved. Index 0 means "none" for bodies, shapes, pieces and joints; body 0 is
// also the static ground to which a joint can be fixed. A free row is all zeros.
#ifndef CAROM_STATE_ROWS_H
#define CAROM_STATE_ROWS_H

#include "base/box.h"
#include "geometry/manifold.h"
#include "geometry/sink.h"
#include "solver/joint.h"

typedef enum {
  BODY_DISABLED = 1,
  BODY_FIXED_ROTATION = 2,
  BODY_CHARACTER = 4,
  BODY_COMPOUND = 8, // it has more than one piece
  BODY_STEERED = 16, // it is kinematic, and is to reach `target`
  // What the last step found.
  BODY_HELD = 32,    // a constraint pushed on it
  BODY_BURIED = 64,  // it had constraints with three dynamic bodies or more
  BODY_DIRECT = 128, // its contacts were rows of the direct solve
  BODY_FORCED = 256, // `last_force` acted on it
  BODY_HISTORY = BODY_HELD | BODY_BURIED | BODY_DIRECT | BODY_FORCED,
  BODY_SOFT = 512, // its shape follows the nodes in state/soft_rows.h
  BODY_FLAGS_END = 1024,
  BODY_CROWDING_UNIT = 1 << 20,
  BODY_CROWDING = 15 * BODY_CROWDING_UNIT, // see crowding_after in motion/finish.c
  BODY_CROWDED = 3 * BODY_CROWDING_UNIT,   // from this count on
  BODY_TUMBLING = 1 << 24, // it has had an impact, and has not lain still or been placed since
  // A search from it has given up lately, so it starts no other.
  BODY_IN_HEAP = 1 << 25,  // for the direct solve
  BODY_UNDAMPED = 1 << 26, // for an echo
  BODY_REFUSALS = BODY_IN_HEAP | BODY_UNDAMPED,
  BODY_IN_NET = 1 << 27, // and it has gained or lost no joint since that was found
} BodyFlags;

/// Motion is kept as (x, y, angle, 0) in one vector.
typedef struct {
  Transform frame; // of the centre of mass
  F4 velocity;
  float inverse_mass, inverse_inertia; // 0 unless dynamic
  int32_t type;
  uint32_t flags;
  int32_t slot; // its place in `awake`, or 0
  float angle;
  float max_extent; // no piece's core is further from the centre
  float min_extent; // the least of its pieces'
  F4 carry;         // what rounding took from the pose, given back in the next step
  F4 force;
  F4 last_force;
  F4 push;         // the force that liquids and soft bodies give it in this step
  F4 reaction;     // the mean force that its contacts and joints gave it in the last step
  F4 acceleration; // at the end of that step, for a Verlet body's impacts
  union {
    F4 target;      // of a kinematic body
    F4 waking_pull; // what mutual fields gave a dynamic body when it was last awake
  };
  Vec local_center;
  float still_time;
  float linear_damping, angular_damping, gravity_scale;
  float mass, inertia;
  float given_mass; // 0 takes the mass from the shapes
  uint32_t age;     // see WorldHeader.ages

  // Bookkeeping, which the hash leaves out.
  int32_t next_asleep; // those that fell asleep together form a ring; 0 if it does not sleep
  End contacts, joints;
  int32_t pieces; // the first of a list, in which a shape's pieces stand together
  int32_t shapes;
  float slack; // how far it can move before a piece may leave its proxy
} Body;

/// The part of a body's definition that a step seldom reads.
typedef struct {
  float charge;
  float inertia; // 0 takes it from the shapes
  Vec center;    // of mass
  int32_t has_center;
  int32_t unused; // aligns the doubles that follow in BodyDetails
} BodyGiven;

INLINE bool is_body_given(const BodyGiven *given) {
  return bounded(given->charge, CAROM_MAX_CHARGE) && vec_bounded(given->center, CAROM_MAX_SIZE) &&
         (given->inertia == 0.0F || within(given->inertia, CAROM_MIN_INERTIA, CAROM_MAX_INERTIA));
}

/// What a step seldom reads of a body.
typedef struct {
  BodyGiven given;
  double mass, center_x, center_y, inertia; // of its pieces, by their densities
  double most_mass, most_inertia; // since they were last summed afresh; bounds their rounding
  int32_t character;              // 1 + its row in `characters`, or 0
  int32_t next_reshaped; // in the list that row 0 starts and NO_END ends; 0 if it is not listed
} BodyDetails;

/// The body's origin as (x, y, angle, 0), for drawing.
typedef struct {
  F4 now, before;
} Pose;

typedef struct {
  CaromSurface surface; // `one_way` has unit length, or none
  int32_t body;
  int32_t next, previous; // of the same body
  int32_t pieces;         // how many
  int32_t first_piece;    // of a list by `sibling`; a tile map has a list for each block instead
  int32_t tile_map;       // 1 + where it starts in `tile_maps`, or 0
} Shape;

/// A convex part of a shape. Its hull and its proxy have the same index.
typedef struct {
  int32_t shape, body;
  int32_t next;     // of the same body
  float max_extent; // hull_max_extent from the centre of mass
  float min_extent; // hull_min_extent
  int32_t previous; // of the same body
  int32_t sibling;  // the next of the same shape, or of the same block of a tile map
  TileSpan span;
  uint32_t age; // see WorldHeader.ages
} Piece;

typedef struct {
  CaromFieldDef def;
  int32_t has_area;
  Box box; // of its area, from its position
} Field;

/// A convex part of a field's area, from the field's position.
typedef struct {
  Hull hull;
  Box box;
  int32_t field;
  int32_t unused[3]; // fills the last vector
} AreaPiece;

typedef enum { TREE_STATIC, TREE_ASLEEP, TREE_AWAKE, TREE_NONE } TreeKind;
#define ALL_TREES 7U

/// Two pieces that may collide have a contact exactly when their `paired` boxes overlap.
typedef struct {
  Box box;        // holds the piece now and through the next step; its leaf has the same box
  Box paired;     // `box` when pairs were last found
  int32_t tree;   // TREE_NONE, with empty boxes, for a free piece or a disabled body's
  int32_t listed; // in `moved`; a free piece may be
  End contacts;   // the first of the piece's, which stand together in its body's list
  int32_t unused; // fills the last vector
} Proxy;

#define NO_PROXY                                                                                   \
  ((Proxy){.box = box_empty(), .paired = box_empty(), .tree = TREE_NONE, .contacts = NO_END})

/// The lowest and the highest bits are the ManifoldFlags.
typedef enum {
  CONTACT_MANIFOLD = 15 | MANIFOLD_CURVED | MANIFOLD_BURIED,
  CONTACT_TOUCHING = 16,
  CONTACT_SENSOR = 32,
  CONTACT_PASSIVE = 64, // only reports: a sensor, or a character against what cannot move
  CONTACT_ONE_WAY = 128,
  CONTACT_PASSING = 256,     // on its way through a one-way shape
  CONTACT_CIRCLES = 512,     // two circles about their centres of mass
  CONTACT_SEAMED = 1024,     // a piece may have a flush neighbour
  CONTACT_SURFACE = 2048,    // a surface has speed or rolling resistance
  CONTACT_NEAR = 4096,       // it had a constraint in the last step
  CONTACT_GRIPS = 1 << 13,   // a surface has static friction
  CONTACT_HOLDING = 1 << 14, // and the pair does not slip
  CONTACT_KICKS = 1 << 15,
  CONTACT_BRITTLE = 1 << 16,                       // a shape may shatter
  CONTACT_EXACT = CONTACT_KICKS | CONTACT_BRITTLE, // its impacts are played, even in a crowd
  CONTACT_DISABLED = 1 << 17,                      // by the last ruling on it
  CONTACT_CATCHING = 1 << 18,                      // it holds, but has yet to stop
  CONTACT_FLAGS_END = 1 << 19,
  CONTACT_ASKED = 1 << 19, // it has had a ruling in the step that is running
  CONTACT_COLOR_UNIT = 1 << 20,
  CONTACT_COLOR = KEPT_COLORS * CONTACT_COLOR_UNIT, // that of its lane, while it is near
} ContactFlags;

INLINE uint32_t contact_color(uint32_t flags) {
  return (flags & CONTACT_COLOR) / CONTACT_COLOR_UNIT;
}

/// A pair of pieces that are near each other. Side 0 has a body that is not dynamic, or else the
/// older piece.
typedef struct {
  int32_t body[2], piece[2];
  // The manifold, about the centres of mass, and how the incident lay in the reference's frame when
  // it was found. A `pose` at HUGE_FLOAT asks for a new one.
  Transform pose;
  Vec normal;
  float offset, radius; // the reference's plane; the incident's radius
  Vec points[2];
  float separation;
  float size; // the smaller min extent, which scales the tolerances
  float max_extent[2];
  F4 forces; // at the two points, of friction and against rolling, to start the next step from
  float friction, restitution;
  float impulse; // along the normal, in the last step
  uint32_t flags;
  Link links[2];
} Contact;

/// The force with which the pair last pressed on each other.
INLINE float contact_load(const Contact *contact) {
  return contact->forces[0] + contact->forces[1];
}

// The step loads these fields four floats at a time.
#define IS_VECTOR(Row, first, last)                                                                \
  (offsetof(Row, first) % 16 == 0 && offsetof(Row, last) - offsetof(Row, first) == 12)
static_assert(offsetof(Body, frame) % 16 == 0 && IS_VECTOR(Body, inverse_mass, flags) &&
                  IS_VECTOR(Body, slot, min_extent) && IS_VECTOR(Body, angular_damping, inertia) &&
                  offsetof(Contact, pose) % 16 == 0 && IS_VECTOR(Contact, normal, radius) &&
                  offsetof(Contact, points) % 16 == 0 &&
                  IS_VECTOR(Contact, separation, max_extent[1]) &&
                  IS_VECTOR(Contact, friction, flags),
              "these are read as columns");

#endif
