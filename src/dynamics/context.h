// The scratch of the solvers. It is filled afresh in each step, so it is no part of the state; it
// only keeps its memory, so that a steady step allocates nothing.
#ifndef CAROM_DYNAMICS_CONTEXT_H
#define CAROM_DYNAMICS_CONTEXT_H

#include "solver/contact.h"
#include "solver/hinge.h"
#include "solver/system.h"
#include "state/joints.h"

/// What free flight does to a body in some time: v' = v damping + kick.
typedef struct {
  F4 kick, damping;
} Drive;

typedef enum {
  SOLVER_DYNAMIC = 1,
  SOLVER_KINEMATIC = 2,
  SOLVER_CROWDED = 4, // lately
  SOLVER_JOINTED = 8,
  SOLVER_PUSHED = 16,              // by a constraint, in this step
  SOLVER_HELD = BODY_HELD,         // likewise in the last
  SOLVER_BURIED = BODY_BURIED,     // in the last step
  SOLVER_WAS_DIRECT = BODY_DIRECT, // likewise
  SOLVER_DEFLECTED = 256,          // by an impact
  SOLVER_ACCELERATING = 512,
  SOLVER_DRIVEN = 1024,       // a joint may make it fast within the step
  SOLVER_BY_WALL = 2048,      // it has a contact with what cannot move
  SOLVER_CRUSHED = 4096,      // the sweeps have let a load sink deep into it
  SOLVER_SHIFTED = 8192,      // out of a deep overlap
  SOLVER_UNSTABLE = 1 << 14,  // the sweeps would shake its joints apart
  SOLVER_NEIGHBOUR = 1 << 15, // from here up, counts the dynamic bodies that it deals with
} SolverFlags;

/// An awake body in this step. Slot 0 stands for all that does not move.
typedef struct {
  F4 sweep; // its expected (x, y) travel, its turn, and how far forces may bend its path
  float inverse_mass, inverse_inertia; // as the sweeps have them
  uint32_t flags;
  uint32_t colors; // in which it has a lane
  float strain;    // the most that the sweeps would let its constraints sag, over their size
  int32_t island;  // 1 + its place in Direct.islands, 0 for none, or NO_DIRECT_ISLAND
  int32_t direct;  // its place in Direct.bodies, if it has an island
  int16_t place;   // 1 + its place in the system that is being built, or 0
  int16_t arms;    // that are locked to it, as HUB_ARMS counts them
} SolverBody;

#define NO_DIRECT_ISLAND (-1)

typedef enum {
  USE_NONE,
  USE_ROWS,    // the direct solve gives it rows in this sub-step
  USE_COVERED, // by a flush neighbour that has them
} DirectUse;

/// Where an active contact is being dealt with.
typedef struct {
  int32_t lane;      // 1 + 2 (4 batch + lane) + anchored, or 0
  int32_t candidate; // 1 + its place in `candidates`, or 0
  float separation;  // when the sub-step began, if it has rows
  uint8_t use;       // DirectUse
  bool struck;       // an impact has reported its hit
} ContactSlot;

/// A contact or joint on its way to a lane. What no impulse can move has slot 0 here.
typedef struct {
  int32_t index, slot[2];
  int32_t color;
} GraphItem;

typedef struct {
  int32_t index, slot[2]; // likewise
  bool hinge;
} ActiveJoint;

/// A batch with lanes that may bounce.
typedef struct {
  F4 restitution, least_speed;
  int32_t anchored, batch;
} BouncingBatch;

/// A lane's overlap that the sweeps are not shown.
typedef struct {
  int32_t contact;
  float depth;
} DeepOverlap;

/// A joint that is no hinge, and is swept one constraint at a time.
typedef struct {
  JointAxis axes[JOINT_AXES];
  F4 response[4]; // the last two are a coupling's carriers
  JointConstraint constraints[MOST_JOINT_CONSTRAINTS];
  float impulses[MOST_JOINT_CONSTRAINTS];
  int32_t index, count, ends, slot[4];
} SweptJoint;

typedef TABLE(ContactBatch) ContactBatches;

/// What the sweeps solve.
typedef struct {
  ContactBatches contacts[2]; // between dynamic bodies, and then anchored ones
  TABLE(ContactSurface) surfaces;
  TABLE(HingeBatch) hinges;
  TABLE(HingeAngle) angles;
  TABLE(SweptJoint) joints;
  TABLE(BouncingBatch) bouncing;
  TABLE(DeepOverlap) overlaps;
  TABLE(Vec) shifts;      // by slot, that undo those
  TABLE(GraphItem) items; // waiting to be coloured
  TABLE(GraphItem) sorted;
  IndexTable slots; // of the bodies that they move
  int32_t lanes;    // of contacts
} Graph;

