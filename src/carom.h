// Carom's C interface, and the list of its WebAssembly exports.
//
// - Units are metres, kilograms, seconds and radians. Up is +y, and angles turn from +x to +y.
// - Worlds, bodies, shapes, joints, fields and characters are positive handles. A handle carries a
//   generation, so a stale one is refused.
// - A function that returns int32_t gives a negative CaromError on failure and changes nothing.
//   carom_world_step is the one exception.
// - Every struct field is four bytes wide in WebAssembly, so a host can fill it by word index.
// - Nothing here is thread-safe: all worlds share one allocator and one handle table.
#ifndef CAROM_H
#define CAROM_H

#include <stdint.h>

#ifdef __EMSCRIPTEN__
#define CAROM_API __attribute__((used, visibility("default")))
#else
#define CAROM_API
#endif

// ---- Limits and errors ----

#define CAROM_MAX_COORDINATE 1e7F // a body that would pass it is stopped and reported
#define CAROM_MAX_SPEED 1e7F      // metres or radians a second; likewise
#define CAROM_MIN_SIZE 1e-4F
#define CAROM_MAX_SIZE 1e6F // also bounds a shape's offset and points
#define CAROM_MIN_MASS 1e-12F
#define CAROM_MAX_MASS 1e18F
#define CAROM_MIN_DENSITY 1e-6F
#define CAROM_MAX_DENSITY 1e9F
#define CAROM_MAX_FORCE 1e24F       // forces, torques and impulses
#define CAROM_MAX_ACCELERATION 1e6F // gravity
#define CAROM_MAX_FACTOR 1e6F       // friction, damping, scales, ratios, frequencies, angles
#define CAROM_MIN_INERTIA 1e-22F
#define CAROM_MAX_INERTIA 1e30F
#define CAROM_MAX_CHARGE 1e18F
#define CAROM_MAX_POWER 6.0F // of the distance, in a point field
#define CAROM_MIN_STEP 1e-6  // shorter steps only advance the clock
#define CAROM_MAX_STEP 0.25
#define CAROM_MAX_SUBSTEPS 64
#define CAROM_MAX_POINTS 20000        // of one polygon with its holes, or one chain
#define CAROM_MAX_CURVE_PIECES 200000 // the arcs of one smooth chain: some 130 for each full turn
#define CAROM_MAX_TILES 4194304
#define CAROM_MAX_LEGEND 65000      // convex pieces in all the shapes of one legend
#define CAROM_MAX_PARTICLES 1000000 // of all the liquids in a world
#define CAROM_MAX_LIQUIDS 63
#define CAROM_MIN_SPACING 1e-4F
#define CAROM_MAX_SPACING 1e3F

typedef enum {
  CAROM_OK = 0,
  CAROM_BAD_WORLD =
      -1, // there is no such world, or it is in mid-step and cannot be changed or copied
  CAROM_BAD_HANDLE = -2,
  CAROM_BAD_VALUE = -3,
  CAROM_NO_MEMORY = -4,
  CAROM_NO_AREA = -5,       // a polygon without area, or a chain without length
  CAROM_SELF_CROSSING = -6, // an outline or hole crosses itself or another
  CAROM_BAD_HOLE = -7,      // a hole lies outside the outline, or in another hole
  CAROM_TOO_LARGE = -8,     // too many points or tiles
  CAROM_BAD_IMAGE = -9,     // bytes that carom_world_save did not write
  CAROM_IS_SOFT = -10,      // a soft body does not allow that change
  CAROM_TOO_MANY_PARTICLES = -11,
} CaromError;

typedef int32_t CaromHandle;

/// A handle's low bits are its slot. Slot 0 is never given out.
#define CAROM_SLOT_BITS 23

typedef struct {
  float x, y;
} CaromVec;

// ---- Memory ----

/// A block for passing arguments and results, or null.
CAROM_API void *carom_alloc(uint32_t bytes);
CAROM_API void carom_free(void *block);
/// Bytes that all worlds and blocks hold now.
CAROM_API double carom_memory_used(void);
/// Makes allocations fail once the bytes in use would pass `bytes`. 0 lifts the limit.
CAROM_API void carom_memory_limit(double bytes);

// ---- The collision law on its own ----

typedef struct {
  float inverse_mass;
  CaromVec velocity;
  float restitution;
} CaromCollider;

typedef struct {
  CaromCollider a, b;
  CaromVec normal; // from a to b, of any length but zero
  float depth;
} CaromCollision;

typedef struct {
  CaromVec relative_velocity;
  float normal_velocity, restitution, impulse;
  CaromVec velocity_a, shift_a, velocity_b, shift_b;
} CaromResolution;

CAROM_API int32_t carom_resolve_collision(const CaromCollision *collision, CaromResolution *out);

// ---- Worlds ----

typedef enum { CAROM_PRODUCT, CAROM_AVERAGE, CAROM_MIN, CAROM_MAX } CaromRestitutionRule;

typedef struct {
  CaromVec gravity;
  int32_t substeps; // 4 suits most worlds
  int32_t sleep;
  int32_t restitution_rule;
} CaromWorldDef;

