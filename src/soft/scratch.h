// What the soft bodies' part of a step works on. It is filled from the state when a body is
// admitted to the step, and stored back at the end.
#ifndef CAROM_SOFT_SCRATCH_H
#define CAROM_SOFT_SCRATCH_H

#include "base/motion.h"
#include "base/sort.h"
#include "soft/constants.h"
#include "soft/matrix3.h"
#include "soft/model.h"
#include "soft/rigid.h"
#include "solver/system.h"

/// An awake soft body, or a copy of a rigid body that is near one. Motion is (x, y, angular, 0).
typedef struct {
  F4 velocity;      // of the whole
  F4 change;        // what impulses have added to it since it was last brought up to date
  F4 response;      // its own; zero for what cannot move
  Matrix3 yielding; // the velocity that an impulse gives it, with whatever holds it
  SoftModel *model; // null for a rigid body
  Soft *soft;
  int32_t body;
  int32_t unsettled; // its constraints are visited up to this iteration
  Vec origin;        // its centre of mass when the step began
  Vec center;        // now, from there
  Vec rotation;
  float turned;   // since the step began
  float surprise; // how far a point's velocity may be from the one that the last search assumed
  bool pushed;    // by some constraint in this sub-step
  bool coupled;   // it has been through a rigid sub-step
  bool linked;    // it is in contact with a soft body, or glued to one

  // Of a soft body.
  bool has_edges;    // the model's are up to date
  bool deformed;     // the iteration has added to the model's `gained`
  bool gripped;      // friction or a glue holds it
  int32_t bounded;   // the last round after which its outline was bounded again
  int32_t listed_by; // the last body that found one of its pieces
  float deviation;   // the most by which a node of the outline moves against the centre
  float courant;     // the spacings that sound crosses in the longest sub-step
  float inwards;     // its nodes' speed towards the centre for its spin, over their distance
  float closing;     // the speed of the hardest blow that is about to land
  float load;        // the sum of the impulses that press on it, over its mass
  Box box;           // holds the outline through this sub-step
  Box covered;       // the pieces in here have their pairs
  F4 external;       // the velocity that it has gained from all but its own constraints

  // Of a rigid body's copy.
  bool paired;           // with a soft body, or glued to one
  int32_t neighbourhood; // 1 + its index, or 0
  int32_t place;         // in that
  int32_t revised;       // the first iteration that has the present `yielding`

  // How it is coupled with the rigid solver. The first three are accelerations.
  F4 applied;  // by gravity and forces
  F4 drift;    // what it is expected to get from all but soft bodies and its neighbourhood
  F4 reaction; // the part of that which comes from contacts and joints
  F4 given;    // the velocity that soft bodies gave it in the last rigid sub-step
  F4 read;     // its velocity in the rigid solver when the sub-step began
  F4 excess;   // by which the rigid solver has it faster than that
  F4 expected; // what its velocity would be at the end, without the reaction
  F4 gained;   // what their impulses in the rigid sub-step would give it if it were free
  float borne; // the acceleration that `given` comes to, for it or for its whole neighbourhood
  float pace;  // the squared sizes of `read` and of the velocity that its copy came to, added up
  LentForce lent;
  F4 searched; // its velocity at the last search
} Mover;

#define NO_NODE (-1)

/// A point of one mover against an edge or a face of another. Side 0 has the point.
typedef struct {
  int32_t point, edge; // as in SoftContact
  float normal_impulse, friction_impulse;
  Vec recalled; // the two forces that the step began with
  Vec normal;   // out of the surface
  float gap;
  float along;      // how far the point is from the edge's start to its end
  int32_t nodes[3]; // the point, and the edge's two ends; NO_NODE on a rigid body
  int32_t flipped;  // the point is on the pair's second body
  Vec arms[2];      // from the centres of mass

  // For the iteration.
  Vec local_normals[2];              // in the factors' axes
  float normal_speed, tangent_speed; // beyond those that it seeks, before any `change` or `gained`
  float compliance[3]; // normal, coupling and tangent; 0 until the contact first pushes
} PointContact;

