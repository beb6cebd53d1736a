// The rows that hold a world's liquids. All of their tables are empty until the first is made.
#ifndef CAROM_STATE_LIQUID_ROWS_H
#define CAROM_STATE_LIQUID_ROWS_H

#include "base/box.h"

/// What all of a world's liquids share. Its table has one row while there is a liquid.
typedef struct {
  float spacing;
  Vec lattice;    // a corner of the lattice that areas are filled on, close to the world's origin
  Vec corner;     // likewise, of the grid's cells
  float clock;    // the part of a tick of `calm` that has passed
  uint32_t round; // counts the steps, from 0 to 3
} LiquidSpace;

INLINE bool is_liquid_def(const CaromLiquidDef *def) {
  return def && within(def->spacing, CAROM_MIN_SPACING, CAROM_MAX_SPACING) &&
         within(def->density, CAROM_MIN_DENSITY, CAROM_MAX_DENSITY) &&
         within(def->viscosity, 0.0F, CAROM_MAX_FORCE);
}

typedef struct {
  CaromLiquidDef def;
  int32_t count; // of its particles
} Liquid;

#define RANK_BITS 20
#define LIQUID_BITS 6
#define CALM_BITS 6

typedef struct {
  uint32_t rank : RANK_BITS;     // how many of the same liquid's particles are older
  uint32_t liquid : LIQUID_BITS; // its slot
  uint32_t calm : CALM_BITS;     // ticks for which its pool has been still
} ParticleTag;
static_assert(CAROM_MAX_PARTICLES <= 1 << RANK_BITS && CAROM_MAX_LIQUIDS < 1 << LIQUID_BITS,
              "a tag has room for the limits");

/// The rank is in the lowest bits.
INLINE uint32_t tag_bits(ParticleTag tag) {
  return (union {
           ParticleTag tag;
           uint32_t bits;
         }){tag}
      .bits;
}

/// Those that sleep come first, pond by pond. The rest are sorted by place in every step.
typedef struct {
  F4 motion;      // x, y and the velocity
  Vec before;     // where it was before the last step, for drawing
  float pressure; // of its cell, over the cell's width; the next solve starts from this
  ParticleTag tag;
} Particle;
static_assert(sizeof(Particle) == 2 * sizeof(F4), "particles hold no hidden padding");

/// A pool that sleeps.
typedef struct {
  Box box;            // of its particles, with a margin
  uint64_t signature; // of all that it rests on: it wakes when that changes, or this is 0
  int32_t count;      // of its particles
  int32_t unused;
} Pond;

typedef enum {
  WET_NEAR,    // the liquid did not push it
  WET_TOUCHED, // an awake pool did
  WET_RESTING, // a pond holds it up, by the force that it last had
  WET_STATES_END,
} WetState;

/// A body that can move and is in or near a liquid.
typedef struct {
  Transform frame;  // where the liquid expected its centre of mass after the last step
  F4 force;         // the liquid's mean force and torque on it
  F4 mean_force;    // likewise, over the last half second or so
  Transform anchor; // where it was when it last counted as having moved
  Box box;          // of the part that the liquid touches
  CaromHandle body;
  int32_t state;
  float support;      // from 0 where the liquid round it falls freely to 1 where that is held up
  uint32_t signature; // of a resting body's pieces; 0 asks for its ponds to wake
} WetBody;

#endif