typedef struct {
  CaromWorldDef def;
  int32_t bodies, shapes, joints, fields;
  int32_t awake;
  int32_t contacts;   // touching pairs of convex pieces
  int32_t body_slots; // the poses that carom_world_read_poses writes
  uint32_t bytes;
  int32_t liquids;
} CaromWorldInfo;

CAROM_API CaromHandle carom_world_create(const CaromWorldDef *def);
CAROM_API int32_t carom_world_destroy(CaromHandle world);
CAROM_API int32_t carom_world_read(CaromHandle world, CaromWorldInfo *out);
CAROM_API int32_t carom_world_set_gravity(CaromHandle world, float x, float y);
/// Seconds simulated, or a CaromError.
CAROM_API double carom_world_time(CaromHandle world);
CAROM_API int32_t carom_world_set_time(CaromHandle world, double time);
/// Returns the number of events, which carom_world_events holds until the next step.
/// After CAROM_NO_MEMORY the world is valid, but not as it was. If its time is unchanged, no body
/// has moved, though bodies may have woken and contacts and characters' velocities changed. If its
/// time has advanced, the step was taken without some of its contacts or events.
CAROM_API int32_t carom_world_step(CaromHandle world, double dt);
/// Writes x, y and angle of the body in slot s at 3 (s - 1), and zeros for a free slot. Blend 0
/// is the step before and 1 is now. x and y are multiplied by the scales, and the angle by the
/// sign of their product. Returns the number of poses, and writes none if `capacity` is less.
CAROM_API int32_t carom_world_read_poses(CaromHandle world, float *out, int32_t capacity,
                                         float blend, float scale_x, float scale_y);
/// Adds (x, y) to every position. Nothing wakes, and no event follows. Refused if anything would
/// pass CAROM_MAX_COORDINATE.
CAROM_API int32_t carom_world_shift(CaromHandle world, float x, float y);

/// A body's motion: x, y and angle, and then how fast each of those changes.
#define CAROM_MOTION_FLOATS 6

/// As carom_world_read_poses, for each body's present motion.
CAROM_API int32_t carom_world_read_motion(CaromHandle world, float *out, int32_t capacity,
                                          float scale_x, float scale_y);
/// The reverse, from the motions of `count` slots, for the listed bodies or with null for all. A
/// body whose numbers are those that it reads as is left alone.
CAROM_API int32_t carom_world_write_motion(CaromHandle world, const float *motion, int32_t count,
                                           const CaromHandle *bodies, int32_t body_count,
                                           float scale_x, float scale_y);

// ---- Shapes ----

typedef enum {
  CAROM_CIRCLE,  // radius
  CAROM_BOX,     // width, height; radius rounds the corners, at most half the shorter side
  CAROM_CAPSULE, // length, radius
  CAROM_POLYGON, // points: the outline, then each hole; ring_sizes
  CAROM_CHAIN,   // points, loop, smooth
  CAROM_ARC,     // radius, from, to
  CAROM_TILES,   // tiles
} CaromGeometryKind;

/// Each kind reads the fields that it names, and `offset` and `angle`.
typedef struct {
  int32_t kind;
  float width, height, radius;
  float length;   // between a capsule's two centres, along y
  float from, to; // an arc's angles; it goes at most once round
  CaromVec offset;
  float angle;
  int32_t loop;   // the chain closes
  int32_t smooth; // the chain is a curve through its points
  int32_t count;  // of points
  int32_t ring_count;
  const CaromVec *points;
  const int32_t *ring_sizes; // how many of the points each ring has
  const struct CaromTileMap *tiles;
} CaromGeometry;

/// Leaves out a value that may be left out.
#define CAROM_UNSET (-1.0F)

typedef struct {
  float density, friction;
  float static_friction; // holds until the pair slips; CAROM_UNSET is the same as `friction`
  float restitution;     // 0 to 1; CAROM_UNSET takes the other shape's
  float kick;            // the pair parts this much faster; the greater of the two counts
  float break_impulse;   // the most that it gives in one impact; CAROM_UNSET never shatters
  float rolling_resistance;
  float surface_speed; // positive carries what lies on top towards +x
  CaromVec one_way;    // the solid side in the body's frame, of any length; zero for all sides
  int32_t sensor;
  int32_t detect_sensors; // as a sensor, it also reports other sensors
  uint32_t category, mask;
  int32_t group;
} CaromSurface;

/// An initializer to start from: a surface of zeros would shatter at the first touch.
#define CAROM_DEFAULT_SURFACE()                                                                    \
  {                                                                                                \
    .density = 1.0F, .friction = 0.6F, .static_friction = CAROM_UNSET, .restitution = CAROM_UNSET, \
    .break_impulse = CAROM_UNSET, .category = 1, .mask = UINT32_MAX                                \
  }

typedef struct {
  CaromSurface surface;
  CaromGeometry geometry;
} CaromShapeDef;

/// What a cell of a tile map holds. Higher numbers are the tiles of its legend.
typedef enum { CAROM_TILE_EMPTY, CAROM_TILE_FULL } CaromTile;

