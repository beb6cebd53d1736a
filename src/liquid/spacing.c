#include "liquid/spacing.h"

#include <string.h>

// In spacings. A lattice of any shape has its particles further apart than this, and is left alone.
#define LEAST_DISTANCE 0.9F
// A bucket holds four particles on average. This bounds the cost of one that is far fuller.
#define MOST_PARTNERS 8
// In spacings: how far above a lighter particle a heavier one must be to change places with it.
#define LEAST_INVERSION 0.4F
// The chance of that, for each unit of relaxation and of relative difference in density. It makes a
// drop rise about as fast as one of that size does.
#define EXCHANGE_CHANCE 8.0F

// From 0 to 1, and as good as random.
static float noise_of(const Particle *particle, uint32_t round) {
  I4 bits = (I4)particle->motion;
  uint32_t hash = ((uint32_t)bits[0] + round) * 0x9e3779b1U ^ (uint32_t)bits[1];
  return (float)(hash * 0x85ebca77U >> 8) * 0x1p-24F;
}

// Each takes the other's place and velocity, so the spread of particles is as it was.
static NOINLINE void stratify(const LiquidStep *step, Particle *a, Particle *b, Vec fall) {
  float first = step->world->liquids.at[a->tag.liquid].def.density;
  float second = step->world->liquids.at[b->tag.liquid].def.density;
  float excess = (first - second) / (first + second);
  float drop =
      dot(unit(fall), sub(position_of(b), position_of(a))) * step->per_width * CELL_SPACINGS;
  if ((excess > 0.0F ? drop : -drop) > LEAST_INVERSION &&
      noise_of(a, step->round) < EXCHANGE_CHANCE * step->relaxation * absf(excess)) {
    ParticleTag tag = a->tag;
    a->tag = b->tag;
    b->tag = tag;
    step->pool->calm = 0;
  }
}

INLINE int32_t linked_or_own(const GridNode *nodes, int32_t index, int32_t side) {
  return nodes[index].links[side] >= FIRST_NODE ? nodes[index].links[side] : index;
}

// Pairs are looked for within buckets the size of a cell. These move by half a cell from one step
// to the next, so that every close pair shares one in some steps, and follow links, so that no pair
// has a wall between them.
NOINLINE void space_particles(LiquidStep *step) {
  LiquidWork *work = step->work;
  const GridNode *nodes = work->nodes.at;
  Particle *particles = work->sorted.at;
  F4 *nudges = work->nudges.at;
  int32_t *last = work->buckets.at;
  int32_t *previous = work->homes.at;
  memset(last, 0xFF, (size_t)work->nodes.count * sizeof *last);
  float least = LEAST_DISTANCE * step->width / CELL_SPACINGS;
  float relaxation = step->relaxation;
  bool mixed = step->mixed;
  // Particles at one spot part along this.
  F4 aside = (F4){step->round & 1 ? 1.0F : 0.3F, step->round & 1 ? 0.3F : 1.0F} * (1e-4F * least);
  F4 splits = {step->round & 1 ? 0.5F : -1.0F, step->round & 2 ? 0.5F : -1.0F, -HUGE_FLOAT,
               -HUGE_FLOAT};
  for (int32_t index = FIRST_NODE; index < work->nodes.count; index++) {
    const GridNode *node = &nodes[index];
    if (node->first_particle == node->end_particle) {
      continue;
    }
    int32_t west = linked_or_own(nodes, index, WEST);
    int32_t buckets[4] = {index, west, linked_or_own(nodes, index, SOUTH),
                          linked_or_own(nodes, west, SOUTH)};
    F4 split = pair_of(step->corner, vec(0.0F, 0.0F)) +
               (pair_of(node->cell, vec(0.0F, 0.0F)) + splits) * step->width;
    for (int32_t i = node->first_particle; i < node->end_particle; i++) {
      F4 own = particles[i].motion;
      int32_t *bucket = &last[buckets[lane_bits(own < split) & 3]];
      int32_t other = previous[i] = *bucket;
      *bucket = i;
      for (int32_t left = MOST_PARTNERS; other >= 0 && left > 0; other = previous[other], left--) {
        F4 apart = keep((I4){-1, -1, 0, 0}, own - particles[other].motion) + aside;
        F4 squares = apart * apart;
        squares += SHUFFLE(squares, squares, 1, 0, 3, 2);
        if (squares[0] < least * least) {
          F4 push = apart * (relaxation * (least / rootf(squares[0] + 1e-24F) - 1.0F));
          nudges[i] += push;
          nudges[other] -= push;
        }
        if (mixed && particles[i].tag.liquid != particles[other].tag.liquid) {
          stratify(step, &particles[i], &particles[other], vec(nudges[i][2], nudges[i][3]));
        }
      }
    }
  }
}