typedef struct {
  SoftPair row; // its contacts are in the scratch
  int32_t movers[2];
  float friction, static_friction, surface_speed;
  float spacing, skin;
  float settled;    // the change of speed below which its movers need no further visit
  float slack;      // how far two outlines may move before they must be searched again
  int32_t prepared; // the round in which its contacts' speeds were found
  int32_t revised;  // as its second mover was, when their compliances were found
  bool glued;       // the two may overlap
  bool passing;     // through a one-way shape, or by the contact hook's ruling
  bool asked;       // of that hook
  bool near;        // it had contacts in the last sub-step
  float least_gap, greatest_impulse;
  float closing; // the speed of the hardest blow
  Vec approach;  // the second body's velocity against the first's, then
} NearPair;

/// The weld between a cluster and what it is glued to.
typedef struct {
  F4 impulse;
  F4 speed;     // beyond the one that it seeks
  Matrix3 mass; // the inverse of its compliance
  Vec arms[2];
  int32_t grip, movers[2];
  Cluster *cluster;
  int32_t prepared, revised;
} Weld;

/// Rigid bodies that are solved together, with the rows of their joints and contacts.
typedef struct {
  System system;
  int32_t first_member, first_response;
  float spacing;   // of the first soft body to push it
  uint32_t active; // a hash of the rows that the responses were found with
  int32_t changes; // how often they have been found
  bool has_rows;
  bool open;   // something that has no row acts on it
  bool pushed; // since it was last solved
} Neighbourhood;

typedef TABLE(PointContact) PointContacts;
typedef TABLE(NearPair) NearPairs;

typedef struct {
  SoftModel *model;
  int32_t mover;  // 1 + its place, or 0
  int32_t parent; // in the search for still islands; 0 if it has not been reached
} BodyScratch;

typedef struct SoftScratch {
  TABLE(BodyScratch) bodies; // by index
  int32_t model_count;
  TABLE(Mover) movers;
  NearPairs pairs, spare_pairs;
  PointContacts contacts, spare_contacts;
  TABLE(Weld) welds;
  TABLE(SoftPair) kept_pairs;
  TABLE(SoftContact) kept_contacts;
  KeyTable keys;
  TABLE(Neighbourhood) neighbourhoods;
  IndexTable members;       // their movers
  TABLE(Matrix3) responses; // for each pair of members
  SystemStore systems;

  // Of the step that is running.
  World *world;
  StepContext *solver;
  float h;                  // a sub-step of the soft bodies
  float rigid_h;            // one of the rigid solver
  float time_left;          // in the step
  int32_t round, iteration; // both count on through the step
} SoftScratch;

/// Null if the body is not in this step yet.
INLINE Mover *find_mover(const SoftScratch *scratch, int32_t body) {
  int32_t place = scratch->bodies.at[body].mover;
  return place ? &scratch->movers.at[place - 1] : NULL;
}
INLINE Mover *mover_of(const SoftScratch *scratch, const NearPair *pair, int32_t side) {
  return &scratch->movers.at[pair->movers[side]];
}
INLINE Mover *member_of(const SoftScratch *scratch, const Neighbourhood *group, int32_t place) {
  return &scratch->movers.at[scratch->members.at[group->first_member + place]];
}
/// Whether one is so deep in the other that its points' nearest surfaces may not lead out.
INLINE bool is_buried_pair(const NearPair *pair) {
  return pair->least_gap < -BURIED_DEPTH * pair->spacing && !pair->glued;
}
INLINE bool can_move(const Mover *mover) { return mover->response[0] > 0.0F; }
/// Has its constraints visited up to that iteration. What cannot move passes on no disturbance.
INLINE void unsettle(Mover *mover, int32_t iteration) {
  mover->unsettled = can_move(mover) ? iteration : -1;
}
INLINE Vec velocity_at(F4 motion, Vec arm) {
  return add_scaled(linear_part(motion), left_of(arm), motion[2]);
}
/// Notes a failure to get memory, and returns whether there was none.
INLINE bool fits(SoftScratch *scratch, bool reserved) {
  scratch->world->out_of_memory |= !reserved;
  return reserved;
}

/// How far what a step has found of a force replaces what was known. In a very short step, a force
/// is mostly the noise of an impulse, and would throw things about in a longer one.
INLINE float trust_in(const SoftScratch *scratch) {
  return minf(scratch->h / TRUSTED_SUBSTEP, 1.0F);
}

#define SWAP_TABLES(a, b)                                                                          \
  do {                                                                                             \
    Table swapped = (a).raw;                                                                       \
    (a).raw = (b).raw;                                                                             \
    (b).raw = swapped;                                                                             \
  } while (false)

#endif