/// One of the shapes of a tile. Its geometry is in cells, from the cell's centre, and is no tile
/// map. In a cell that is not square, a radius follows the shorter side.
typedef struct {
  CaromShapeDef shape;
  int32_t tile;       // the first is 2, and each next is the same or one more
  uint32_t overrides; // bit i: word i of the surface is its own, and not the map's
} CaromTileShape;

typedef struct CaromTileMap {
  CaromVec cell_size;
  int32_t columns, rows;
  int32_t legend_count;
  const uint16_t *cells; // each a CaromTile, row by row from the top left corner
  const CaromTileShape *legend;
} CaromTileMap;

CAROM_API CaromHandle carom_shape_create(CaromHandle world, CaromHandle body,
                                         const CaromShapeDef *def);
CAROM_API int32_t carom_shape_destroy(CaromHandle world, CaromHandle shape);
/// Returns the shape's body.
CAROM_API CaromHandle carom_shape_read(CaromHandle world, CaromHandle shape, CaromSurface *out);
CAROM_API int32_t carom_shape_write(CaromHandle world, CaromHandle shape,
                                    const CaromSurface *surface);
/// Contacts that still touch go on, with no event. A character's own shape is refused.
CAROM_API int32_t carom_shape_set_geometry(CaromHandle world, CaromHandle shape,
                                           const CaromGeometry *geometry);
/// Puts a CaromTile in a cell of a tile map, and wakes only what is near that cell.
CAROM_API int32_t carom_shape_set_tile(CaromHandle world, CaromHandle shape, int32_t column,
                                       int32_t row, int32_t tile);
/// The cell that a contact or a cast met at this world point, where the map's surface has this
/// normal. Returns 1 + row * columns + column, or 0 if no tile is within half a cell.
CAROM_API int32_t carom_shape_find_tile(CaromHandle world, CaromHandle shape, float x, float y,
                                        float normal_x, float normal_y);

// ---- Bodies ----

typedef enum { CAROM_DYNAMIC, CAROM_STATIC, CAROM_KINEMATIC } CaromBodyType;

typedef struct {
  int32_t type;
  CaromVec position; // of the origin
  float angle;
  CaromVec velocity; // of the centre of mass; a static body has none
  float angular_velocity;
  float mass;            // 0 takes it from the shapes' densities; with no area, a body weighs 1 kg
  float inertia;         // about the centre of mass; 0 takes it from the shapes and the mass
  CaromVec local_center; // of mass, in its own frame, while it is dynamic
  float charge;
  float linear_damping, angular_damping, gravity_scale;
  int32_t has_local_center; // without this, the centre of mass follows the shapes
  int32_t fixed_rotation, enabled, awake;
} CaromBodyDef;

typedef struct {
  CaromBodyDef def; // makes the same body again
  float mass;       // what it weighs when dynamic, whatever its type now
  float inertia;    // likewise, about the centre of mass
  CaromVec center;  // of mass, in the world
  CaromVec force;   // waiting for the next step
  float torque;
} CaromBodyInfo;

/// The field of CaromBodyDef that carom_body_set changes. Vectors take x and y, and the others x
/// alone.
typedef enum {
  CAROM_BODY_TYPE,
  CAROM_BODY_POSITION,
  CAROM_BODY_ANGLE,
  CAROM_BODY_VELOCITY,
  CAROM_BODY_ANGULAR_VELOCITY,
  CAROM_BODY_MASS,
  CAROM_BODY_LINEAR_DAMPING,
  CAROM_BODY_ANGULAR_DAMPING,
  CAROM_BODY_GRAVITY_SCALE,
  CAROM_BODY_FIXED_ROTATION,
  CAROM_BODY_ENABLED,
  CAROM_BODY_AWAKE,
  CAROM_BODY_INERTIA,
  CAROM_BODY_LOCAL_CENTER,
  CAROM_BODY_CHARGE,
} CaromBodyProperty;

/// Makes a body with all of its shapes, or nothing. Their handles go to `shapes_out`, unless it
/// is null; if a shape is at fault, its place there gets the error and those before it get 0.
CAROM_API CaromHandle carom_body_create(CaromHandle world, const CaromBodyDef *def,
                                        const CaromShapeDef *shapes, int32_t shape_count,
                                        CaromHandle *shapes_out);
/// Its shapes, its joints and its character go with it.
CAROM_API int32_t carom_body_destroy(CaromHandle world, CaromHandle body);
CAROM_API int32_t carom_body_read(CaromHandle world, CaromHandle body, CaromBodyInfo *out);
CAROM_API int32_t carom_body_set(CaromHandle world, CaromHandle body, int32_t property, float x,
                                 float y);

typedef enum {
  CAROM_FORCE = 0,    // lasts for the next step
  CAROM_IMPULSE = 1,  // acts at once
  CAROM_AT_POINT = 2, // add to either: acts at the world point, not at the centre of mass
} CaromPushFlags;

/// Applies (x, y), and a torque or an angular impulse `turn`. Only dynamic bodies respond.
CAROM_API int32_t carom_body_push(CaromHandle world, CaromHandle body, int32_t flags, float x,
                                  float y, float turn, float at_x, float at_y);
/// Takes a kinematic body there during the next step, the short way round, and then stops it.
CAROM_API int32_t carom_body_move_to(CaromHandle world, CaromHandle body, float x, float y,
                                     float angle);