typedef struct {
  F4 start;        // its travel when the sub-step began, before any impact
  F4 velocity;     // before the first half of the forces
  F4 acceleration; // in the last sub-step
  Drive half;      // over half a sub-step
  int32_t slot;
} DirectBody;

typedef struct {
  int32_t first, count; // in Direct.bodies, outwards from the first
  bool optional;        // it has the direct solve only while the budget affords that
  bool has_errors;      // that a projection should undo
  bool crushed;         // by a kinematic body or a motor, in this step
} DirectIsland;

/// A contact's or a joint's rows in the system.
typedef struct {
  int32_t index;
  int32_t first, count;
  int32_t place[2];
  Vec arm[2];   // a joint's
  Vec normal;   // a contact's
  float length; // of a joint that swings
  bool is_joint;
} RowGroup;

/// What a row of the system stands for.
typedef struct {
  int16_t axis; // of a joint, or the place among a contact's forces
  int16_t part; // JointPart, or JOINT_PARTS if it is none
  bool holds;   // it has a value to hold, and not only a velocity
  float value, target;
  float shift;  // what impacts have added to the value in this sub-step
  float before; // its velocity, as far as that stands for energy, before an impact
} RowSource;

/// The system that is being solved, and what it was made from.
typedef struct {
  System system;
  IndexTable members; // the slots of its bodies
  TABLE(RowGroup) groups;
  TABLE(RowSource) sources;
} Assembly;

/// What the direct solver solves.
typedef struct {
  TABLE(DirectIsland) islands;
  TABLE(DirectBody) bodies;
  float estimate, work; // of all the islands in this step, and what their solves have counted
  float most_work;      // past this, the optional ones are swept for the rest of the step
  // Of the system that is being solved.
  TABLE(Placement) placements;
  TABLE(F4) tensions;
  IndexTable covered; // contacts
} Direct;

typedef struct StepContext {
  float dt;
  int32_t substeps;
  SubstepParams params;
  float usual_step;
  float trust;              // 1, or less for a step that is far shorter than usual
  float substep_start, now; // from the start of the step
  bool solved;              // the velocities are the sub-step's means, with its forces in them
  bool rebounds;            // some active joint has a limit with restitution
  bool failed;              // a table could not grow before anything moved

  float allowance; // the work that islands may still be given
  float reserve;   // more of it, that only chains and lone bodies may be given
  float refill;    // of the credit, if the islands leave as much
  float credit;    // and that impacts may still spend
  float most_credit;
  float promised; // to the pairs that are watched only while credit lasts
  float floor;    // the budget's

  // By slot.
  TABLE(F4) velocity, travel, unbound;
  TABLE(Drive) drives;
  TABLE(SolverBody) bodies;

  IndexTable kinematic, strained; // slots
  TABLE(ActiveJoint) joints;
  IndexTable broken;        // joints
  TABLE(ContactSlot) slots; // by contact
  IndexTable candidates;    // contacts that are watched for impacts
  IndexTable deferred;      // contacts to look at when the bodies have moved

  TABLE(float) slips; // by contact, a sub-step ago; for static friction
  TABLE(float) loads; // by contact, when the step began; for what may shatter

  Graph graph;
  Direct direct;
  Assembly assembly;
  IndexTable parents; // by slot, while islands are put to sleep
} StepContext;

INLINE Motions context_motions(const StepContext *context) {
  return (Motions){context->velocity.at, context->travel.at, context->unbound.at};
}

INLINE Body *body_in_slot(const World *world, int32_t slot) {
  return &world->bodies.at[world->awake.at[slot]];
}

INLINE bool is_direct(const StepContext *context, int32_t slot) {
  return context->bodies.at[slot].island > 0;
}

/// A speed that tuning.h gives in sizes for each usual step.
INLINE float speed_for(const StepContext *context, float speed, float size) {
  return speed * size / context->usual_step;
}

/// What is kept of a force that this step found.
INLINE F4 learned(const StepContext *context, F4 old, F4 found) {
  return finite_or_zero4(context->trust < 1.0F ? old + (found - old) * context->trust : found);
}

/// Sets the step's length and the stiffness, and makes room for every body that could wake. False
/// if memory cannot grow.
bool context_begin(World *world, StepContext *context, float dt);
/// False if memory cannot grow.
bool watch_contact(StepContext *context, int32_t contact);
/// Notes that the sweeps would let a body's constraint sag by that share of its size.
void note_strain(StepContext *context, int32_t slot, float strain);
/// Asks for the direct solve of its machine, whatever is left of the budget.
void note_unstable(StepContext *context, int32_t slot);

#endif
