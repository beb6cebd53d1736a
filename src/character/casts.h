// Holds a character in mid-move, and casts its shape or a point among the pieces that are solid to
// it. Places are measured from where its step began, so that they keep their digits far from the
// world's origin. No result depends on the order in which the broad phase finds them.
#ifndef CAROM_CHARACTER_CASTS_H
#define CAROM_CHARACTER_CASTS_H

#include "base/trig.h"
#include "geometry/cast.h"
#include "state/world.h"

// A character's size is half its shorter side.
// The solver lets a dynamic body sink in by about this many sizes, which must not shove a
// character. Ground that is this near is underfoot.
#define CHARACTER_SKIN 0.02F
// Sunk by more sizes than this in a one-way shape, it is on its way through.
#define PASSING_DEPTH 0.04F
// A speed of fewer sizes than this in a step is rounding: it is no jump, and no obstacle's.
#define LEAST_CHARACTER_SPEED 1e-4F
// On a rope it stands on what it leaves at fewer sizes than this in a step.
#define STANDING_SPEED 7e-3F
// A character stands on a slope of exactly its limit, and never on a wall. Both are the rise of a
// normal.
#define SLOPE_MARGIN 2e-4F
#define LEAST_GROUND_RISE 0.02F
// A normal that points further down than this, as a cosine, is a ceiling's and no wall's.
#define CEILING_COSINE 0.7071F
// A move meets at most this many obstacles. One that is still held after them is wedged.
#define MOST_SLIDES 6

typedef struct {
  int32_t piece; // 0 for none
  Cast cast;
} Obstacle;

/// A solid piece near a character, and how the two lay when the character was last measured there.
/// That plane parts them wherever the character goes, so most casts need not look again.
typedef struct {
  CastPair pair;
  Cast seen;
  Vec seen_from;
  int32_t piece, body;
  float skin; // how deep it may be without counting as an overlap
  bool one_way;
} Neighbour;

/// Scratch for one character's move, in which nothing else moves.
typedef struct {
  Box covered; // every solid piece whose proxy overlaps this is listed
  TABLE(Neighbour) list;
} Neighbours;

typedef struct {
  World *world;
  Neighbours *near;
  Character *row;
  int32_t piece;
  Vec origin;             // in the world, of all its other places
  Transform start, frame; // before the step, and now
  Vec steering;           // its velocity before the move
  Vec up, side;           // zero if it has no up
  float least_rise;       // of the normal of a slope that it can stand on
  float size, noise;
  float least_speed; // any less is rounding
  float dt;
  bool passing;         // through a one-way shape
  int32_t ignored_body; // the one that carries it, while it does
  Obstacle ground;      // on the edge of a step, this has the normal of the step's top
} Walker;

typedef struct {
  Obstacle hit;     // the first in the way; without one, its fraction is 1
  Obstacle overlap; // the deepest at the start, with the depth that is too much as its -separation
} CastResult;

/// Where a body's origin was before the step.
Transform frame_before(const World *world, int32_t body);
/// The velocity of the obstacle's body at its point.
Vec obstacle_velocity(const Walker *walker, const Obstacle *obstacle);
Vec clamp_velocity(Vec velocity);

/// A frame of the world, measured from the walker's origin.
INLINE Transform seen_by(const Walker *walker, Transform frame) {
  return (Transform){sub(frame.position, walker->origin), frame.rotation};
}
INLINE float character_size(const Character *row) {
  return 0.5F * minf(row->form.width, row->form.height);
}
INLINE float least_rise_of(const Character *row) {
  return maxf(rotation_of(row->form.max_slope).x - SLOPE_MARGIN, LEAST_GROUND_RISE);
}
INLINE bool is_walkable(const Walker *walker, Vec normal) {
  return dot(normal, walker->up) >= walker->least_rise;
}

/// As given, or else against gravity, or zero without that.
Vec character_up(const World *world, const Character *row);
/// The acceleration that gravity and fields give it in this step.
INLINE Vec character_gravity(const World *world, const Character *row) {
  return add_scaled(row->pull, world->header.def.gravity,
                    world->bodies.at[row->body].gravity_scale);
}
/// For a character whose `piece` is set, where it was before the step.
Walker start_walker(World *world, Neighbours *near, Character *row, float dt);
/// What it would meet in this move.
CastResult cast_character(const Walker *walker, Vec move);
/// What a point would meet in this move.
CastResult cast_point(const Walker *walker, Vec from, Vec move);
/// What a point would meet that fell from `from` to the height `bottom`.
CastResult cast_down(const Walker *walker, Vec from, float bottom);

#endif