/// While two bodies ignore each other they do not touch, and their sensors do not report each
/// other.
CAROM_API int32_t carom_body_ignore(CaromHandle world, CaromHandle body, CaromHandle other,
                                    int32_t ignored);
CAROM_API int32_t carom_body_to_world(CaromHandle world, CaromHandle body, float x, float y,
                                      CaromVec *out);
CAROM_API int32_t carom_body_to_local(CaromHandle world, CaromHandle body, float x, float y,
                                      CaromVec *out);

// ---- Joints ----

typedef enum {
  CAROM_REVOLUTE,  // position, limit, motor and spring: the angle
  CAROM_PRISMATIC, // the travel along the axis
  CAROM_WHEEL,     // the travel along the axis; but the motor turns
  CAROM_DISTANCE,  // the length; a rod of `length` unless it has a spring, limit or motor
  CAROM_WELD,      // the angle, which a spring makes soft
  CAROM_TARGET,    // pulls b's anchor to `target` by the spring, with at most `max_force`
  CAROM_PULLEY,    // length_a + ratio length_b stays at most `length`; position is length_a
  CAROM_GEAR,      // b turns -ratio times as far as a; position is how far a has turned
  // These hold bodies by their centres of mass, whatever their anchors.
  CAROM_JOINT_MOTOR, // drives b at `velocity` and `angular_velocity`, relative to a
  CAROM_PATH,        // keeps b to `path`, and a must be 0; position is the way along it
  CAROM_COUPLING,    // a gear between two `joints`; position is the first one's
} CaromJointKind;

typedef enum { CAROM_LIMIT = 1, CAROM_MOTOR = 2, CAROM_SPRING = 4 } CaromJointParts;

/// What may change while a joint runs.
typedef struct {
  int32_t parts; // CaromJointParts
  // The limit.
  float min, max, restitution;
  // The motor. `max_force` also bounds a target joint and a motor joint.
  float speed, max_force;
  // The spring. `stiffness` and `damping` are added to what its frequency gives.
  float frequency, damping_ratio, stiffness, damping;
  float rest;             // the position that it seeks
  float max_spring_force; // CAROM_MAX_FORCE for no bound
  CaromVec target;        // of a target joint, in the world
  // A motor joint.
  CaromVec velocity;
  float angular_velocity, max_torque;
  float break_force, break_torque; // 0 never breaks
} CaromJointTuning;

/// The smooth curve that a path joint keeps its body on, between its ends.
typedef struct {
  float start;       // the body starts near this position,
  int32_t has_start; // or without this, at the nearest point
  int32_t loop;
  int32_t count;
  const CaromVec *points; // in the world; carom_joint_read leaves them out
} CaromPath;

/// A joint measures b relative to a. To hold a body to the world, make it b and leave a 0.
typedef struct {
  int32_t kind;
  CaromHandle a, b;
  int32_t collide;
  CaromVec anchor_a, anchor_b; // each in its body's frame
  CaromVec axis;               // in a's frame, of any length
  CaromVec ground_a, ground_b; // a pulley's wheels, in the world
  float length;                // of a rod or a pulley's rope; negative takes what it measures now
  float ratio;
  float angle; // how far b has turned from a already, or a gear's a has; 0 for a new joint
  CaromJointTuning tuning;
  // A coupling has these in place of a and b, and ends with either. The second's position changes
  // by -ratio times the first's. Each is a pulley, or of a kind that can have a limit.
  CaromHandle joints[2];
  CaromPath path;
} CaromJointDef;

typedef struct {
  CaromJointDef def;           // makes the same joint again, between the bodies as they are now
  CaromVec anchor_a, anchor_b; // in the world
  float position;
  CaromVec force_a, force_b; // the mean over the last step
  float torque_a, torque_b;  // likewise, about the anchors
  int32_t outdated; // loads have changed since, so carom_query_reactions knows those four better
} CaromJointInfo;

CAROM_API CaromHandle carom_joint_create(CaromHandle world, const CaromJointDef *def);
CAROM_API int32_t carom_joint_destroy(CaromHandle world, CaromHandle joint);
CAROM_API int32_t carom_joint_read(CaromHandle world, CaromHandle joint, CaromJointInfo *out);
CAROM_API int32_t carom_joint_tune(CaromHandle world, CaromHandle joint,
                                   const CaromJointTuning *tuning);
/// Of a distance joint's rod, or of a pulley's rope.
CAROM_API int32_t carom_joint_set_length(CaromHandle world, CaromHandle joint, float length);
/// Moves a distance joint's anchor on a, or with `on_b` on b, to this point of the world.
CAROM_API int32_t carom_joint_set_anchor(CaromHandle world, CaromHandle joint, int32_t on_b,
                                         float x, float y);

// ---- Events ----

