// The particles are spread over a lattice of one spacing, whose contour is found by marching
// squares, smoothed, and fitted to the walls that it runs along.
#include "liquid/surface.h"

#include "base/trig.h"
#include "liquid/outline.h"
#include "liquid/solids.h"
#include "liquid/stage.h"
#include "liquid/tiles.h"

#include <string.h>

// Of the density in the bulk. A lone drop's reaches this wherever it is between the samples.
#define CONTOUR 0.22F
// In spacings: so low a contour lies this far outside the liquid.
#define OVERHANG 0.3F
// Smoothing shrinks a loop, so it has one pass for this many points, up to the most.
#define POINTS_PER_PASS 12
#define MOST_PASSES 4
// In spacings: a point that is this near to a wall goes to it.
#define CLINGING 0.6F
// Likewise to a corner along that wall, and for the end of the free surface.
#define CORNERING 0.9F
#define MEETING 2.5F
// The cosine between the surface's heading and the way to the wall counts as no less than this.
#define LEAST_DIRECTNESS 0.5F

typedef struct {
  World *world;
  LiquidWork *work;
  int32_t liquid;
  float blend, spacing;
} Tracing;

static bool claim_patch(LiquidWork *work, int32_t x, int32_t y, int32_t *index) {
  *index = claim_tile(work, x, y);
  return *index >= 0 && (*index < work->patches.count || PUSH(work->patches, (Patch){0}));
}

// With quadratic B-splines.
static bool spread_particles(const Tracing *tracing) {
  const World *world = tracing->world;
  LiquidWork *work = tracing->work;
  Vec lattice = world->liquid_space.at->lattice;
  I4 last = {INT32_MAX};
  int32_t index = 0;
  for (int32_t i = 0; i < world->particles.count; i++) {
    const Particle *particle = &world->particles.at[i];
    if (particle->tag.liquid != tracing->liquid) {
      continue;
    }
    F4 place = motion_of(sub(blended_position(particle, tracing->blend), lattice), 0.0F) *
               (1.0F / tracing->spacing);
    I4 sample = floor_index(place);
    if (any_lane(sample >> 3 != last)) {
      last = sample >> 3;
      if (!claim_patch(work, last[0], last[1], &index)) {
        return false;
      }
    }
    F4 after = clamp4(place - __builtin_convertvector(sample, F4), splat(0.0F), splat(1.0F));
    F4 low = 0.5F * (1.0F - after) * (1.0F - after);
    F4 high = 0.5F * after * after;
    Quad weights = transpose(low, 1.0F - low - high, high, splat(0.0F));
    for (int32_t row = 0; row < 3; row++) {
      float *at = &work->patches.at[index].at[(sample[1] & 7) + row][sample[0] & 7];
      F4 sum;
      memcpy(&sum, at, sizeof sum);
      sum += weights.x * weights.y[row];
      memcpy(at, &sum, sizeof sum);
    }
  }
  return true;
}

// Adds each patch's border to the patches that own those samples.
static bool share_borders(LiquidWork *work) {
  for (int32_t i = 0, count = work->patches.count; i < count; i++) {
    Tile tile = work->tiles.at[i];
#pragma GCC unroll 1
    for (int32_t y = -1; y <= TILE_CELLS; y++) {
      int32_t stride = is_below(y, TILE_CELLS) ? TILE_CELLS + 1 : 1;
      for (int32_t x = -1; x <= TILE_CELLS; x += stride) {
        float value = work->patches.at[i].at[y + 1][x + 1];
        int32_t other = 0;
        if (value > 0.0F) {
          if (!claim_patch(work, tile.x + (x >> 3), tile.y + (y >> 3), &other)) {
            return false;
          }
          work->patches.at[other].at[(y & 7) + 1][(x & 7) + 1] += value;
        }
      }
    }
  }
  return true;
}

static float density_at(const LiquidWork *work, I4 sample) {
  const Tile *tile = tile_at(work, sample[0] >> 3, sample[1] >> 3);
  return tile ? work->patches.at[tile - work->tiles.at].at[(sample[1] & 7) + 1][(sample[0] & 7) + 1]
              : 0.0F;
}

