#include "liquid/buried.h"

#include "liquid/solids.h"

// The way out may lead through this many pieces of one body.
#define MOST_PIECES 8

INLINE Vec outward(Edge edge) { return unit(right_of(sub(edge.to, edge.from))); }

static float way_through(const LiquidWork *work, const Solid *solid, Vec point, Vec direction) {
  float least = HUGE_FLOAT;
  for (int32_t i = solid->first_edge; i < solid->end_edge; i++) {
    Vec normal = outward(work->edges.at[i]);
    float rate = dot(normal, direction);
    if (rate > 1e-3F) {
      least = minf(least, dot(normal, sub(work->edges.at[i].from, point)) / rate);
    }
  }
  return clampf(least, 0.0F, CAROM_MAX_SIZE);
}

// How far it is to open space, or HUGE_FLOAT if it is blocked or further than `most`.
static float way_out(LiquidStep *step, Vec start, Vec direction, int32_t liquid, float most) {
  float distance = 0.0F;
  int32_t body = 0;
  for (int32_t i = 0; i <= MOST_PIECES && distance < most; i++) {
    Vec point = add_scaled(start, direction, distance);
    find_solids(step, box_union(box_at(start), box_at(point)));
    const Solid *solid = solid_at(step->work, point, liquid);
    Vec normal;
    if (first_crossing(step, start, point, liquid, body, true, &normal) <= 1.0F) {
      break;
    }
    if (!solid) {
      return distance;
    }
    body = body ? body : step->world->pieces.at[solid->piece].body;
    distance += way_through(step->work, solid, point, direction) + WALL_CLEARANCE * step->width;
  }
  return HUGE_FLOAT;
}

static void free_particle(LiquidStep *step, int32_t index) {
  LiquidWork *work = step->work;
  Particle *particle = &work->sorted.at[index];
  Vec start = position_of(particle);
  find_solids(step, box_at(start));
  const Solid *solid = solid_at(work, start, particle->tag.liquid);
  if (!solid) {
    return;
  }
  Vec direction = {0};
  float nearest = HUGE_FLOAT;
  for (int32_t i = solid->first_edge; i < solid->end_edge; i++) {
    Vec normal = outward(work->edges.at[i]);
    float depth = dot(normal, sub(work->edges.at[i].from, start));
    if (depth < nearest && !is_zero(normal)) {
      nearest = depth;
      direction = normal;
    }
  }
  const Mover *mover = &work->movers.at[solid->mover];
  Vec velocity = velocity_at(mover->velocity, sub(start, mover->frame.position));
  Vec end = start;
  float least = HUGE_FLOAT;
  for (int32_t turn = 0; turn < 4; turn++, direction = left_of(direction)) {
    float distance = way_out(step, start, direction, particle->tag.liquid, least);
    if (distance < least) {
      least = distance;
      end = add_scaled(start, direction, distance);
    }
  }
  if (!step->failed && vec_bounded(end, CAROM_MAX_COORDINATE) &&
      vec_bounded(velocity, CAROM_MAX_SPEED)) {
    particle->motion = step->particles[index].motion = pair_of(end, velocity);
  }
}

// Only a particle that is in no node can be buried.
NOINLINE void free_buried(LiquidStep *step) {
  const LiquidWork *work = step->work;
  int32_t next = step->pool->first_particle;
  for (int32_t i = FIRST_NODE; i <= work->nodes.count; i++) {
    bool last = i == work->nodes.count;
    for (; next < (last ? step->pool->end_particle : work->nodes.at[i].first_particle); next++) {
      free_particle(step, next);
    }
    next = last ? next : work->nodes.at[i].end_particle;
  }
}