/// A step's events come sorted: hits in the order of time, the others by their handles.
typedef enum {
  CAROM_EVENT_WAKE,     // a: the body
  CAROM_EVENT_BEGIN,    // a, b: the shapes; point, normal, depth, impulse
  CAROM_EVENT_HIT,      // a, b: the shapes; every field but `cell`
  CAROM_EVENT_END,      // a, b: the shapes, which may have been destroyed since the step before
  CAROM_EVENT_ENTER,    // a: the sensor, b: the visitor
  CAROM_EVENT_LEAVE,    // likewise, and either may have been destroyed
  CAROM_EVENT_BREAK,    // a: the joint, now destroyed; always reported
  CAROM_EVENT_OVERFLOW, // a: the body, now stopped; always reported
  CAROM_EVENT_SLEEP,    // a: the body
  // a: the shape, now destroyed, b: the other; point, normal, impulse; always reported. A tile map
  // only loses a cell, which is `cell`.
  CAROM_EVENT_SHATTER,
  CAROM_EVENT_BEFORE_CONTACT, // never recorded: chooses the pairs for the contact hook
} CaromEventKind;

typedef struct {
  CaromHandle a, b; // shapes
  CaromVec point;
  CaromVec normal; // from a to b
  float depth, impulse;
} CaromContact;

typedef struct {
  int32_t kind;
  CaromContact contact;
  CaromVec relative_velocity;
  float normal_velocity, restitution;
  int32_t cell; // of a tile map: row * columns + column
} CaromEvent;

/// Chooses the events to record, as bits 1 << CaromEventKind, for one body or, with body 0, for
/// all. This is no part of the state: a restore leaves each slot's choice as it is, and making a
/// body clears its slot's.
CAROM_API int32_t carom_listen(CaromHandle world, CaromHandle body, uint32_t kinds);
CAROM_API const CaromEvent *carom_world_events(CaromHandle world);

typedef struct {
  CaromHandle joint;
  CaromJointInfo info;
} CaromBrokenJoint;

/// The joints that the last step destroyed, as they were then. Writes their number to `count`.
CAROM_API const CaromBrokenJoint *carom_world_broken_joints(CaromHandle world, int32_t *count);

/// A pair of convex pieces that touch or are about to. The last four hold for this step, as the
/// hook leaves them. One that is out of range is ignored.
typedef struct {
  CaromContact contact; // with no impulse
  float normal_velocity;
  int32_t enabled;
  float friction, restitution, surface_speed;
} CaromPendingContact;

/// Runs in mid-step. It may read and query the world, which is as the step found it. A call that
/// would change, step, copy or destroy it is refused.
typedef void CaromContactHook(CaromPendingContact *pending);

/// For the pairs that listen to CAROM_EVENT_BEFORE_CONTACT. It is no part of the state.
CAROM_API int32_t carom_world_set_contact_hook(CaromHandle world, CaromContactHook *hook);

// ---- Queries ----
// Each returns the number of results. They stay at carom_world_results until the next query.

typedef struct {
  uint32_t mask;
  int32_t sensors;
  int32_t ignore_count;
  const CaromHandle *ignore; // bodies
} CaromFilter;

typedef struct {
  CaromHandle shape;
  CaromVec point, normal;
  float fraction;
} CaromCastHit;

CAROM_API const void *carom_world_results(CaromHandle world);
/// CaromCastHit: the nearest, or with `all` one for each shape, nearest first. A ray does not hit
/// a shape that it starts in. A null filter takes every shape but sensors.
CAROM_API int32_t carom_cast_ray(CaromHandle world, float from_x, float from_y, float to_x,
                                 float to_y, int32_t all, const CaromFilter *filter);
/// Likewise, but a shape that starts in overlap hits at fraction 0.
CAROM_API int32_t carom_cast_shape(CaromHandle world, const CaromGeometry *geometry, float from_x,
                                   float from_y, float to_x, float to_y, int32_t all,
                                   const CaromFilter *filter);
/// CaromCastHit: the nearest point of the nearest shape within `reach`, or with `all` that of each,
/// nearest first. `fraction` is the part of the reach. A shape that holds the point gives it back.
CAROM_API int32_t carom_query_nearest(CaromHandle world, float x, float y, float reach, int32_t all,
                                      const CaromFilter *filter);
/// CaromHandle: shapes, in the order of their slots.
CAROM_API int32_t carom_query_point(CaromHandle world, float x, float y, const CaromFilter *filter);
CAROM_API int32_t carom_query_shape(CaromHandle world, const CaromGeometry *geometry, float x,
                                    float y, const CaromFilter *filter);
/// CaromContact: one for each pair of shapes that touch now, of one body (its shape is `a`) or,
/// with body 0, of all. With `all`, one for each direction in which they touch, such as a tile
/// map's floor and wall.
CAROM_API int32_t carom_query_contacts(CaromHandle world, CaromHandle body, int32_t all);
/// Two CaromHandles: each pair of bodies that ignore each other.
CAROM_API int32_t carom_query_ignored(CaromHandle world);

typedef struct {
  CaromVec position;
  float radius, impulse;
  uint32_t mask;      // the categories that it pushes
  int32_t occlude;    // any solid shape shelters the bodies behind it
  int32_t per_length; // the impulse is for each metre of a body's width, as the blast sees it
} CaromBlast;

typedef struct {
  CaromHandle body;
  CaromVec impulse;
} CaromBlastHit;

/// An explosion. CaromBlastHit: each body that it pushed, by their slots.
CAROM_API int32_t carom_blast(CaromHandle world, const CaromBlast *blast);