// Starts between a sample inside and the one to its east, which is outside. A tile's `active` bits
// mark those of such starts that a loop has passed. The points go in `edges`, as their `from`.
static bool march(const Tracing *tracing, I4 start) {
  LiquidWork *work = tracing->work;
  Vec lattice = tracing->world->liquid_space.at->lattice;
  I4 inside = start;
  I4 out = {1, 0};
  work->edges.count = 0;
  do {
    if (out[0] == 1) {
      tile_at(work, inside[0] >> 3, inside[1] >> 3)->active |=
          (uint64_t)1 << ((inside[1] & 7) * TILE_CELLS + (inside[0] & 7));
    }
    float density = density_at(work, inside);
    float share = (density - CONTOUR) / (density - density_at(work, inside + out));
    F4 point =
        __builtin_convertvector(inside, F4) + 0.5F + __builtin_convertvector(out, F4) * share;
    if (!PUSH(work->edges,
              (Edge){.from = add_scaled(lattice, linear_part(point), tracing->spacing)})) {
      return false;
    }
    I4 ahead = {-out[1], out[0]};
    if (density_at(work, inside + out + ahead) > CONTOUR) {
      inside += out + ahead;
      out = -ahead;
    } else if (density_at(work, inside + ahead) > CONTOUR) {
      inside += ahead;
    } else {
      out = ahead;
    }
  } while (out[0] != 1 || any_lane(inside != start));
  return true;
}

static Transform blended_frame(const World *world, int32_t body, float blend) {
  const Pose *pose = &world->poses.at[body];
  F4 change = (pose->now - pose->before) * (blend - 1.0F);
  change[2] = wrap_angle(pose->now[2] - pose->before[2]) * (blend - 1.0F);
  return change[2] == 0.0F
             ? (Transform){linear_part(pose->now + change), world->bodies.at[body].frame.rotation}
             : (Transform){linear_part(pose->now + change), rotation_of(pose->now[2] + change[2])};
}

// The way to the nearest wall within reach, of those that were found, leaving out any that lies
// along `skipped`. HUGE_FLOAT if there is none, and zero inside a solid.
static Vec way_to_wall(const Tracing *tracing, Vec point, float reach, Vec skipped) {
  const World *world = tracing->world;
  Vec best = vec(HUGE_FLOAT, 0.0F);
  for (int32_t i = 0; i < world->broad_phase.found.count; i++) {
    int32_t piece = world->broad_phase.found.at[i];
    Transform frame = blended_frame(world, world->pieces.at[piece].body, tracing->blend);
    Vec way = rotate(frame.rotation, way_to_hull(&world->hulls.at[piece], to_local(frame, point)));
    float distance = length(way);
    bool across = distance > 0.01F * tracing->spacing && absf(dot(way, skipped)) < 0.5F * distance;
    if (distance < reach && (across || is_zero(skipped)) &&
        blocked_liquids(world, piece) >> tracing->liquid & 1) {
      reach = distance;
      best = way;
    }
  }
  return best;
}

// Takes a point to the nearest wall, and then along that into a corner. False if there is none.
static bool cling(const Tracing *tracing, Vec *point, float reach) {
  broad_phase_find(&tracing->world->broad_phase, ALL_TREES, box_grow(box_at(*point), 2.0F * reach));
  Vec first = way_to_wall(tracing, *point, reach, vec(0.0F, 0.0F));
  if (first.x == HUGE_FLOAT) {
    return false;
  }
  *point = add(*point, first);
  Vec second = is_zero(first)
                   ? first
                   : way_to_wall(tracing, *point, CORNERING * tracing->spacing, unit(first));
  *point = second.x == HUGE_FLOAT ? *point : add(*point, second);
  return true;
}

INLINE bool clings(const Edge *point) { return point->to.x != 0.0F; }

// Draws the loop in, and puts the points that are near a wall on it. Their `to` marks them.
static void fit_loop(const Tracing *tracing, EdgeTable *loop) {
  Vec first = loop->at[0].from;
  Vec before = loop->at[loop->count - 1].from;
  for (int32_t i = 0; i < loop->count; i++) {
    Edge *point = &loop->at[i];
    Vec inward = left_of(unit(sub(i + 1 < loop->count ? point[1].from : first, before)));
    before = point->from;
    point->from = add_scaled(point->from, inward, OVERHANG * tracing->spacing);
    point->to.x =
        loop->count >= POINTS_PER_PASS && cling(tracing, &point->from, CLINGING * tracing->spacing);
  }
}