// ---- Cutting ----
// The host clips the polygons. These calls put the result in place.

typedef struct {
  CaromHandle shape;
  int32_t heirs; // how many of the new shapes stand for it; with none, it is destroyed
} CaromOldShape;

/// The first heir of an old shape is that shape, with a new geometry. Each other heir is a new
/// shape with the same surface. None, old or new, is a tile map.
typedef struct {
  CaromVec low, high; // only what is near this box of the world is woken
  int32_t old_count, count;
  const CaromOldShape *old;    // in the order of their slots
  const CaromShapeDef *shapes; // the heirs of each in turn
} CaromRecut;

/// Contacts that still touch pass to the heirs, whose handles go to `shapes_out`.
CAROM_API int32_t carom_body_recut(CaromHandle world, CaromHandle body, const CaromRecut *recut,
                                   CaromHandle *shapes_out);
/// Passes a joint that has anchors from one of its bodies to a part of it, which has the same
/// angle.
CAROM_API int32_t carom_joint_pass(CaromHandle world, CaromHandle joint, CaromHandle from,
                                   CaromHandle to);
/// A query for CaromHandle: the body's shapes that may lie in this box of the world, or with
/// `joints` its joints that are anchored there.
CAROM_API int32_t carom_query_near(CaromHandle world, CaromHandle body, int32_t joints, float low_x,
                                   float low_y, float high_x, float high_y);
/// The error that a shape of this geometry would give, if any.
CAROM_API int32_t carom_check_geometry(CaromHandle world, const CaromGeometry *geometry);
/// The cosine and the sine that the engine has for this angle.
CAROM_API int32_t carom_find_rotation(float angle, CaromVec *out);

// ---- Force fields ----

/// q is a body's mass or its charge, and r the distance of its centre of mass.
typedef enum {
  CAROM_FIELD_UNIFORM,  // q force
  CAROM_FIELD_POINT,    // q strength / r^power, towards the position
  CAROM_FIELD_MUTUAL,   // strength q1 q2 / r^2; masses attract, and like charges repel
  CAROM_FIELD_MAGNETIC, // charge strength (vy, -vx)
  CAROM_FIELD_DRAG,     // -(linear + quadratic |u|) u, where u is the velocity less the flow
  CAROM_FIELD_FLUID,    // -(gravity + drag u) times the mass that each part of a body displaces
} CaromFieldKind;

typedef struct {
  int32_t kind;
  uint32_t mask; // it acts on dynamic bodies with a shape of these categories
  int32_t by_charge;
  CaromVec position; // of its area, and of a point field's centre
  CaromVec force, flow;
  float strength, power;
  float linear, quadratic;
  float density, drag;
} CaromFieldDef;

/// With an `area` it acts on bodies whose centre of mass is inside, and with null everywhere. A
/// fluid needs one, and acts on the part of a body that is inside.
CAROM_API CaromHandle carom_field_create(CaromHandle world, const CaromFieldDef *def,
                                         const CaromGeometry *area);
CAROM_API int32_t carom_field_destroy(CaromHandle world, CaromHandle field);
CAROM_API int32_t carom_field_read(CaromHandle world, CaromHandle field, CaromFieldDef *out);
/// It keeps its area, unless `reshape` is set.
CAROM_API int32_t carom_field_write(CaromHandle world, CaromHandle field, const CaromFieldDef *def,
                                    int32_t reshape, const CaromGeometry *area);

// ---- Liquids ----

typedef struct {
  float spacing; // the same for all the liquids of a world
  float density, viscosity;
  uint32_t category, mask;
} CaromLiquidDef;

typedef struct {
  CaromLiquidDef def;
  int32_t awake;
} CaromLiquidInfo;

typedef struct {
  CaromVec position, velocity;
} CaromParticle;

CAROM_API CaromHandle carom_liquid_create(CaromHandle world, const CaromLiquidDef *def);
CAROM_API int32_t carom_liquid_destroy(CaromHandle world, CaromHandle liquid);
/// Returns the number of its particles. `out` may be null.
CAROM_API int32_t carom_liquid_read(CaromHandle world, CaromHandle liquid, CaromLiquidInfo *out);
CAROM_API int32_t carom_liquid_write(CaromHandle world, CaromHandle liquid,
                                     const CaromLiquidDef *def);
CAROM_API int32_t carom_liquid_add(CaromHandle world, CaromHandle liquid,
                                   const CaromParticle *particles, int32_t count);
/// Fills the area at that position, but for what solids or liquids hold, with particles of that
/// velocity. This and the next two return a number of particles.
CAROM_API int32_t carom_liquid_fill(CaromHandle world, CaromHandle liquid,
                                    const CaromGeometry *area, const CaromParticle *at);
CAROM_API int32_t carom_liquid_drain(CaromHandle world, CaromHandle liquid,
                                     const CaromGeometry *area, float x, float y);
CAROM_API int32_t carom_liquid_query_area(CaromHandle world, CaromHandle liquid,
                                          const CaromGeometry *area, float x, float y);
/// A query for CaromVec: each particle's position or velocity, oldest first, times the scales.
CAROM_API int32_t carom_liquid_read_particles(CaromHandle world, CaromHandle liquid,
                                              int32_t velocities, float blend, float scale_x,
                                              float scale_y);
/// A query for the loops of its surface: each is a count, and that many CaromVec.
CAROM_API int32_t carom_liquid_read_surface(CaromHandle world, CaromHandle liquid, float blend,
                                            float scale_x, float scale_y);

// ---- Measures ----

typedef struct {
  CaromVec momentum;
  float angular_momentum; // about the origin
  float kinetic;
  CaromVec center; // of mass
} CaromTotals;

typedef struct {
  float potential; // in gravity, 0 at the origin, and in uniform, point and mutual fields
  float elastic;   // in springs
} CaromStoredEnergy;

typedef enum {
  CAROM_FORCE_WEIGHT,
  CAROM_FORCE_NORMAL,   // the source is a body
  CAROM_FORCE_FRICTION, // likewise
  CAROM_FORCE_JOINT,    // a joint
  CAROM_FORCE_FIELD,    // a field
  CAROM_FORCE_APPLIED,
  CAROM_FORCE_DAMPING,
  CAROM_FORCE_LIQUID,
} CaromForceKind;

typedef struct {
  CaromHandle body;
  int32_t kind;
  CaromHandle source;
  CaromVec force, point;
} CaromForce;

/// Of one body or, with body 0, of all that are dynamic and enabled.
CAROM_API int32_t carom_read_totals(CaromHandle world, CaromHandle body, CaromTotals *out);
CAROM_API int32_t carom_read_stored_energy(CaromHandle world, CaromStoredEnergy *out);
/// A query for CaromForce: those that act now on one dynamic body or, with body 0, on all. Either
/// costs a copy of the world and a few of its steps, and changes nothing.
CAROM_API int32_t carom_query_forces(CaromHandle world, CaromHandle body);

typedef struct {
  CaromHandle joint;
  CaromVec force_a, force_b;
  float torque_a, torque_b;
} CaromReaction;

/// A query for the CaromReaction of every joint now, found in the same way.
CAROM_API int32_t carom_query_reactions(CaromHandle world);

// ---- Characters ----
// A character is known by its body, which has a shape of its outline. Destroying the body ends it.

typedef enum { CAROM_OUTLINE_CAPSULE, CAROM_OUTLINE_BOX } CaromOutline;

typedef struct {
  int32_t outline;
  float width, height; // with a capsule's caps
  float max_slope, step_height;
} CaromCharacterForm;

typedef struct {
  CaromVec position;
  CaromCharacterForm form;
  float mass;
  uint32_t category, mask;
} CaromCharacterDef;

typedef struct {
  CaromCharacterDef def;
  CaromHandle shape;
  CaromHandle ground, ground_shape; // a body and its shape, or 0 in the air
  CaromVec velocity;
  CaromVec carry; // the velocity that it keeps from a platform or a belt
  CaromVec up;    // as given, with unit length; zero for against gravity
  CaromVec ground_normal;
  CaromVec wall, ceiling; // the normals of what stopped it in the last step, or zero
} CaromCharacterInfo;

CAROM_API CaromHandle carom_character_create(CaromHandle world, const CaromCharacterDef *def);
/// Its feet stay where they are, and so does its ground.
CAROM_API int32_t carom_character_set_form(CaromHandle world, CaromHandle body,
                                           const CaromCharacterForm *form);
/// 1 if there is room to take that form here, and else 0.
CAROM_API int32_t carom_character_fits(CaromHandle world, CaromHandle body,
                                       const CaromCharacterForm *form);
CAROM_API int32_t carom_character_set_carry(CaromHandle world, CaromHandle body, float x, float y);
/// A direction of any length, or zero for against gravity. Its body turns to stand along it.
CAROM_API int32_t carom_character_set_up(CaromHandle world, CaromHandle body, float x, float y);
/// Leaves the ground upwards, this much faster than it was rising.
CAROM_API int32_t carom_character_jump(CaromHandle world, CaromHandle body, float speed);
CAROM_API int32_t carom_character_read(CaromHandle world, CaromHandle body,
                                       CaromCharacterInfo *out);
CAROM_API int32_t carom_character_set_velocity(CaromHandle world, CaromHandle body, float x,
                                               float y);
CAROM_API int32_t carom_character_drop(CaromHandle world, CaromHandle body);

// ---- Soft bodies ----
// A soft body is known by its body, which is dynamic and has one shape that follows its outline.
// That body's pose, velocity and mass are those of the whole, and destroying it ends the soft body.
// Its type, inertia, centre of mass and shapes cannot be changed.

#define CAROM_MAX_SOFT_NODES 2048 // of one soft body
#define CAROM_MAX_GRIPS 64        // likewise
#define CAROM_MIN_MODULUS 1e-6F
#define CAROM_MAX_MODULUS 1e15F
#define CAROM_MAX_POISSON_RATIO 0.49F

typedef struct {
  float modulus; // Young's, in plane stress: newtons a metre
  float poisson_ratio;
  float damping; // seconds; the viscous stress is this times the modulus times the rate of strain
} CaromSoftMaterial;