// Smooths the free surface alone.
static void smooth_loop(EdgeTable *loop) {
  for (int32_t left = mini(loop->count / POINTS_PER_PASS, MOST_PASSES); left > 0; left--) {
    Edge first = loop->at[0];
    Edge before = loop->at[loop->count - 1];
    for (int32_t i = 0; i < loop->count; i++) {
      Edge point = loop->at[i];
      Edge after = i + 1 < loop->count ? loop->at[i + 1] : first;
      Vec mean = lerp(clings(&before) ? point.from : before.from,
                      clings(&after) ? point.from : after.from, 0.5F);
      loop->at[i].from = clings(&point) ? point.from : lerp(point.from, mean, 0.5F);
      before = point;
    }
  }
}

// Carries each end of the free surface straight on to its wall, since the contour rounds it off.
static void meet_walls(const Tracing *tracing, EdgeTable *loop) {
  for (int32_t i = 0, count = loop->count; i < count; i++) {
    for (int32_t way = 1; way < count && clings(&loop->at[i]); way += count - 2) {
      const Edge *last = &loop->at[(i + way) % count];
      const Edge *earlier = &loop->at[(i + 3 * way) % count];
      Vec wall = last->from;
      if (!clings(last) && !clings(earlier) && cling(tracing, &wall, MEETING * tracing->spacing)) {
        Vec heading = unit(sub(last->from, earlier->from));
        Vec gap = sub(wall, last->from);
        float directness = maxf(dot(heading, unit(gap)), LEAST_DIRECTNESS);
        wall = add_scaled(last->from, heading, length(gap) / directness);
        loop->at[i].from =
            cling(tracing, &wall, MEETING * tracing->spacing) ? wall : loop->at[i].from;
      }
    }
  }
}

static bool add_loop(const Tracing *tracing, I4 start, Vec unit) {
  World *world = tracing->world;
  EdgeTable *loop = &tracing->work->edges;
  if (!march(tracing, start) || !RESERVE_MORE(world->results, 1 + 2 * loop->count)) {
    return false;
  }
  fit_loop(tracing, loop);
  smooth_loop(loop);
  meet_walls(tracing, loop);
  APPEND(world->results, (uint32_t)loop->count);
  for (int32_t i = 0; i < loop->count; i++) {
    Vec point = loop->at[i].from;
    *(Vec *)&world->results.at[world->results.count] = vec(point.x * unit.x, point.y * unit.y);
    world->results.count += 2;
  }
  return true;
}

int32_t trace_surface(World *world, int32_t liquid, float blend, Vec unit) {
  LiquidWork *work = liquid_work(world);
  if (!work) {
    return CAROM_NO_MEMORY;
  }
  Tracing tracing = {world, work, liquid, blend, world->liquid_space.at->spacing};
  work->patches.count = 0;
  bool fits = clear_tiles(work) && spread_particles(&tracing) && share_borders(work);
  int32_t loops = 0;
  for (int32_t i = 0; fits && i < work->tiles.count; i++) {
    const Tile *tile = &work->tiles.at[i];
#pragma GCC unroll 1
    for (int32_t y = 0; y < TILE_CELLS; y++) {
      const float *row = &work->patches.at[i].at[y + 1][1];
      for (int32_t x = 0; fits && x < TILE_CELLS; x++) {
        I4 sample = {tile->x * TILE_CELLS + x, tile->y * TILE_CELLS + y};
        if (row[x] > CONTOUR &&
            !((x + 1 < TILE_CELLS ? row[x + 1] : density_at(work, sample + (I4){1})) > CONTOUR) &&
            !(tile->active >> (y * TILE_CELLS + x) & 1)) {
          fits = add_loop(&tracing, sample, unit);
          loops++;
        }
      }
    }
  }
  work->edges.count = 0;
  return fits ? loops : CAROM_NO_MEMORY;
}