typedef struct {
  CaromBodyDef body;
  CaromShapeDef shape; // with an inside; not a sensor, one-way or brittle
  CaromSoftMaterial material;
  float spacing; // of its nodes, roughly; 0 chooses one
} CaromSoftDef;

typedef struct {
  CaromSoftMaterial material;
  int32_t node_count;
  int32_t outline_count; // the first nodes, loop after loop
  int32_t element_count;
  float area;
  int32_t is_deformed; // its nodes are not just as it was made with
} CaromSoftInfo;

typedef enum {
  CAROM_NODE_POSITION, // these two are in the world
  CAROM_NODE_VELOCITY,
  CAROM_NODE_REST,         // in the body's frame
  CAROM_NODE_OWN_POSITION, // along the body's axes, from its centre of mass
  CAROM_NODE_OWN_VELOCITY, // along the body's axes, less the velocity of the whole
  CAROM_NODE_STRESS,       // von Mises', as x
} CaromNodeValue;

/// A grip is known by a number, which is above 0 and belongs to its soft body.
typedef enum { CAROM_GRIP_GLUE, CAROM_GRIP_PULL } CaromGripKind;

typedef struct {
  int32_t number, kind;
  CaromHandle other;      // of a glue
  CaromVec point, target; // of a pull, in the world: what it has hold of, and where it draws that
  float max_force;
} CaromGrip;

typedef struct {
  int32_t node;
  CaromVec point; // in the frame of what it is glued to
} CaromGluedNode;

/// Returns its body. Its shape goes to `shape_out`, unless that is null.
CAROM_API CaromHandle carom_soft_create(CaromHandle world, const CaromSoftDef *def,
                                        CaromHandle *shape_out);
CAROM_API int32_t carom_soft_read(CaromHandle world, CaromHandle body, CaromSoftInfo *out);
CAROM_API int32_t carom_soft_set_material(CaromHandle world, CaromHandle body,
                                          const CaromSoftMaterial *material);
/// Writes the next node round its loop for each node of the outline, and then six nodes for each
/// element: its corners anticlockwise, and the middle of the side after each.
CAROM_API int32_t carom_soft_read_mesh(CaromHandle world, CaromHandle body, int32_t *out);
/// Writes a CaromNodeValue for each node. Positions blend as in carom_world_read_poses.
CAROM_API int32_t carom_soft_read_nodes(CaromHandle world, CaromHandle body, int32_t value,
                                        float blend, CaromVec *out);
/// Sets each node's own position and own velocity.
CAROM_API int32_t carom_soft_write_nodes(CaromHandle world, CaromHandle body,
                                         const CaromVec *positions, const CaromVec *velocities);
/// A query for int32_t: the nodes that are in this area of the world, and not glued.
CAROM_API int32_t carom_soft_find_nodes(CaromHandle world, CaromHandle body,
                                        const CaromGeometry *area, float x, float y);
/// Glues free nodes, given in ascending order, to a rigid body or with 0 to the world: at these
/// points of its frame, or with null where they are. Returns the grip, which ends with that body.
CAROM_API int32_t carom_soft_glue(CaromHandle world, CaromHandle body, CaromHandle other,
                                  const int32_t *nodes, const CaromVec *points, int32_t count);
/// A query for CaromGrip, oldest first.
CAROM_API int32_t carom_soft_read_grips(CaromHandle world, CaromHandle body);
/// A query for CaromGluedNode.
CAROM_API int32_t carom_soft_read_glue(CaromHandle world, CaromHandle body, int32_t number);
/// With 0 for `number`, takes hold of the material at this point, and returns the grip. With that
/// grip, draws the material to this point.
CAROM_API int32_t carom_soft_pull(CaromHandle world, CaromHandle body, int32_t number, float x,
                                  float y, float max_force);
CAROM_API int32_t carom_soft_release(CaromHandle world, CaromHandle body, int32_t number);

// ---- State ----

/// One run of a world's memory. While its stamp is the same and not 0, so are its bytes.
typedef struct {
  void *address;
  uint32_t bytes, stamp;
} CaromSection;

#define CAROM_MAX_SECTIONS 48

/// For a snapshot: lists the sections to copy out, and returns how many there are.
CAROM_API int32_t carom_world_sections(CaromHandle world, CaromSection *out);
/// For a restore: gives each section the `bytes` and `stamp` that it had in a snapshot of this
/// same world, and sets its address, or null if it needs no copy. The caller then copies them in.
CAROM_API int32_t carom_world_reopen(CaromHandle world, CaromSection *sections, int32_t count);
/// Writes two words that are equal for equal states, on every machine.
CAROM_API int32_t carom_world_hash(CaromHandle world, uint32_t *out);
/// Returns the size of the world's image, and writes it if `capacity` allows. Only the same build
/// of the engine can load it.
CAROM_API int32_t carom_world_save(CaromHandle world, uint8_t *out, int32_t capacity);
/// Checks an image in full and makes a world of it, in which all the old handles hold.
CAROM_API CaromHandle carom_world_load(const uint8_t *image, int32_t bytes);
/// Checks every link and number in the state: CAROM_OK or CAROM_BAD_IMAGE.
CAROM_API int32_t carom_world_validate(CaromHandle world);

#endif
